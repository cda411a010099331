import { controlChangeOf, type ControlChange } from '../devices/control-change.js';
import { KEPT_IN_LAYER } from '../events/event-base.js';
import type { EventMouse } from '../events/event-mouse.js';
import type { GameEvent } from '../events/game-event.js';
import type { Place } from '../listeners/order.js';
import type { Route, RouteHost, Turn } from '../listeners/route.js';
import type { Action, Context } from './action.js';
import { ActionSet } from './action-set.js';
import { ControlTracker, type EventStart } from './control-tracker.js';
import { DeviceUse, type UsedDevice } from './device-use.js';
import { aliasesOf, sourceOf, type HeldControl } from './held-controls.js';
import { Motion } from './motion.js';

const LAST: Place = { priority: Infinity, node: null, serial: Infinity };
const MOUSE = { device: 'mouse', pad: 0 } as const;
const MOUSE_MOVES = ['mouseMove left', 'mouseMove right', 'mouseMove up', 'mouseMove down'];

/**
 * @internal Takes input to the action maps of one dispatcher. It follows every control ahead of the listeners, and offers
 * a press to the maps after the last listener. It also observes the application, to follow what higher layers hide.
 */
export class ActionRoute implements Route {
  readonly name = 'action map';
  readonly joins = ['keyboard', 'mouse', 'controller'];
  readonly actions = new ActionSet();
  readonly controls: ControlTracker;
  readonly #host: RouteHost;
  readonly #motion = new Motion();
  readonly #deviceUse = new DeviceUse();
  /** The application's events in flight that have yet to reach this dispatcher. */
  readonly #onTheirWay = new Map<GameEvent, EventStart>();
  /** The controls whose press the maps consumed. */
  readonly #consumed = new WeakSet<HeldControl>();
  /** The event that pressed a control, until the maps have been offered it. */
  #pressEvent: GameEvent | null = null;
  #stopObserving: (() => void) | undefined;

  constructor(host: RouteHost) {
    this.#host = host;
    this.controls = new ControlTracker(host, this);
    this.#observeApplication();
  }

  /** The callbacks wait for the next event or frame, so that the new map's listeners hear of what is already held. */
  add(context: Context): void {
    this.actions.contexts = [...this.actions.contexts, context];
    this.#rebind(context.actions.values());
  }

  remove(context: Context): void {
    this.actions.contexts = this.actions.contexts.filter((other) => other !== context);
    this.reconfigure([]);
  }

  /** Bindings, priorities or `enabled` have changed. A button among `rebound` ignores any press that has begun. */
  reconfigure(rebound: Iterable<Action>): void {
    this.#rebind(rebound);
    this.actions.runCallbacks();
  }

  /** The latest of a map's devices to have been used. */
  lastDeviceOf(context: Context): UsedDevice | undefined {
    return this.#deviceUse.recent.findLast((used) => context.owns(used));
  }

