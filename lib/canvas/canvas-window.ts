import type { EventCallback, GameWindow } from '../app/game-window.js';
import type { Point } from '../core/geometry.js';
import { GamepadPoller } from '../devices/gamepad-poller.js';
import type { RumbleOptions } from '../devices/rumble.js';
import type { PageAccess } from '../devices/window-feedback.js';
import { redact } from '../devices/redact.js';
import { TextEntry } from '../text/text-entry.js';
import { readTextRequest, type TextEntryOptions, type TextState } from '../text/text-options.js';
import { pictureBox } from './content-box.js';
import { watchContextMenu } from './context-menu.js';
import { readGamepads, requestMotion, requestPointerLock, watchMotion, type MotionPermission } from './devices.js';
import { EventSender } from './event-sender.js';
import { Fullscreen } from './fullscreen.js';
import { HiddenField } from './hidden-field.js';
import { watchKeyboard } from './keyboard-input.js';
import { PageFocus } from './page-focus.js';
import { hideVisually, Page } from './page.js';
import { watchPointers } from './pointer-input.js';
import { Surface } from './surface.js';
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
  /** @internal */
  readonly $page: Page;
  readonly #sender: EventSender;
  readonly #surface: Surface;
  readonly #focus: PageFocus;
  readonly #field: HiddenField;
  readonly #entry: TextEntry;
  readonly #fullscreen: Fullscreen;
  readonly #gamepads: GamepadPoller;
  readonly #liveRegion: HTMLElement;
  readonly #releaseAll: () => void;
  #cursor = '';
  #hoverCursor: string | null = null;
  #hasMotion = false;
  #restoreTitle: (() => void) | undefined;

  /** Sends no event. A bad option throws before the page is touched. */
  constructor(options: CanvasWindowOptions = {}) {
    checkOptions(options);
    const { $send: send } = (this.#sender = new EventSender(options.on));
    const page = (this.$page = new Page(options.canvas, send));
    const surface = (this.#surface = new Surface(page, options));
    let hadFocus: boolean | undefined;
    const focus = (this.#focus = new PageFocus(page, (hasFocus) => {
      const changed = hasFocus !== hadFocus;
      hadFocus = hasFocus;
      if (!hasFocus) this.#releaseAll();
      if (changed && hadFocus === hasFocus) surface.$report(hasFocus ? 'windowFocus' : 'windowLostFocus');
    }));
    this.canvas = page.$canvas;
    this.#field = new HiddenField(page, focus, (event) => {
      this.#entry.$read(event);
    });
    this.#entry = new TextEntry(this.#field);
    this.#fullscreen = new Fullscreen(page);
    this.#gamepads = new GamepadPoller(send, options.deadZone);
    const releaseKeys = watchKeyboard(page, focus, this.#entry);
    const [mouse, fingers] = watchPointers(page, surface, focus);
    const releaseKeysAndButtons = (): void => {
      releaseKeys({ time: page.$now, synthetic: true });
      mouse.$releaseAll({ time: page.$now, synthetic: true });
    };
    watchContextMenu(page, releaseKeysAndButtons);
    this.#releaseAll = () => {
      releaseKeysAndButtons();
      fingers.$releaseAll({ time: page.$now, synthetic: true });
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
    this.#liveRegion = hideVisually(page.$create('div'));
    this.#liveRegion.setAttribute('aria-live', 'polite');
    page.$place(this.#liveRegion);
    if (options.title !== undefined) this.setTitle(options.title);
  }

  /** As in `Ref`, this keeps a reactive store from wrapping it in a proxy. */
  get [Symbol.toStringTag](): string {
    return 'Praline';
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
    return this.$page.$document.visibilityState !== 'hidden';
  }

  get isEnteringText(): boolean {
    return this.#entry.$isActive;
  }

  get isFullscreen(): boolean {
    return !!this.#fullscreen.$leave;
  }

  get isPointerLocked(): boolean {
    return this.$page.$isPointerLocked;
  }

  setEventCallback(callback: EventCallback | null): void {
    checkCallback('callback', callback);
    this.#sender.$callback = callback;
  }

  /** Sets the page's title, until the window is disposed. */
  setTitle(title: string): void {
    checkText('title', title);
    const { $document: document, $isDisposed } = this.$page;
    if ($isDisposed) return;
    this.#restoreTitle?.();
    const before = document.title;
    document.title = title;
    const ours = document.title;
    this.#restoreTitle = this.$page.$track(() => {
      if (document.title === ours) document.title = before;
    });
  }

  /** Fixes the logical size. A change clears the canvas and sends `windowResize`. */
  setSize(width: number, height: number): void {
    checkSize(width, height);
    if (!this.$page.$isDisposed) this.#surface.$setSize(width, height);
  }

  /** Places the canvas, in CSS pixels from its positioned ancestor or the page. A change sends `windowMoved`. */
  setPosition(left: number, top: number): void {
    checkPosition(left, top);
    if (!this.$page.$isDisposed) this.#surface.$setPosition(left, top);
  }

  setCursor(cursor: string | null): void {
    this.#cursor = cursor ?? '';
    this.setHoverCursor(this.#hoverCursor);
  }

  setHoverCursor(cursor: string | null): void {
    this.#hoverCursor = cursor;
    if (!this.$page.$isDisposed) this.$page.$style({ cursor: cursor ?? this.#cursor });
  }

  announce(text: string): void {
    if (this.$page.$isDisposed) return;
    this.$page.$place(this.#liveRegion);
    this.#liveRegion.textContent = redact(text, this.$password);
  }

  /** @internal */
  get $password(): string | null {
    return this.#entry.$password;
  }

  /** @internal */
  $pageAccess(): PageAccess {
    return { page: this.$page, focus: this.#focus, picture: () => pictureBox(this.$page) };
  }

  /** Gives the game the keyboard focus, without scrolling the page. */
  focus(): void {
    this.#focus.$take();
  }

  /** A phone shows its keyboard only if this is called from a tap or key callback. */
  startTextEntry(field?: Point | TextEntryOptions): void {
    const request = readTextRequest(field);
    const { caret } = request;
    if (this.$page.$isDisposed) return;
    this.#entry.$start(request, () => {
      this.#field.$show(caret && { x: caret.x / this.width, y: caret.y / this.height });
    });
  }

  setText(state: TextState): void {
    if (!this.$page.$isDisposed) this.#entry.$set(state);
  }

  stopTextEntry(): void {
    this.#entry.$stop();
  }

  async setFullscreen(fullscreen: boolean): Promise<void> {
    if (fullscreen && !this.isFullscreen && !this.$page.$isDisposed) await this.#fullscreen.$enter();
    if (!fullscreen || this.$page.$isDisposed) await this.#fullscreen.$leave?.();
  }

  async setPointerLock(locked: boolean): Promise<void> {
    if (locked && !this.isPointerLocked && !this.$page.$isDisposed) await requestPointerLock(this.$page);
    if ((!locked || this.$page.$isDisposed) && this.isPointerLocked) this.$page.$document.exitPointerLock();
  }

  /** Starts `acceleration` events, asking the player where that is needed. On iOS, call it from a tap callback. */
  async requestMotion(): Promise<MotionPermission> {
    const answer = await requestMotion(this.$page);
    if (answer === 'granted' && !this.$page.$isDisposed && !this.#hasMotion) {
      this.#hasMotion = true;
      watchMotion(this.$page);
    }
    return answer;
  }

  /** Shakes the pad in a slot. Returns false if there is no such pad, or the browser cannot shake it. */
  rumble(pad: number, options?: RumbleOptions): boolean {
    return this.#gamepads.rumble(pad, options);
  }

  poll(): void {
    if (this.$page.$isDisposed) return;
    const muted = !this.isVisible || this.#focus.$isAway || !this.#focus.$takesKeys;
    this.#surface.$refresh();
    this.#field.$follow();
    this.#gamepads.poll(readGamepads(this.$page), this.$page.$now, muted);
  }

  requestFrame(callback: (time: number) => void): () => void {
    const cancel = this.$page.$requestFrame(callback);
    if (this.$page.$isDisposed) cancel();
    return cancel;
  }

  /** Releases whatever is held before it returns. Then a canvas that it made is gone, and an adopted one is as it was. */
  dispose(): void {
    if (this.$page.$isDisposed) return;
    this.$page.$isDisposed = true;
    this.#releaseAll();
    this.stopTextEntry();
    this.#sender.$close();
    void this.setPointerLock(false);
    // It rejects if the browser is leaving fullscreen already.
    this.setFullscreen(false).catch(() => undefined);
    this.$page.$restore();
  }
}
