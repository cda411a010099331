import type { Point } from '../core/geometry.js';
import { EventWindow, type WindowEventType } from '../events/event-window.js';
import { contentBox, pointInPicture } from './content-box.js';
import type { Page } from './page.js';
import type { WindowDescription } from './window-options.js';

/** The canvas's logical size, position and backing store. */
export class Surface {
  width: number;
  height: number;
  pixelRatio = 0;
  left = 0;
  top = 0;
  readonly #page: Page;
  #isFixed = false;
  #hadLayout = false;
  #cancelRefresh: (() => void) | undefined;

  constructor(page: Page, { width, height, left, top }: WindowDescription) {
    const { $canvas: canvas, $view: view } = page;
    this.#page = page;
    // These stand where there is no layout to measure.
    this.width = canvas.width;
    this.height = canvas.height;
    if (left !== undefined || top !== undefined) this.$setPosition(left ?? 0, top ?? 0);
    // Size containment hides the backing store from layout, so growing one can never grow the other.
    page.$style({ contain: 'size' });
    if (width && height) this.$setSize(width, height);
    else {
      page.$style({
        // On the baseline, it would leave a gap below.
        verticalAlign: 'top',
        boxSizing: 'border-box',
        width: canvas.style.width || '100%',
        height: canvas.style.height || '100%',
        aspectRatio: 'auto',
        // For a container that has no size of its own.
        containIntrinsicSize: canvas.parentNode === page.$document.body ? '100vw 100dvh' : '300px 150px',
      });
      this.#measure();
    }

    // Observers run after the frame is drawn, when resizing the backing store would show a blank canvas.
    const observer = new view.ResizeObserver(() => {
      this.#cancelRefresh ??= page.$requestFrame(this.$refresh);
    });
    observer.observe(canvas);
    page.$track(() => {
      observer.disconnect();
    });
    page.$listen(view, 'resize', () => {
      this.#measure();
    });
    this.#watchRatio();
  }

  /** Takes up a change of layout, or of a pixel ratio that was not announced, as an emulated one may not be. */
  readonly $refresh = (): void => {
    if (!this.#cancelRefresh && this.pixelRatio === this.#page.$view.devicePixelRatio) return;
    this.#cancelRefresh?.();
    this.#cancelRefresh = undefined;
    this.#measure();
  };

  $setSize(width: number, height: number): void {
    this.#isFixed = true;
    // This is only the natural size, so the page's own CSS still wins.
    this.#page.$style({
      width: '',
      height: '',
      boxSizing: '',
      containIntrinsicSize: `${width}px ${height}px`,
      aspectRatio: `auto ${width}/${height}`,
    });
    this.#resize(width, height);
  }

  $setPosition(left: number, top: number): void {
    const position = this.#page.$computedStyle.position === 'fixed' ? 'fixed' : 'absolute';
    this.#page.$style({ position, left: `${left}px`, top: `${top}px` });
    if (left === this.left && top === this.top) return;
    this.left = left;
    this.top = top;
    this.$report('windowMoved');
  }

  $report(type: WindowEventType): void {
    // The first size and position are no change.
    if (this.pixelRatio) this.#page.$send(new EventWindow(type, this));
  }

  /** The logical position of an event, or `last` if it has none that can be trusted. */
  $locate(event: MouseEvent, last: Point): Point {
    let { clientX: x, clientY: y } = event;
    if (this.#hasLayout) {
      if (event.currentTarget !== this.#page.$canvas) return last;
      const share = pointInPicture(this.#page, event);
      x = share.x * this.width;
      y = share.y * this.height;
    }
    return Number.isFinite(x + y) ? { x, y } : last;
  }

  /** False under happy-dom, and in a frame that has never been shown. Asking is slow, so a yes is kept. */
  get #hasLayout(): boolean {
    return (this.#hadLayout ||= this.#page.$document.documentElement.clientWidth > 0);
  }

  #measure(): void {
    const page = this.#page;
    if (this.#isFixed || !this.#hasLayout) this.#resize(this.width, this.height);
    else if (!page.$canvas.clientWidth) this.#resize(0, 0);
    else {
      const { width, height } = contentBox(page.$computedStyle);
      this.#resize(Math.round(width), Math.round(height));
    }
  }

  #resize(width: number, height: number): void {
    const { $canvas: canvas, $view: view } = this.#page;
    const ratio = view.devicePixelRatio;
    const oldRatio = this.pixelRatio;
    if (width === this.width && height === this.height && ratio === oldRatio) return;
    this.width = width;
    this.height = height;
    this.pixelRatio = ratio;
    canvas.width = Math.round(width * ratio);
    canvas.height = Math.round(height * ratio);
    if (oldRatio) this.$report('windowResize');
  }

  /** A query matches one ratio, so each change needs a new one. */
  #watchRatio(): void {
    const page = this.#page;
    const query = page.$view.matchMedia(`(resolution:${page.$view.devicePixelRatio}dppx)`);
    const stop = page.$listen(query, 'change', () => {
      stop();
      this.#watchRatio();
      this.#measure();
    });
  }
}
