import type { Point, Rect } from '../core/geometry.js';
import { EventWindow, type WindowEventType } from '../events/event-window.js';
import { contentBox, pictureBox, pictureInOffsets } from './content-box.js';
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
  /** False if a renderer sets the CSS size and the backing store. */
  readonly #ownsSize: boolean;
  readonly #maxPixelRatio: number;
  #isFixed = false;
  #hadLayout = false;
  /** What `#polledState` was at the last measurement. */
  #measuredAt = '';
  #cancelRefresh: (() => void) | undefined;

  constructor(page: Page, { width, height, left, top, sizedBy, maxPixelRatio }: WindowDescription) {
    const { $canvas: canvas } = page;
    this.#page = page;
    this.#ownsSize = sizedBy !== 'renderer';
    this.#maxPixelRatio = maxPixelRatio ?? Infinity;
    // This size stays if there is no layout to measure.
    this.width = canvas.width;
    this.height = canvas.height;
    if (left !== undefined || top !== undefined) this.$setPosition(left ?? 0, top ?? 0);
    if (this.#ownsSize) {
      page.$keepAttribute('width');
      page.$keepAttribute('height');
      // Size containment hides the backing store from layout, so growing one can never grow the other.
      page.$style({ contain: 'size' });
      if (!width) fillContainer(page);
    }
    if (width && height) this.$setSize(width, height);
    else this.#measure();
    page.$listen(page.$view, 'resize', this.#measure);
    // jsdom has no layout, and neither of these ways to watch it.
    const { ResizeObserver, matchMedia } = page.$view as Partial<typeof globalThis>;
    if (ResizeObserver) this.#watchSize();
    if (matchMedia) this.#watchRatio();
  }

  /** Measures again if the layout or `#polledState` has changed. */
  readonly $refresh = (): void => {
    if (!this.#cancelRefresh && this.#measuredAt === this.#polledState) return;
    this.#cancelRefresh?.();
    this.#cancelRefresh = undefined;
    this.#measure();
  };

  $setSize(width: number, height: number): void {
    this.#isFixed = true;
    // This is only the natural size, so the page's own CSS still wins.
    if (this.#ownsSize)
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

  /**
   * The logical position of an event, or `last` if it has none that can be trusted.
   * @param sample One of the moves that were merged into the event.
   */
  $locate(event: MouseEvent, last: Point, sample = event): Point {
    if (!this.#hasLayout) return finiteOr(last, sample.clientX, sample.clientY);
    if (event.target !== this.#page.$canvas) return last;
    return this.#within(pictureInOffsets(this.#page), sample.offsetX, sample.offsetY, last);
  }

  /** For an event with no offsets. This does not allow for a border, padding or rotation. */
  $locateRoughly(event: MouseEvent, last: Point): Point {
    if (!this.#hasLayout) return this.$locate(event, last);
    return this.#within(this.#page.$canvas.getBoundingClientRect(), event.clientX, event.clientY, last);
  }

  #within(box: Rect, x: number, y: number, last: Point): Point {
    return finiteOr(last, ((x - box.x) / box.width) * this.width, ((y - box.y) / box.height) * this.height);
  }

  /** False in a simulated DOM, and in a frame that has never been shown. Asking is slow, so a yes is kept. */
  get #hasLayout(): boolean {
    return (this.#hadLayout ||= this.#page.$document.documentElement.clientWidth > 0);
  }

  /** What can change with no event: an emulated pixel ratio, or a renderer's backing store. */
  get #polledState(): string {
    const { $canvas: canvas, $view: view } = this.#page;
    return this.#ownsSize ? String(view.devicePixelRatio) : `${canvas.width}x${canvas.height}`;
  }

  readonly #measure = (): void => {
    const page = this.#page;
    const { $canvas: canvas } = page;
    if (this.#isFixed || (this.#ownsSize && !this.#hasLayout)) this.#resize(this.width, this.height);
    else if (!this.#hasLayout) this.#resize(declaredLength(canvas, 'width'), declaredLength(canvas, 'height'));
    else if (!canvas.clientWidth) this.#resize(0, 0);
    else {
      // A renderer's picture keeps its own shape, as when fullscreen letterboxes it.
      const { width, height } = this.#ownsSize ? contentBox(page.$computedStyle) : pictureBox(page);
      this.#resize(Math.round(width), Math.round(height));
    }
  };

  #resize(width: number, height: number): void {
    const { $canvas: canvas, $view: view } = this.#page;
    const oldRatio = this.pixelRatio;
    const ratio = this.#ownsSize
      ? Math.min(view.devicePixelRatio, this.#maxPixelRatio)
      : (width && canvas.width / width) || oldRatio || 1;
    this.#measuredAt = this.#polledState;
    if (width === this.width && height === this.height && ratio === oldRatio) return;
    this.width = width;
    this.height = height;
    this.pixelRatio = ratio;
    if (this.#ownsSize) sizeBackingStore(canvas, width * ratio, height * ratio);
    if (oldRatio) this.$report('windowResize');
  }

  #watchSize(): void {
    const page = this.#page;
    // Observers run after the frame is drawn, when resizing the backing store would show a blank canvas.
    const observer = new page.$view.ResizeObserver(() => {
      this.#cancelRefresh ??= page.$requestFrame(this.$refresh);
    });
    observer.observe(page.$canvas);
    page.$track(() => {
      observer.disconnect();
    });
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

function fillContainer(page: Page): void {
  const { $canvas: canvas } = page;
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
}

function sizeBackingStore(canvas: HTMLCanvasElement, width: number, height: number): void {
  try {
    canvas.width = Math.round(width);
    canvas.height = Math.round(height);
  } catch {
    // After `transferControlToOffscreen`, only the owner of the OffscreenCanvas can size it.
  }
}

/** The CSS length that a renderer gave the canvas, for where there is no layout to measure. */
function declaredLength(canvas: HTMLCanvasElement, side: 'width' | 'height'): number {
  return Number(/^[\d.]+(?=px)/.exec(canvas.style[side])) || canvas[side];
}

function finiteOr(last: Point, x: number, y: number): Point {
  return Number.isFinite(x + y) ? { x, y } : last;
}
