import type { EventCallback, GameWindow } from '../app/game-window.js';
import { checkFinite } from '../core/checks.js';
import type { Point } from '../core/geometry.js';
import { GamepadPoller } from '../devices/gamepad-poller.js';
import { readGamepads, requestMotion, requestPointerLock, watchMotion, type MotionPermission } from './devices.js';
import { Focus } from './page-focus.js';
import { Fullscreen } from './fullscreen.js';
import { watchKeyboard } from './keyboard-input.js';
import { Outbox } from './outbox.js';
import { Page } from './page.js';
import { watchPointers } from './pointer-input.js';
import { Surface } from './surface.js';
import { TextEntry } from './text-entry.js';
import {
  checkCallback,
  checkOptions,
  checkPosition,
  checkSize,
  checkText,
  type CanvasWindowOptions,
} from './window-options.js';

/**
 * A canvas as a game's window: it turns the browser's input into game events, in logical pixels. Events arrive one at a
 * time, every press ends exactly once, and the browser's default action is prevented for what the game consumes.
 */
export class CanvasWindow implements GameWindow {
  readonly canvas: HTMLCanvasElement;
  readonly #outbox: Outbox;
  readonly #page: Page;
  readonly #surface: Surface;
  readonly #focus: Focus;
  readonly #entry: TextEntry;
  readonly #fullscreen: Fullscreen;
  readonly #gamepads: GamepadPoller;
  readonly #liveRegion: HTMLElement;
  readonly #releaseAll: () => void;
  #cursor = '';
  #hoverCursor: string | null = null;
  #hasMotion = false;

