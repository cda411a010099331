import { ASK_FROM_A_GESTURE } from './devices.js';
import type { Page } from './page.js';

const COVER = {
  position: 'fixed',
  inset: 0,
  zIndex: 1e9,
  width: '100%',
  height: '100%',
  maxWidth: 'none',
  maxHeight: 'none',
  margin: 0,
  padding: 0,
  border: 0,
  transform: 'none',
  objectFit: 'contain',
};

/**
 * Makes the canvas's parent the fullscreen element, and covers it with the canvas. Everything outside a fullscreen
 * element is inert, so with the canvas itself the text field and the live region would stop working.
 */
export class Fullscreen {
  /** Set while in fullscreen. */
  $leave: (() => Promise<void>) | undefined;
  readonly #page: Page;

  constructor(page: Page) {
    this.#page = page;
  }

  async $enter(): Promise<void> {
    const page = this.#page;
    const { $canvas: canvas, $document: document } = page;
    const parent = canvas.parentElement ?? (canvas.parentNode as ShadowRoot | null)?.host;
    if (!parent || !document.fullscreenEnabled) throw new Error('Fullscreen is not available on this page.');
    await parent.requestFullscreen().catch((cause: unknown) => {
      throw new Error(`Fullscreen was refused. ${ASK_FROM_A_GESTURE}`, { cause });
    });
    if (this.$leave) return;
    // An animation outranks the page's styles and ours, and leaves both as they are.
    const backgroundColor = page.$computedStyle.backgroundColor.replace('rgba(0, 0, 0, 0)', '#000');
    const cover = canvas.animate([{ ...COVER, backgroundColor }], { fill: 'forwards' });
    const uncover = () => {
      stop();
      cover.cancel();
      this.$leave = undefined;
    };
    const stop = page.$listen(document, 'fullscreenchange', () => {
      if (!parent.matches(':fullscreen')) uncover();
    });
    this.$leave = () => {
      uncover();
      return document.exitFullscreen();
    };
  }
}
