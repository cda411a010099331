import type { EventCallback, GameWindow } from '../app/game-window.js';
import type { MotionPermission } from '../canvas/devices.js';
import { EventSender } from '../canvas/event-sender.js';
import {
  checkCallback,
  checkOptions,
  checkPosition,
  checkSize,
  checkText,
  type CanvasWindowOptions,
} from '../canvas/window-options.js';
import type { Point } from '../core/geometry.js';
import { checkEvent } from '../dispatch/argument-checks.js';
import { EventMouse } from '../events/event-mouse.js';
import { EventWindow, type WindowEventType } from '../events/event-window.js';
import type { GameEvent } from '../events/game-event.js';
import { GamepadPoller, type GamepadSnapshot } from '../devices/gamepad-poller.js';
import type { RumbleOptions } from '../devices/rumble.js';
import { redact } from '../devices/redact.js';
import { TextEntry } from '../text/text-entry.js';
import { readTextRequest, type TextEntryOptions, type TextState } from '../text/text-options.js';
import { HeldInput } from './held-input.js';
import { SteppedClock } from './stepped-clock.js';
import { VirtualField } from './virtual-field.js';

/** A `CanvasWindow`'s options without the canvas. The size defaults to 800 by 600. */
export type HeadlessWindowOptions = Omit<CanvasWindowOptions, 'canvas'>;

/**
 * A window with no page, whose time passes only when it is stepped. It has the methods of a `CanvasWindow`, grants every
 * request, and keeps what the game asked for where a spec can read it.
 */
export class HeadlessWindow implements GameWindow {
  width: number;
  height: number;
  left: number;
  top: number;
  pixelRatio = 1;
  title: string;
  isVisible = true;
  isFullscreen = false;
  isPointerLocked = false;
  isDisposed = false;
  /** What screen readers were asked to say, oldest first. */
  readonly announcements: string[] = [];
  /** @internal */
  readonly $clock = new SteppedClock();
  /** @internal */
  $pads: readonly (GamepadSnapshot | undefined)[] = [];
  /** @internal */
  $hasMotion = false;
  /** @internal */
  readonly $held = new HeldInput();
  /** @internal */
  readonly $entry: TextEntry;
  /** @internal */
  $field: VirtualField | null = null;
  readonly #sender: EventSender;
  readonly #gamepads: GamepadPoller;
  #hasFocus: boolean | undefined;
  #cursor: string | null = null;
  #hoverCursor: string | null = null;

  constructor(options: HeadlessWindowOptions = {}) {
    checkOptions(options);
    this.width = options.width ?? 800;
    this.height = options.height ?? 600;
    this.left = options.left ?? 0;
    this.top = options.top ?? 0;
    this.title = options.title ?? '';
    this.#sender = new EventSender(options.on);
    this.#gamepads = new GamepadPoller(this.#sender.$send, options.deadZone);
    const clock = this.$clock;
    this.$entry = new TextEntry({
      get $now() {
        return clock.now;
      },
      $send: this.#sender.$send,
      $openField: (hints) => (this.$field = new VirtualField(hints)),
      $closeField: () => (this.$field = null),
    });
  }

  /** As in `Ref`, this keeps a reactive store from wrapping it in a proxy. */
  get [Symbol.toStringTag](): string {
    return 'Praline';
  }

  get isEnteringText(): boolean {
    return this.$entry.$isActive;
  }

  /** The seconds that have been stepped. */
  get time(): number {
    return this.$clock.now;
  }

  /** The CSS cursor that would show, or null for the page's own. */
  get cursor(): string | null {
    return this.#hoverCursor ?? this.#cursor;
  }

  /**
   * Reports an event of your own making. A release is dropped if its press is not held. Under pointer lock, a mouse
   * event is marked as `locked`.
   * @returns Whether it was consumed.
   */
  send(event: GameEvent): boolean {
    checkEvent(event);
    if (this.isPointerLocked && event instanceof EventMouse) Object.assign(event, { locked: true });
    return this.$held.track(event) && this.#sender.$send(event);
  }

  /** Lets time pass and then gives one frame to whoever asked for it, such as an application that is running. */
  advance(seconds: number): void {
    this.$clock.advance(seconds);
  }

  setEventCallback(callback: EventCallback | null): void {
    checkCallback('callback', callback);
    this.#sender.$callback = callback;
  }

  setTitle(title: string): void {
    checkText('title', title);
    this.title = title;
  }

  setSize(width: number, height: number): void {
    checkSize(width, height);
    if (width === this.width && height === this.height) return;
    Object.assign(this, { width, height });
    this.$report('windowResize');
  }

  setPosition(left: number, top: number): void {
    checkPosition(left, top);
    if (left === this.left && top === this.top) return;
    Object.assign(this, { left, top });
    this.$report('windowMoved');
  }

  setCursor(cursor: string | null): void {
    this.#cursor = cursor;
  }

  setHoverCursor(cursor: string | null): void {
    this.#hoverCursor = cursor;
  }

  announce(text: string): void {
    this.announcements.push(redact(text, this.$password));
  }

  /** @internal */
  get $password(): string | null {
    return this.$entry.$password;
  }

  focus(): void {
    this.$setFocus(true);
  }

  startTextEntry(field?: Point | TextEntryOptions): void {
    const request = readTextRequest(field);
    if (this.isDisposed) return;
    this.$entry.$start(request, () => {
      this.focus();
    });
  }

  setText(state: TextState): void {
    if (!this.isDisposed) this.$entry.$set(state);
  }

  stopTextEntry(): void {
    this.$entry.$stop();
  }

  setFullscreen(fullscreen: boolean): Promise<void> {
    this.isFullscreen = fullscreen;
    return Promise.resolve();
  }

  setPointerLock(locked: boolean): Promise<void> {
    this.isPointerLocked = locked;
    return Promise.resolve();
  }

  requestMotion(): Promise<MotionPermission> {
    this.$hasMotion = true;
    return Promise.resolve('granted');
  }

  /** Shakes the pad in a slot. Returns false if there is no such pad, or the browser cannot shake it. */
  rumble(pad: number, options?: RumbleOptions): boolean {
    return this.#gamepads.rumble(pad, options);
  }

  poll(): void {
    this.#gamepads.poll(this.$pads, this.time, !this.isVisible || this.#hasFocus === false);
  }

  requestFrame(callback: (time: number) => void): () => void {
    return this.$clock.requestFrame((time) => {
      if (!this.isDisposed) callback(time);
    });
  }

  dispose(): void {
    this.isDisposed = true;
    this.$releaseAll();
    this.stopTextEntry();
    this.#sender.$close();
    this.isFullscreen = this.isPointerLocked = false;
  }

  /** @internal */
  $setFocus(hasFocus: boolean): void {
    if (hasFocus === this.#hasFocus) return;
    this.#hasFocus = hasFocus;
    if (!hasFocus) this.$releaseAll();
    this.$report(hasFocus ? 'windowFocus' : 'windowLostFocus');
  }

  /** @internal */
  $releaseAll(): void {
    for (const release of this.$held.releases(this.time)) this.send(release);
    this.#gamepads.release(this.time);
  }

  /** @internal */
  $report(type: WindowEventType): void {
    this.send(new EventWindow(type, this));
  }
}
