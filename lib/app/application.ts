/* eslint @typescript-eslint/no-confusing-void-expression: ["error", { ignoreArrowShorthand: true }] -- hooks may be async */
import { AutoreleasePool } from '../core/autorelease-pool.js';
import { badValue, checkFinite, checkKeys } from '../core/checks.js';
import { report, reportUncaught, watchRejection, type ErrorHandler } from '../core/errors.js';
import { checkEvent } from '../dispatch/argument-checks.js';
import { EventApp } from '../events/event-app.js';
import { ROUTED } from '../events/event-base.js';
import type { GameEvent } from '../events/game-event.js';
import { InputState } from '../devices/input-state.js';
import type { AppObserver } from './app-observer.js';
import { FrameLoop } from './frame-loop.js';
import type { GameWindow } from './game-window.js';
import { LayerRouter } from './layer-router.js';
import { LayerStack } from './layer-stack.js';
import type { Layer } from './layer.js';

export interface ApplicationOptions<Window extends GameWindow = GameWindow> {
  /** The application takes over its event callback, and disposes it on `close()`. */
  window: Window;
  /** Gets what layers and frame hooks throw. By default errors surface as uncaught ones. */
  onError?: ErrorHandler;
  /** Updates by exactly this many seconds, as often as fits in each frame. By default there is one update a frame. */
  fixedTimestep?: number;
  /** The most seconds that one frame covers after a stall. Default 0.1. */
  maxTimestep?: number;
  /** Runs first in each frame. */
  onFrameBegin?: (seconds: number) => void;
  /** Runs after the layers have rendered. */
  onFrameEnd?: (seconds: number) => void;
}

declare module './layer.js' {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface LayerApplication extends Application {}
}

const OPTIONS = ['window', 'onError', 'fixedTimestep', 'maxTimestep', 'onFrameBegin', 'onFrameEnd'];

/** Runs a stack of layers on a window's input and frames. */
export class Application<Window extends GameWindow = GameWindow> {
  readonly window: Window;
  readonly layers = new LayerStack();
  /** The devices' state, for polling. */
  readonly input = new InputState();
  /** See `ApplicationOptions`. These three may be changed at any time. */
  onError: ErrorHandler;
  declare onFrameBegin?: (seconds: number) => void;
  declare onFrameEnd?: (seconds: number) => void;
  /** @internal A driver or a replay makes the frames, so the loop idles. */
  declare $stepped?: boolean;
  /** @internal */
  readonly $router = new LayerRouter(this.layers);
  readonly #observers = this.layers.$observers;
  readonly #loop: FrameLoop;
  readonly #fixedTimestep: number | undefined;
  /** The time that fixed updates have yet to cover. */
  #lag = 0;
  #size: { width: number; height: number };
  #inFrame = false;
  #closed = false;

