import { badValue, checkKeys } from '../core/checks.js';
import { checkDispatcher } from '../dispatch/check-dispatcher.js';
import type { EventDispatcher } from '../dispatch/event-dispatcher.js';
import type { AnyEvents } from '../dispatch/event-map.js';
import type { WindowFeedback } from '../devices/window-feedback.js';
import { EventCategory } from '../events/event-category.js';
import { EventTouch } from '../events/event-touch.js';
import type { GameEvent } from '../events/game-event.js';
import type { LayerLink, RouteHost } from '../listeners/route.js';
import { Layer, type LayerApplication } from './layer.js';

export interface DispatcherLayerOptions {
  name?: string;
  /** The `EventCategory` bits to hide from the layers beneath, consumed or not. A modal blocks `EventCategory.Input`. */
  blocks?: number;
  /** Blocks only while this returns true. On its own it applies to all input. */
  blocksWhen?: (event: GameEvent) => boolean;
}

/**
 * Puts a dispatcher and its scene in a layer stack. What the dispatcher consumes, finger by finger, goes no lower. It retains
 * the dispatcher, and flushes its queue once a frame, before the updates.
 */
export class DispatcherLayer<Events extends object = AnyEvents> extends Layer {
  readonly dispatcher: EventDispatcher<Events>;
  /** See `DispatcherLayerOptions`. Both may be changed at any time. */
  blocks: number;
  blocksWhen: ((event: GameEvent) => boolean) | null;
  /** The cursor that this layer wants shown. */
  #cursor: string | null = null;
  /** It stopped the latest mouse move only by blocking, which may end while the mouse is still. */
  #blockedMove = false;

  constructor(dispatcher: EventDispatcher<Events>, options: DispatcherLayerOptions = {}) {
    super(options.name);
    checkDispatcher(dispatcher);
    checkKeys('A layer', options, ['name', 'blocks', 'blocksWhen']);
    this.blocksWhen = options.blocksWhen ?? null;
    if (this.blocksWhen && typeof this.blocksWhen !== 'function')
      throw badValue('blocksWhen', this.blocksWhen, 'a function');
    this.blocks = options.blocks ?? (this.blocksWhen ? EventCategory.Input : 0);
    if (!Number.isInteger(this.blocks)) throw badValue('blocks', this.blocks, 'bits such as EventCategory.Input');
    this.dispatcher = dispatcher.$retain();
  }

  /** An override must call this, or the dispatcher hears nothing. */
  override onEvent(event: GameEvent): void {
    this.dispatcher.dispatchEvent<GameEvent>(event);
    // The mouse's finger is blocked with the mouse event that follows it, which this layer has yet to hear.
    const mouseFinger = event instanceof EventTouch && event.$touch.pointerType === 'mouse';
    const hides = !mouseFinger && this.#hides(event);
    if (event.type === 'mouseMoved') this.#blockedMove = hides;
    if (hides) event.stopPropagation();
  }

  /** In an application the queue has been flushed by now. In a stack of your own, this does it. */
  override onUpdate(seconds: number): void;
  override onUpdate(): void {
    if (!this.application) this.dispatcher.flushQueue();
  }

  /** @internal */
  override $beginFrame(): void {
    this.dispatcher.flushQueue();
  }

  /** @internal */
  override $checkPush(): void {
    if (this.dispatcher.$router.layer)
      throw new Error(`The dispatcher of ${String(this)} is in another layer. Pop that one first.`);
  }

  /** @internal */
  override $attached(): void {
    const router = this.dispatcher.$router;
    router.layer = this.#link();
    if (this.application) router.feedback = this.#feedback(this.application);
    router.tellRoutes('layerChanged');
  }

  /** @internal */
  override $detached(): void {
    const router = this.dispatcher.$router;
    router.interrupt();
    router.layer = null;
    router.tellRoutes('layerChanged');
    if (this.application) router.feedback = null;
  }

  /** @internal */
  protected override $teardown(): void {
    super.$teardown();
    this.dispatcher.$router.release(this.dispatcher);
  }

  #hides(event: GameEvent): boolean {
    const asFinger = event.type === 'mouseButtonPressed' && event.button === 'left' ? EventCategory.Touch : 0;
    return (this.blocks & (event.categories | asFinger)) !== 0 && (!this.blocksWhen || this.blocksWhen(event));
  }

  /** Other layers ask half way through ending a press, which an error in `blocksWhen` must not cut short. */
  #hidesSafely(event: GameEvent): boolean {
    return this.blocks !== 0 && (this.$stack?.$guard(() => this.#hides(event)) ?? false);
  }

  #link(): LayerLink {
    const { application } = this;
    // The stack replaces its array at each push and pop, so what is worked out from one array holds until then.
    let known: readonly Layer[] | undefined;
    let above: readonly Layer[] = [];
    let dispatchers: readonly RouteHost[] = [];
    const catchUp = (): void => {
      const layers = this.$stack?.$layers ?? [];
      if (layers === known) return;
      known = layers;
      above = layers.slice(layers.indexOf(this) + 1);
      dispatchers = layers.flatMap((layer) => (#cursor in layer ? layer.dispatcher.$router : [])).reverse();
    };
    const isBlocked = (event: GameEvent): boolean => {
      catchUp();
      for (const layer of above) if (#cursor in layer && layer.#hidesSafely(event)) return true;
      return false;
    };
    return {
      application,
      dispatchers() {
        catchUp();
        return dispatchers;
      },
      blocks: (event) => this.#hidesSafely(event),
      isBlocked,
      isTaken: (controlId) => {
        const taker = application?.$router.takerOf(controlId);
        catchUp();
        return !!taker && (taker === this || above.includes(taker));
      },
      restingMouse() {
        if (!application) return undefined;
        const { mouse, mouseTaker: taker } = application.$router;
        if (!mouse || application.window.isPointerLocked || isBlocked(mouse)) return null;
        return taker && above.includes(taker) && !(#cursor in taker && taker.#blockedMove) ? null : mouse;
      },
    };
  }

  /** Several layers share one window, so the topmost with a cursor shows it. */
  #feedback({ window, layers }: LayerApplication): WindowFeedback {
    return {
      get isEnteringText() {
        return window.isEnteringText;
      },
      setHoverCursor: (cursor) => {
        this.#cursor = cursor;
        const cursors = layers.$layers.map((layer) => (#cursor in layer ? layer.#cursor : null));
        window.setHoverCursor(cursors.findLast(Boolean) ?? null);
      },
      announce: window.announce.bind(window),
    };
  }
}
