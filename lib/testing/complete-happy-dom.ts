import { override } from './override.js';

type View = Window & typeof globalThis;

/**
 * Gives a happy-dom or jsdom window what a game expects of a browser: a 2D context that draws nothing, fullscreen, pointer lock and
 * Web Locks. Call it before the game starts. A `Driver` supplies the input that the DOM lacks by itself.
 */
export function completeHappyDom(window: { document: object; navigator: object }): void {
  const view = window as View;
  const { document } = view;
  const canvases = view.HTMLCanvasElement.prototype;
  const contexts = new WeakMap<HTMLCanvasElement, object>();
  override(canvases, 'getContext', {
    value(this: HTMLCanvasElement, kind: string) {
      if (kind === '2d' && !contexts.has(this)) contexts.set(this, blankContext(this));
      return kind === '2d' ? contexts.get(this) : null;
    },
  });
  // Fullscreen uses an animation. Cancelling one is an unhandled rejection in happy-dom, though not in a browser.
  override(canvases, 'animate', {
    value(this: Element, ...values: Parameters<Element['animate']>) {
      const animation = (view.Element.prototype as Partial<Element>).animate?.apply(this, values);
      animation?.finished.catch(() => undefined);
      // jsdom, and happy-dom up to 20.0, have no animations.
      return animation ?? { cancel: () => undefined };
    },
  });
  override(document, 'fullscreenEnabled', { value: true });
  for (const mode of ['Fullscreen', 'PointerLock']) {
    const key = `${mode.charAt(0).toLowerCase()}${mode.slice(1)}Element`;
    const enter = (owner: Document, element: Element | null): Promise<void> => {
      override(owner, key, { value: element });
      owner.dispatchEvent(new view.Event(`${mode.toLowerCase()}change`));
      return Promise.resolve();
    };
    override(document, key, { value: null });
    override(document, `exit${mode}`, { value: () => enter(document, null) });
    // All happy-dom windows share this prototype, so it must not hold on to one document.
    override(view.HTMLElement.prototype, `request${mode}`, {
      value(this: Element) {
        return enter(this.ownerDocument, this);
      },
    });
  }
  override(view.navigator, 'locks', { value: localLocks() });
}

/** It keeps the properties that are set on it, and every method does nothing. */
function blankContext(canvas: HTMLCanvasElement): object {
  const nothing = (): undefined => undefined;
  const paint = () => ({ addColorStop: nothing, setTransform: nothing });
  const known: Record<PropertyKey, unknown> = {
    canvas,
    // Otherwise it would pass for a promise.
    then: undefined,
    globalAlpha: 1,
    lineWidth: 1,
    font: '10px sans-serif',
    measureText: () => ({ width: 0, actualBoundingBoxAscent: 0, actualBoundingBoxDescent: 0 }),
    createLinearGradient: paint,
    createRadialGradient: paint,
    createConicGradient: paint,
    createPattern: paint,
  };
  return new Proxy(known, { get: (target, key) => (key in target ? target[key] : nothing) });
}

/** As much of Web Locks as `claimSingleInstance` uses: a lock that is taken is refused, not awaited. */
function localLocks(): object {
  const held = new Set<string>();
  return {
    async request(name: string, _options: LockOptions, callback: (lock: Lock | null) => unknown) {
      if (held.has(name)) return callback(null);
      held.add(name);
      try {
        return await callback({ name, mode: 'exclusive' });
      } finally {
        held.delete(name);
      }
    },
  };
}
