import type { InputInit } from '../events/event-input.js';
import type { Outbox } from './outbox.js';

type DomEvents = WindowEventMap & DocumentEventMap;
type Styles = Partial<Record<keyof CSSStyleDeclaration & string, string>>;

/** The canvas and the page around it. Every change made through this class is undone by `$restore`. */
export class Page {
  readonly $canvas: HTMLCanvasElement;
  // The canvas's own, never the globals: it may live in an iframe or in happy-dom.
  readonly $document: Document;
  readonly $view: Window & typeof globalThis;
  /** The canvas's. It is live. */
  readonly $computedStyle: CSSStyleDeclaration;
  /** WebKit measures `offsetX` from the border edge, and the others from the padding edge. */
  readonly $offsetsIncludeBorder: boolean;
  /** Hands an event to the game, and tells whether it was consumed. */
  readonly $send: Outbox['$send'];
  /** A callback can set this in the middle of any DOM listener. */
  $isDisposed = false;
  /** What `$restore` will call. */
  readonly #undo = new Set<() => void>();
  readonly #ownStyles: Styles = {};

  constructor(canvas: HTMLCanvasElement | undefined, send: Outbox['$send']) {
    const document = (canvas?.ownerDocument ?? globalThis.document) as Document | undefined;
    if (!document?.defaultView) throw new Error('There is no page. Pass a canvas from a browser or from happy-dom.');
    this.$document = document;
    this.$view = document.defaultView;
    this.$send = send;
    this.$canvas = canvas ?? document.body.appendChild(this.$create('canvas'));
    this.$computedStyle = this.$view.getComputedStyle(this.$canvas);
    this.$offsetsIncludeBorder = this.$view.navigator.vendor.startsWith('Apple');
    const attributes = ['width', 'height', 'tabindex'].map((name) => [name, this.$canvas.getAttribute(name)] as const);
    this.$track(() => {
      Object.assign(this.$canvas.style, this.#ownStyles);
      for (const [name, value] of attributes) {
        if (value === null) this.$canvas.removeAttribute(name);
        else this.$canvas.setAttribute(name, value);
      }
    });
  }

  /** On the clock of DOM events, in seconds. */
  get $now(): number {
    return this.$view.performance.now() / 1000;
  }

  /** @returns A function that removes the listener early. */
  $listen<Type extends keyof DomEvents>(
    target: EventTarget,
    type: Type,
    listener: (event: DomEvents[Type]) => void,
    capture = false,
  ): () => void {
    target.addEventListener(type, listener as EventListener, { capture, passive: false });
    return this.$track(() => {
      target.removeEventListener(type, listener as EventListener, { capture });
    });
  }

  /** @returns A function that withdraws the request. */
  $requestFrame(callback: (time: number) => void): () => void {
    const id = this.$view.requestAnimationFrame((time) => {
      cancel();
      callback(time / 1000);
    });
    const cancel = this.$track(() => {
      this.$view.cancelAnimationFrame(id);
    });
    return cancel;
  }

  /** @returns A function that calls `undo` now instead of at the end. */
  $track(undo: () => void): () => void {
    this.#undo.add(undo);
    return () => {
      if (this.#undo.delete(undo)) undo();
    };
  }

  /** Sets inline styles through the object model, which a Content-Security-Policy allows. `''` gives the page's back. */
  $style(styles: Styles): void {
    const style = this.$canvas.style as unknown as Styles;
    for (const name of Object.keys(styles) as (keyof Styles)[]) {
      const own = (this.#ownStyles[name] ??= style[name] ?? '');
      style[name] = styles[name] || own;
    }
  }

  $create<Tag extends keyof HTMLElementTagNameMap>(tag: Tag): HTMLElementTagNameMap[Tag] {
    const element = this.$document.createElement(tag);
    this.$track(() => {
      element.remove();
    });
    return element;
  }

  /** An element that is out of sight, but there for the keyboard and for screen readers. */
  $createUnseen<Tag extends keyof HTMLElementTagNameMap>(tag: Tag): HTMLElementTagNameMap[Tag] {
    const element = this.$create(tag);
    // iOS zooms the page towards a field with smaller text.
    element.style.cssText =
      'position:absolute;width:1px;height:1px;margin:-1px;padding:0;border:0;opacity:0;overflow:hidden;white-space:pre;pointer-events:none;font-size:16px';
    return element;
  }

  /** Keeps an element beside the canvas, which the page may have moved. */
  $place(element: Element): void {
    if (element.parentNode !== this.$canvas.parentNode) this.$canvas.after(element);
  }

  $restore(): void {
    for (const undo of this.#undo) undo();
    this.#undo.clear();
  }
}

/** The time and the modifiers of a DOM event. */
export function inputOf(event: Event & InputInit): InputInit {
  const { shiftKey, ctrlKey, altKey, metaKey } = event;
  return { time: event.timeStamp / 1000, shiftKey, ctrlKey, altKey, metaKey };
}

export function preventIf(event: Event, condition: unknown): void {
  if (condition) event.preventDefault();
}