  /** Input from an on-screen control, which has no event. */
  feed(changes: readonly ControlChange[], synthetic: boolean, isBlocked: () => boolean): void {
    const fresh = changes.filter((change) =>
      this.#isPressedBy(change, () => this.controls.followOnScreen(change, isBlocked)),
    );
    this.#resolve(
      synthetic,
      fresh.flatMap(({ id }) => this.controls.all.get(id) ?? []),
    );
    this.actions.runCallbacks();
  }

  before(event: GameEvent): void {
    if (event.type === 'appUpdate') {
      // Text entry and `blocksWhen` can begin to hide a control without any event.
      if (this.controls.all.size > 0) this.#resolve(true);
      this.actions.tick(event.seconds, !!this.#host.layer?.application);
    } else if (!event.type.startsWith('app')) this.#follow(event, true);
    this.actions.runCallbacks();
  }

  turnIn(event: GameEvent): Turn | null {
    const isMotion =
      event.type === 'mouseScrolled' || (event.type === 'mouseMoved' && this.actions.index.binds(MOUSE_MOVES, MOUSE));
    if (isMotion) return { place: () => LAST, take: this.#offerMotion.bind(this, event) };
    const change = controlChangeOf(event);
    return change?.value ? { place: () => LAST, take: this.#offer.bind(this, change.id, event) } : null;
  }

  wants(event: GameEvent): boolean {
    const change = controlChangeOf(event);
    return !!change && this.actions.index.binds(aliasesOf(change, event), sourceOf(change));
  }

  holds(controlId: string): boolean | undefined {
    const control = this.controls.all.get(controlId);
    return this.actions.used.has(controlId) || (control && this.#consumed.has(control) ? false : undefined);
  }

  interrupt(): void {
    this.controls.matchApplication(this.#host.layer?.application?.input);
    this.actions.interrupt();
    this.#runCallbacksLater();
  }

  layerChanged(): void {
    this.#observeApplication();
    this.#resolve(true);
    this.#runCallbacksLater();
  }

  dispose(): void {
    this.#stopObserving?.();
    this.#host.later(() => {
      for (const context of this.actions.contexts) context.dispose();
    });
  }

  #rebind(rebound: Iterable<Action>): void {
    for (const action of rebound) action.boundAt = this.controls.nextStamp();
    this.actions.bindingsChanged();
    this.#resolve(true);
  }

  #observeApplication(): void {
    const { layer } = this.#host;
    const application = layer?.application;
    this.#stopObserving?.();
    this.#onTheirWay.clear();
    this.controls.matchApplication(application?.input);
    if (application) this.actions.countUpdatesOf(application.input);
    this.#catchUpWithDevices();
    this.#stopObserving = application?.observe({
      eventStarted: (event) => {
        if (event.type.startsWith('app')) return;
        const wasBlocked = !!controlChangeOf(event)?.value && !!layer?.isBlocked(event);
        this.#onTheirWay.set(event, { stamp: this.controls.nextStamp(), wasBlocked });
      },
      eventEnded: (event) => {
        if (this.#onTheirWay.has(event)) this.#follow(event, false);
        this.actions.runCallbacks();
      },
      // The stack is half way through its change, so the callbacks wait for the end of the event or for the next frame.
      stackChanged: () => {
        this.#resolve(true);
      },
    });
  }

  /** A menu that opens must show prompts for the device that opened it, which the other layers' maps have seen. */
  #catchUpWithDevices(): void {
    const routes = this.#host.layer?.dispatchers().flatMap((host) => host.routes) ?? [];
    const other = routes.find((route): route is ActionRoute => route !== this && #deviceUse in route);
    if (!other) return;
    this.#deviceUse.recent = other.#deviceUse.recent;
    for (const context of this.actions.contexts) {
      const used = this.lastDeviceOf(context);
      if (used) context.deviceUsed(used);
    }
  }

  #follow(event: GameEvent, reachedDispatcher: boolean): void {
    const start = this.#onTheirWay.get(event);
    this.#onTheirWay.delete(event);
    const used = this.#deviceUse.follow(event);
    if (used) for (const context of this.actions.contexts) if (context.owns(used)) context.deviceUsed(used);
    const change = controlChangeOf(event);
    if (!change) return;
    const synthetic = 'synthetic' in event && event.synthetic;
    // A layer also gets a release for a control that is only being hidden from it.
    if (synthetic && !start && this.#host.layer?.application?.input.$held.has(change.id)) return;
    const isPress = this.#isPressedBy(change, () => this.controls.follow(change, event, reachedDispatcher, start));
    this.#pressEvent = isPress && !start?.wasBlocked && !('repeat' in event && event.repeat) ? event : null;
    // A new key or button counts for nothing until it has got past the listeners.
    if (change.value === 0 || change.device === 'padAxis' || !reachedDispatcher || !isPress) this.#resolve(synthetic);
  }

  /** Whether recording a change takes its control past the press point. */
  #isPressedBy(change: ControlChange, record: () => HeldControl | undefined): boolean {
    const before = this.controls.all.get(change.id);
    const wasPressed = before?.isPressed;
    const control = record();
    return !!control?.isPressed && (control !== before || !wasPressed);
  }

  #offer(controlId: string, event: GameEvent): void {
    const control = this.controls.all.get(controlId);
    if (!control) return;
    this.controls.reachedMaps(control);
    this.#resolve(false, this.#pressEvent === event ? [control] : []);
    this.#pressEvent = null;
    if (this.actions.used.has(controlId)) {
      this.#consumed.add(control);
      event.stopPropagation();
    }
    this.actions.runCallbacks();
  }

  #offerMotion(event: EventMouse): void {
    // A node covers the wheel as it covers the buttons, even if it has no use for it.
    if (event.$state & KEPT_IN_LAYER) return;
    const moving = this.#motion.controlsOf(event, this.controls);
    this.actions.resolve([...this.controls.list(), ...moving], false);
    // A move is never consumed, since the layers beneath need it for hover.
    if (event.type === 'mouseScrolled' && moving.some(({ id }) => this.actions.used.has(id))) event.stopPropagation();
    this.#resolve(false);
    this.actions.runCallbacks();
  }

  #resolve(synthetic: boolean, fresh: readonly HeldControl[] = []): void {
    const controls = this.#host.enabled ? this.controls.list() : [];
    for (const control of controls) control.isFresh = fresh.includes(control);
    this.actions.resolve(controls, synthetic);
    for (const control of fresh) control.isFresh = false;
  }

  #runCallbacksLater(): void {
    this.#host.later(() => {
      this.actions.runCallbacks();
    });
  }
}
