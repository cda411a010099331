import { badValue, checkOneOf } from '../core/checks.js';
import { checkDispatcher } from '../dispatch/check-dispatcher.js';
import type { EventDispatcher } from '../dispatch/event-dispatcher.js';
import type { AnyEvents } from '../dispatch/event-map.js';
import type { WindowFeedback } from '../dispatch/window-feedback.js';
import { EventCategory } from '../events/event-category.js';
import { EventTouch } from '../events/event-touch.js';
import type { GameEvent } from '../events/game-event.js';
import { LayerContext } from '../pointer/layer-context.js';
import type { Application } from './application.js';
import { Layer } from './layer.js';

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
  readonly #context: LayerContext;

  constructor(dispatcher: EventDispatcher<Events>, options: DispatcherLayerOptions = {}) {
    super(options.name);
    checkDispatcher(dispatcher);
    if (typeof options !== 'object') throw badValue('The options', options, 'an object, such as { name }');
    for (const key in options) checkOneOf('A layer option', key, ['name', 'blocks', 'blocksWhen']);
    this.blocksWhen = options.blocksWhen ?? null;
    if (this.blocksWhen && typeof this.blocksWhen !== 'function')
      throw badValue('blocksWhen', this.blocksWhen, 'a function');
    this.blocks = options.blocks ?? (this.blocksWhen ? EventCategory.Input : 0);
    if (!Number.isInteger(this.blocks)) throw badValue('blocks', this.blocks, 'bits such as EventCategory.Input');
    this.dispatcher = dispatcher.retain();
    this.#context = dispatcher.$registry.service(LayerContext);
  }

  /** An override must call this, or the dispatcher hears nothing. */
  override onEvent(event: GameEvent): void {
    this.dispatcher.dispatchEvent<GameEvent>(event);
    if (event.type === 'appTick' && event.$mouse && this.#hides(event.$mouse)) event.$mouse = null;
    // The mouse's finger is blocked with the mouse event that follows it, which this layer has yet to hear.
    const mouseFinger = event instanceof EventTouch && event.$touch.pointerType === 'mouse';
    const hides = !mouseFinger && this.#hides(event);
    if (event.type === 'mouseMoved') this.$blockedMove = hides;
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
    if (this.#context.stack)
      throw new Error(`The dispatcher of ${String(this)} is in another layer. Pop that one first.`);
  }

  /** @internal */
  override $attached(): void {
    const { application } = this;
    // Other layers ask half way through ending a press, which an error in `blocksWhen` must not cut short.
    this.#context.blocks = (event) => this.$stack?.$guard(() => this.#hides(event)) ?? false;
    this.#context.stack = () =>
      (this.$stack?.$layers ?? []).flatMap((layer) => (#context in layer ? layer.#context : []));
    if (application) this.dispatcher.feedback = feedbackFor(this, application);
    this.#context.focus?.$reopen();
  }

  /** @internal */
  override $detached(): void {
    const context = this.#context;
    this.dispatcher.$registry.interrupt();
    context.focus?.focus(null);
    context.blocks = context.stack = null;
    if (this.application) this.dispatcher.feedback = null;
  }

  /** @internal */
  protected override $teardown(): void {
    super.$teardown();
    this.dispatcher.$registry.runner.release(this.dispatcher);
  }

  #hides(event: GameEvent): boolean {
    const asFinger = event.type === 'mouseButtonPressed' && event.button === 'left' ? EventCategory.Touch : 0;
    return (this.blocks & (event.categories | asFinger)) !== 0 && (!this.blocksWhen || this.blocksWhen(event));
  }
}

/** Several layers share one window, so the topmost with a cursor shows it. */
function feedbackFor(layer: Layer, application: Application): WindowFeedback {
  return {
    get isEnteringText() {
      return application.window.isEnteringText;
    },
    setHoverCursor(cursor) {
      layer.$cursor = cursor;
      application.$showCursor();
    },
    announce(text) {
      application.window.announce(text);
    },
  };
}
