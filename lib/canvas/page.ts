import type { InputInit } from '../events/event-input.js';
import type { EventSender } from './event-sender.js';

/** The DOM's events, and Safari's for a trackpad pinch. */
export type DomEvents = WindowEventMap &
  DocumentEventMap &
  Record<`gesture${'start' | 'change' | 'end'}`, MouseEvent & { scale: number }>;
type Styles = Partial<Record<keyof CSSStyleDeclaration & string, string>>;

/** Where a window gets its time and its frames, in seconds. */
export interface Clock {
  readonly now: number;
  /** @returns A function that withdraws the request. */
  requestFrame(callback: (time: number) => void): () => void;
}

/** The canvas and the page around it. Every change made through this class is undone by `$restore`. */
export class Page {
  readonly $canvas: HTMLCanvasElement;
  // The canvas's own, never the globals: it may live in an iframe or in a simulated DOM.
  readonly $document: Document;
  readonly $view: Window & typeof globalThis;
  /** The canvas's computed style, which the browser keeps up to date. */
  readonly $computedStyle: CSSStyleDeclaration;
  /** Hands events to the game, and tells whether one was consumed. */
  readonly $send: EventSender['$send'];
  /** The browser's clock, until a test's driver puts its own here. */
  $clock: Clock;
  /** A callback can set this in the middle of any DOM listener. */
  $isDisposed = false;
  /** What `$restore` will call. */
  readonly #undo = new Set<() => void>();
  /** For each inline style that we have set: our value, and the page's that it replaced. */
  readonly #styles = new Map<keyof Styles, { ours?: string; pages?: string }>();

  constructor(canvas: HTMLCanvasElement | undefined, send: EventSender['$send']) {
    const document = (canvas?.ownerDocument ?? globalThis.document) as Document | undefined;
    if (!document?.defaultView)
      throw new Error('There is no page. Pass a canvas from a browser, happy-dom or jsdom, or use a HeadlessWindow.');
    this.$document = document;
    this.$view = document.defaultView;
    this.$send = send;
    this.$clock = browserClock(this.$view);
    this.$canvas = canvas ?? document.body.appendChild(this.$create('canvas'));
    this.$computedStyle = this.$view.getComputedStyle(this.$canvas);
    const hadStyle = this.$canvas.hasAttribute('style');
    this.$track(() => {
      for (const name of this.#styles.keys()) this.$style({ [name]: '' });
      if (!hadStyle && !this.$canvas.getAttribute('style')) this.$canvas.removeAttribute('style');
    });
  }

  /** On the clock of DOM events, in seconds. */
  get $now(): number {
    return this.$clock.now;
  }

  /** The document or the shadow root that the canvas is in. The document only names the host of a shadow tree. */
  get $root(): Document {
    return this.$canvas.getRootNode() as Document;
  }

  get $isPointerLocked(): boolean {
    return this.$root.pointerLockElement === this.$canvas;
  }

  /** True on macOS and iOS, in any browser. */
  get $isApple(): boolean {
    return /^(Mac|iP)/.test(this.$view.navigator.platform);
  }

  /** @returns A function that removes the listener early. */
  $listen<Type extends keyof DomEvents>(
    target: EventTarget,
    type: Type,
    listener: (event: DomEvents[Type]) => void,
    capture = false,
    passive = false,
  ): () => void {
    target.addEventListener(type, listener as EventListener, { capture, passive });
    return this.$track(() => {
      target.removeEventListener(type, listener as EventListener, { capture });
    });
  }

  /** @returns A function that withdraws the request. */
  $requestFrame(callback: (time: number) => void): () => void {
    const cancel = this.$track(
      this.$clock.requestFrame((time) => {
        cancel();
        callback(time);
      }),
    );
    return cancel;
  }

  /** @returns A function that calls `undo` now instead of at the end. */
  $track(undo: () => void): () => void {
    this.#undo.add(undo);
    return () => {
      if (this.#undo.delete(undo)) undo();
    };
  }

  /** Has `$restore` put an attribute of the canvas back as it is now. */
  $keepAttribute(name: string): void {
    const canvas = this.$canvas;
    const value = canvas.getAttribute(name);
    this.$track(() => {
      if (value === null) canvas.removeAttribute(name);
      else if (value !== canvas.getAttribute(name)) canvas.setAttribute(name, value);
    });
  }

  /** Sets inline styles through the object model, which a Content-Security-Policy allows. `''` gives the page's back. */
  $style(styles: Styles): void {
    const style = this.$canvas.style as unknown as Styles;
    for (const name of Object.keys(styles) as (keyof Styles)[]) {
      // The page may have set the style since we did, as camera controls set the cursor.
      const last = this.#styles.get(name);
      const pages = last && last.ours === style[name] ? last.pages : style[name];
      style[name] = styles[name] || (pages ?? '');
      this.#styles.set(name, { ours: style[name], pages });
    }
  }

  $create<Tag extends keyof HTMLElementTagNameMap>(tag: Tag): HTMLElementTagNameMap[Tag] {
    const element = this.$document.createElement(tag);
    this.$track(() => {
      element.remove();
    });
    return element;
  }

  /** Keeps an element beside the canvas, which the page may have moved, and in the same slot of a web component. */
  $place(element: Element): void {
    const canvas = this.$canvas;
    if (element.slot !== canvas.slot) element.slot = canvas.slot;
    if (element.parentNode !== canvas.parentNode) canvas.after(element);
  }

  $restore(): void {
    for (const undo of this.#undo) undo();
    this.#undo.clear();
  }
}

/** Puts an element out of sight, but leaves it there for the keyboard and for screen readers. */
export function hideVisually<Kind extends HTMLElement>(element: Kind): Kind {
  // iOS zooms the page towards a field with smaller text.
  element.style.cssText =
    'position:absolute;width:1px;height:1px;margin:-1px;padding:0;border:0;opacity:0;overflow:hidden;white-space:pre;pointer-events:none;font-size:16px';
  return element;
}

/** The time and the modifiers of a DOM event. */
export function inputOf(event: Event & InputInit): InputInit {
  const { shiftKey, ctrlKey, altKey, metaKey } = event;
  return { time: event.timeStamp / 1000, shiftKey, ctrlKey, altKey, metaKey };
}

/** The moves that a browser has merged into one event, oldest first. It tells them only to secure pages. */
export function samplesOf(event: PointerEvent): PointerEvent[] {
  const merged = (event as Partial<PointerEvent>).getCoalescedEvents?.() ?? [];
  return [...merged.slice(0, -1), event];
}

export function preventIf(event: Event, condition: unknown): void {
  if (condition) event.preventDefault();
}

function browserClock(view: Window): Clock {
  return {
    get now() {
      return view.performance.now() / 1000;
    },
    requestFrame(callback) {
      // jsdom paints nothing, and by default has no frames. A driver supplies them.
      if (!(view as Partial<Window>).requestAnimationFrame) return () => undefined;
      const id = view.requestAnimationFrame((time) => {
        callback(time / 1000);
      });
      return () => {
        view.cancelAnimationFrame(id);
      };
    },
  };
}
