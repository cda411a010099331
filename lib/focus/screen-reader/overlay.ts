import type { PageAccess } from '../../devices/window-feedback.js';

/** Inline, so that the page's own rules for `div` cannot shift an element or make it take the pointer. */
const PLAIN =
  'position:absolute;left:0;top:0;margin:0;padding:0;border:0;min-width:0;min-height:0;max-width:none;max-height:none;outline:0;pointer-events:none;';
const COPIED_STYLES = ['transform', 'rotate', 'scale', 'zoom', 'visibility'];
/** How far the overlay is moved to learn how the page's transforms act on it. */
const PROBE = 100;

export function createBox(document: Document, styles = ''): HTMLElement {
  const element = document.createElement('div');
  element.style.cssText = PLAIN + styles;
  return element;
}

/** An unseen element that lies exactly over the canvas, and takes no pointer input. */
export class Overlay {
  /** Covers the picture. Inside it, a CSS pixel is a logical pixel of the game. */
  readonly content: HTMLElement;
  readonly #root: HTMLElement;
  readonly #access: PageAccess;
  readonly #stop: () => void;
  #moveWatcher: IntersectionObserver | undefined;
  #isStale = true;
  /** What the overlay was last fitted to. */
  #fitted = '';
  #width = 0;
  #height = 0;

  constructor(access: PageAccess) {
    const { page, focus } = (this.#access = access);
    const document = page.$canvas.ownerDocument;
    // A fixed element never makes the page scroll further.
    const root = (this.#root = createBox(document, 'position:fixed;opacity:0;user-select:none;contain:strict'));
    this.content = root.appendChild(createBox(document, 'transform-origin:0 0'));
    const exclude = focus.$include(root);
    // jsdom has no layout, and no observers of it.
    const sizeWatcher = 'ResizeObserver' in page.$view ? new page.$view.ResizeObserver(this.invalidate) : undefined;
    sizeWatcher?.observe(page.$canvas);
    this.#stop = page.$track(() => {
      sizeWatcher?.disconnect();
      this.#moveWatcher?.disconnect();
      exclude();
      root.remove();
    });
  }

  /** The canvas may have moved. */
  readonly invalidate = (): void => {
    this.#isStale = true;
  };

  /** Follows the canvas. It reads no layout unless something has changed. */
  update(width: number, height: number): void {
    const { page } = this.#access;
    const hasMoved = this.#root.parentNode !== page.$canvas.parentNode;
    if (!(this.#isStale || hasMoved || width !== this.#width || height !== this.#height)) return;
    this.#isStale = false;
    this.#width = width;
    this.#height = height;
    if (page.$canvas.parentNode) page.$place(this.#root);
    else this.#root.remove();
    const { $canvas: canvas, $computedStyle: style } = page;
    const target = canvas.getBoundingClientRect();
    const picture = this.#access.picture();
    const copied = COPIED_STYLES.map((name) => `${name}:${style.getPropertyValue(name)}`);
    const fitted = JSON.stringify([target, picture, copied, style.display, width, height]);
    if (fitted === this.#fitted && !hasMoved) return;
    this.#fitted = fitted;
    for (const name of COPIED_STYLES) this.#root.style.setProperty(name, style.getPropertyValue(name));
    Object.assign(this.#root.style, {
      display: style.display === 'none' ? 'none' : 'block',
      width: `${canvas.offsetWidth}px`,
      height: `${canvas.offsetHeight}px`,
    });
    const { x, y } = picture;
    const scale = `scale(${picture.width / width || 1},${picture.height / height || 1})`;
    this.content.style.transform = `translate(${canvas.clientLeft + x}px,${canvas.clientTop + y}px) ${scale}`;
    this.#centreOn(target);
    this.#watchForMove(target);
  }

  dispose(): void {
    this.#stop();
  }

  /** The canvas's ancestors may be scaled or turned, so we measure what a step in each direction does, and solve. */
  #centreOn(target: DOMRect): void {
    const moveTo = (left: number, top: number): [number, number] => {
      Object.assign(this.#root.style, { left: `${left}px`, top: `${top}px` });
      const { x, y, width, height } = this.#root.getBoundingClientRect();
      return [target.x + target.width / 2 - x - width / 2, target.y + target.height / 2 - y - height / 2];
    };
    const [[x, y], [rightX, rightY], [downX, downY]] = [moveTo(0, 0), moveTo(PROBE, 0), moveTo(0, PROBE)];
    const [a, b, c, d] = [x - rightX, y - rightY, x - downX, y - downY];
    const scale = PROBE / (a * d - b * c);
    if (Number.isFinite(scale)) moveTo((d * x - c * y) * scale, (a * y - b * x) * scale);
  }

  /** Nothing announces that an element has moved. But its share of an observer's root that fits it then changes. */
  #watchForMove({ left, top, right, bottom }: DOMRect): void {
    const { $canvas: canvas, $view: view } = this.#access.page;
    if (!('IntersectionObserver' in view)) return;
    const root = canvas.ownerDocument;
    const { clientWidth, clientHeight } = root.scrollingElement ?? root.documentElement;
    // The root is a pixel smaller all round, so that a canvas that shrinks is noticed too.
    const insets = [top, clientWidth - right, clientHeight - bottom, left];
    this.#moveWatcher?.disconnect();
    this.#moveWatcher = new view.IntersectionObserver(this.invalidate, {
      root,
      rootMargin: insets.map((inset) => `${-Math.floor(inset || 0) - 1}px`).join(' '),
      // Many steps, because a canvas that is partly clipped starts below 1.
      threshold: Array.from({ length: 201 }, (_, step) => step / 200),
    });
    this.#moveWatcher.observe(canvas);
  }
}