  constructor(options: ApplicationOptions<Window>) {
    const { window, fixedTimestep, maxTimestep = 0.1 } = { ...options };
    if (!(window as Partial<GameWindow> | undefined)?.setEventCallback)
      throw badValue('window', window, 'a GameWindow, such as a CanvasWindow');
    checkKeys('An application', options, OPTIONS);
    for (const [name, seconds = 1] of Object.entries({ fixedTimestep, maxTimestep })) {
      if (!(Number.isFinite(seconds) && seconds > 0)) throw badValue(name, seconds, 'a positive number of seconds');
    }
    this.window = this.#size = window;
    // A subclass that declares one of these is then refused at once, by name.
    for (const name of ['window', 'layers', 'input'])
      Object.defineProperty(this, name, { writable: false, configurable: false });
    this.onError = options.onError ?? reportUncaught;
    if (options.onFrameBegin) this.onFrameBegin = options.onFrameBegin;
    if (options.onFrameEnd) this.onFrameEnd = options.onFrameEnd;
    this.#fixedTimestep = fixedTimestep;
    this.#loop = new FrameLoop(window, maxTimestep, (seconds) => !this.$stepped && this.step(seconds));
    this.layers.$application = this;
    this.layers.$report = (error) => {
      for (const observer of this.#observers) observer.failed?.(error);
      report(this.onError, error);
    };
    window.setEventCallback(this.onEvent.bind(this));
  }

  /** As in `Ref`, this keeps a reactive store from wrapping it in a proxy. */
  get [Symbol.toStringTag](): string {
    return 'Praline';
  }

  /** True from `run()` until it closes. */
  get isRunning(): boolean {
    return this.#loop.isRunning;
  }

  get isClosed(): boolean {
    return this.#closed;
  }

  /** With a fixed timestep, how far this frame is between the last update and the next, from 0 to 1. Otherwise 1. */
  get interpolation(): number {
    return this.#fixedTimestep ? Math.max(this.#lag / this.#fixedTimestep, 0) : 1;
  }

  pushLayer<Kind extends Layer>(layer: Kind): Kind {
    return this.layers.pushLayer(layer);
  }

  pushOverlay<Kind extends Layer>(layer: Kind): Kind {
    return this.layers.pushOverlay(layer);
  }

  popLayer(layer: Layer): void {
    this.layers.popLayer(layer);
  }

  popOverlay(layer: Layer): void {
    this.layers.popOverlay(layer);
  }

  /** Starts the loop, and returns at once. */
  run(): void {
    if (this.#closed) throw new Error('The application is closed. Create a new one to run.');
    this.#loop.start();
  }

  /**
   * Runs one frame of exactly this length.
   * @returns False if there was no frame, because the window is hidden or has no size, or the application is closed.
   */
  step(seconds: number): boolean {
    if (!(Number.isFinite(seconds) && seconds >= 0))
      throw badValue('seconds', seconds, "the frame's length, such as 1 / 60");
    if (this.#inFrame) throw new Error('step() was called inside a frame. Call it between frames.');
    this.#inFrame = true;
    // Polling comes first, since it may resize the window or lead to a close.
    this.layers.$guard(() => {
      if (!this.#closed) this.window.poll();
    });
    const shown = !this.#closed && this.window.isVisible && this.#size.width > 0 && this.#size.height > 0;
    if (shown) {
      this.layers.$walk(() => {
        this.#frame(seconds);
      });
    }
    this.#inFrame = false;
    AutoreleasePool.drainFrame();
    return shown;
  }

  /**
   * Runs one frame of a loop of your own, as `run()` would: no longer than `maxTimestep`, and not while a driver or a replay
   * makes the frames.
   * @param time - Now, in seconds on any steady clock.
   * @returns Whether there was a frame.
   */
  stepTo(time: number): boolean {
    return this.#loop.runFrameAt(checkFinite('time', time));
  }

  /** Releases what is held, detaches every layer from the top down, and disposes the window. Idempotent. */
  close(): void {
    if (this.#closed) return;
    this.#closed = true;
    this.#loop.stop();
    this.$releaseAll();
    for (const layer of this.layers.$layers.toReversed()) this.layers.$pop(layer);
    this.window.setEventCallback(null);
    this.window.dispose();
    // No frame will follow. A callback that is still running may be using what it autoreleased.
    this.layers.$afterWalk(() => {
      AutoreleasePool.drainFrame();
    });
  }

  /**
   * Sends an event down the stack, as the window does.
   * @returns Whether it was consumed.
   */
  onEvent(event: GameEvent): boolean {
    checkEvent(event);
    if (!this.#closed) this.#send(event, true);
    return event.handled;
  }

  /**
   * Tells an observer of each frame and event, and of each layer that is offered one.
   * @returns A function that stops it.
   */
  observe(observer: AppObserver): () => void {
    this.#observers.add(observer);
    return () => void this.#observers.delete(observer);
  }

  #send(event: GameEvent, external: boolean): void {
    for (const observer of this.#observers) observer.eventStarted?.(event, external);
    // The application sees these first, so no layer can hide them from it.
    if (event.type === 'windowResize') this.#size = event;
    if (event.type === 'windowClose') this.#loop.stop();
    if (event.type === 'windowLostFocus' || event.type === 'windowClose') this.$releaseAll();
    if (event.type === 'controllerDisconnected') this.$releaseAll(event.pad);
    const outer = event.$start(ROUTED);
    this.layers.$beginWalk();
    try {
      this.$router.route(event, this.input.$track(event, this.window.isEnteringText));
    } finally {
      this.layers.$endWalk();
    }
    event.$finish(outer);
    if (event.$results) for (const result of event.$results.splice(0)) watchRejection(result, this.layers.$report);
    for (const observer of this.#observers) observer.eventEnded?.(event);
    if (event.type === 'windowClose') this.close();
  }

  /** @internal */
  $releaseAll(pad?: number): void {
    this.$router.releaseAll((event) => {
      this.#send(event, false);
    }, pad);
  }

  #frame(seconds: number): void {
    for (const observer of this.#observers) observer.frameStarted?.(seconds);
    this.layers.$guard(() => this.onFrameBegin?.(seconds));
    this.#send(new EventApp('appTick', seconds), false);
    this.#eachLayer((layer) => layer.$beginFrame?.());
    const fixed = this.#fixedTimestep;
    if (fixed === undefined) this.#update(seconds);
    // The margin keeps rounding from turning two frames of one step each into none and two.
    else for (this.#lag += seconds; this.#lag >= fixed - 1e-9; this.#lag -= fixed) this.#update(fixed);
    this.#send(new EventApp('appRender', seconds), false);
    this.#eachLayer((layer) => layer.onRender());
    this.layers.$guard(() => this.onFrameEnd?.(seconds));
    for (const observer of this.#observers) observer.frameEnded?.();
  }

  #update(seconds: number): void {
    this.input.$beginUpdate();
    this.#send(new EventApp('appUpdate', seconds), false);
    this.#eachLayer((layer) => layer.onUpdate(seconds));
  }

  #eachLayer(hook: (layer: Layer) => unknown): void {
    const { layers } = this;
    for (const layer of layers.$layers) if (layers.$holds(layer)) layers.$guard(() => hook(layer));
  }
}