  /** Sends no event. A bad option throws before the page is touched. */
  constructor(options: CanvasWindowOptions = {}) {
    checkOptions(options);
    const { $send: send } = (this.#outbox = new Outbox(options.on));
    const page = (this.#page = new Page(options.canvas, send));
    const surface = (this.#surface = new Surface(page, options));
    let hadFocus: boolean | undefined;
    const focus = (this.#focus = new Focus(page, (hasFocus) => {
      const changed = hasFocus !== hadFocus;
      hadFocus = hasFocus;
      if (!hasFocus) this.#releaseAll();
      if (changed && hadFocus === hasFocus) surface.$report(hasFocus ? 'windowFocus' : 'windowLostFocus');
    }));
    this.canvas = page.$canvas;
    this.#entry = new TextEntry(page, focus);
    this.#fullscreen = new Fullscreen(page);
    this.#gamepads = new GamepadPoller(send, options.deadZone);
    const devices = [watchKeyboard(page, focus, this.#entry), watchPointers(page, surface, focus)];
    this.#releaseAll = () => {
      for (const release of devices) release({ time: page.$now, synthetic: true });
      this.#gamepads.release(page.$now);
    };
    page.$listen(page.$document, 'visibilitychange', () => {
      if (!this.isVisible) this.#releaseAll();
    });
    page.$listen(page.$view, 'pagehide', ({ persisted }) => {
      this.#releaseAll();
      // A page in the back/forward cache may come back.
      if (!persisted) surface.$report('windowClose');
    });
    // Screen readers only follow a region that was there before its text.
    this.#liveRegion = page.$createUnseen('div');
    this.#liveRegion.setAttribute('aria-live', 'polite');
    page.$place(this.#liveRegion);
    if (options.title !== undefined) this.setTitle(options.title);
  }

  /** The logical width, in which every position is given. */
  get width(): number {
    return this.#surface.width;
  }

  get height(): number {
    return this.#surface.height;
  }

  /** Backing-store pixels per logical pixel: the scale to draw at. */
  get pixelRatio(): number {
    return this.#surface.pixelRatio;
  }

  get isVisible(): boolean {
    return this.#page.$document.visibilityState !== 'hidden';
  }

  get isEnteringText(): boolean {
    return this.#entry.$isActive;
  }

  get isFullscreen(): boolean {
    return !!this.#fullscreen.$leave;
  }

  get isPointerLocked(): boolean {
    // Inside a shadow tree, the document only names the host.
    return (this.canvas.getRootNode() as Document).pointerLockElement === this.canvas;
  }

  setEventCallback(callback: EventCallback | null): void {
    checkCallback('callback', callback);
    this.#outbox.$callback = callback;
  }

  /** Sets the page's title. */
  setTitle(title: string): void {
    checkText('title', title);
    if (!this.#page.$isDisposed) this.#page.$document.title = title;
  }

  /** Fixes the logical size. A change clears the canvas and sends `windowResize`. */
  setSize(width: number, height: number): void {
    checkSize(width, height);
    if (!this.#page.$isDisposed) this.#surface.$setSize(width, height);
  }

  /** Places the canvas, in CSS pixels from its positioned ancestor or the page. A change sends `windowMoved`. */
  setPosition(left: number, top: number): void {
    checkPosition(left, top);
    if (!this.#page.$isDisposed) this.#surface.$setPosition(left, top);
  }

  /** Sets the CSS cursor that shows wherever no node has its own. Null gives the page's back. */
  setCursor(cursor: string | null): void {
    this.#cursor = cursor ?? '';
    this.setHoverCursor(this.#hoverCursor);
  }

  setHoverCursor(cursor: string | null): void {
    this.#hoverCursor = cursor;
    if (!this.#page.$isDisposed) this.#page.$style({ cursor: cursor ?? this.#cursor });
  }

  announce(text: string): void {
    if (this.#page.$isDisposed) return;
    this.#page.$place(this.#liveRegion);
    this.#liveRegion.textContent = text;
  }

  /** Gives the game the keyboard focus, without scrolling the page. */
  focus(): void {
    this.#focus.$take();
  }

  /**
   * Takes text from input methods, dead keys, the clipboard and a phone's keyboard, until `stopTextEntry`. A phone shows
   * its keyboard only if this is called from a tap or key callback. Call it again to move the caret.
   * @param caret The logical position near which an input method shows its candidates.
   */
  startTextEntry({ x, y }: Point = { x: 0, y: 0 }): void {
    const caret = { x: checkFinite('x', x) / this.width, y: checkFinite('y', y) / this.height };
    if (!this.#page.$isDisposed) this.#entry.$start(caret);
  }

  /** Ends text entry and drops an unfinished draft. Plain typing still gives `keyTyped`. */
  stopTextEntry(): void {
    this.#entry.$stop();
  }

  /** Enter from a press or a key callback. Rejects if the browser refuses; a later call can still succeed. */
  async setFullscreen(fullscreen: boolean): Promise<void> {
    if (fullscreen && !this.isFullscreen && !this.#page.$isDisposed) await this.#fullscreen.$enter();
    if (!fullscreen || this.#page.$isDisposed) await this.#fullscreen.$leave?.();
  }

  /** Lock from a press or a key callback. Rejects if the browser refuses; a later call can still succeed. */
  async setPointerLock(locked: boolean): Promise<void> {
    if (locked && !this.isPointerLocked && !this.#page.$isDisposed) await requestPointerLock(this.#page);
    if ((!locked || this.#page.$isDisposed) && this.isPointerLocked) this.#page.$document.exitPointerLock();
  }

  /** Starts `acceleration` events, asking the player where that is needed. On iOS, call it from a tap callback. */
  async requestMotion(): Promise<MotionPermission> {
    const answer = await requestMotion(this.#page);
    if (answer === 'granted' && !this.#page.$isDisposed && !this.#hasMotion) {
      this.#hasMotion = true;
      watchMotion(this.#page);
    }
    return answer;
  }

  poll(): void {
    if (this.#page.$isDisposed) return;
    const muted = !this.isVisible || this.#focus.$isAway || !this.#focus.$takesKeys;
    this.#surface.$refresh();
    this.#gamepads.poll(readGamepads(this.#page), this.#page.$now, muted);
  }

  requestFrame(callback: (time: number) => void): () => void {
    const cancel = this.#page.$requestFrame(callback);
    if (this.#page.$isDisposed) cancel();
    return cancel;
  }

  /** Releases whatever is held before it returns. Then a canvas that it made is gone, and an adopted one is as it was. */
  dispose(): void {
    if (this.#page.$isDisposed) return;
    this.#page.$isDisposed = true;
    this.#releaseAll();
    this.stopTextEntry();
    this.#outbox.$close();
    void this.setPointerLock(false);
    // It rejects if the browser is leaving fullscreen already.
    this.setFullscreen(false).catch(() => undefined);
    this.#page.$restore();
  }
}
