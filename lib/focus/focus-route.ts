import type { Point } from '../core/geometry.js';
import { controlChangeOf } from '../devices/control-change.js';
import { EventController } from '../events/event-controller.js';
import type { EventKeyboard } from '../events/event-keyboard.js';
import type { GameEvent } from '../events/game-event.js';
import { coverAt, coveringListenerOf } from '../gestures/pointer-path.js';
import { FingerRoute } from '../listeners/finger-route.js';
import { AFTER_SCENE, compareOrder } from '../listeners/order.js';
import type { Registration } from '../listeners/registration.js';
import type { Route, RouteHost, Turn } from '../listeners/route.js';
import { pick, pickerOf } from '../picking/picker.js';
import type { SceneNode } from '../scene/scene-node.js';
import { focusEntriesOn, isFocusEntry, isOnNode, makesStop } from './focus-callbacks.js';
import { commandOf, isDirection, type FocusCommand } from './focus-keys.js';
import { blocksKeys, focusGroupOf } from './focus-layers.js';
import type { FocusState } from './focus-state.js';
import { Navigator } from './navigator.js';
import { PadRepeat } from './pad-repeat.js';
import { LayerMirror } from './screen-reader/layer-mirror.js';
import { notePassword } from './spoken-text.js';

/**
 * The route of focus listeners. It turns input into commands, just after the scene's listeners have heard it, so that a
 * control can keep a key for itself by stopping it.
 */
export class FocusRoute implements Route {
  readonly name = 'focus navigation';
  // prettier-ignore
  readonly eventTypes = [
    'appTick', 'keyPressed', 'touchBegan', 'mouseButtonPressed', 'windowLostFocus', 'focusChanged',
    'controllerButtonPressed', 'controllerButtonReleased', 'controllerAxisMoved', 'controllerDisconnected',
  ];
  readonly joins = ['keyboard', 'controller', 'touchOneByOne', 'mouse'];
  readonly #host: RouteHost;
  /** The listeners with an `onFocusChanged`. A move of the focus must not visit every control. */
  readonly #watchers = new Set<Registration>();
  readonly #navigator: Navigator;
  readonly #state: FocusState;
  readonly #repeat = new PadRepeat();
  readonly #mirror: LayerMirror;
  /** Text entry was on when the latest key went down. A listener may have ended it for that very key. */
  #wasTyping = false;
  /** The controls whose latest event the focus consumed, each with a weak hold on the modal that was open then. */
  readonly #taken = new Map<string | undefined, WeakSet<object>>();

  constructor(host: RouteHost) {
    host.use(FingerRoute);
    this.#host = host;
    this.#navigator = Navigator.of(host);
    this.#state = this.#navigator.state;
    this.#mirror = new LayerMirror(this.#navigator);
  }

  before(event: GameEvent): void {
    if (event.type === 'appTick') this.#tick(event.seconds);
    else this.#taken.delete(controlChangeOf(event)?.id);
    if (event.type === 'windowLostFocus') this.interrupt();
    if (event.type === 'keyPressed') this.#wasTyping = !!this.#host.feedback?.isEnteringText;
    if (event instanceof EventController) this.#repeat.follow(event);
    if (event.type === 'keyPressed' || event.type === 'controllerButtonPressed') this.#state.noteInput(false);
    if (event.type !== 'touchBegan' && event.type !== 'mouseButtonPressed') return;
    this.#state.noteInput(true);
    this.#repeat.stop();
    this.#navigator.drag?.cancel();
  }

  deliver(event: GameEvent): void {
    if (event.type !== 'focusChanged') return;
    for (const watcher of [...this.#watchers].sort(compareOrder))
      if (watcher.hears && !this.#host.isStopped(event)) this.#host.call(watcher, event);
  }

  turnIn(event: GameEvent): Turn | null {
    if (
      event.type === 'keyPressed' ||
      event.type === 'controllerButtonPressed' ||
      event.type === 'controllerAxisMoved'
    ) {
      const command = commandOf(event);
      return command ? { place: () => AFTER_SCENE, take: this.#takePress.bind(this, command, event) } : null;
    }
    const isOtherButton = event.type === 'mouseButtonPressed' && event.button !== 'left';
    if (!(event.type === 'touchBegan' || isOtherButton) || event.locked) return null;
    const point = event.type === 'touchBegan' ? event.$touch : (event as Point);
    const target = coverAt(this.#host, point)?.node ?? null;
    // The focus moves just before the pointer listener that is hit hears the press.
    const isHit = (): boolean => !!target && !!coveringListenerOf(target);
    return {
      place: () => (isHit() ? { priority: 0, node: target, serial: 0 } : isOtherButton ? null : AFTER_SCENE),
      take: () => {
        this.#followPointer(point, isHit() ? target : null);
      },
    };
  }

  holds(controlId: string): boolean | undefined {
    const { focused, trap } = this.#state;
    return this.#taken.get(controlId)?.has(trap ?? this) && !!focused;
  }

  listenerChanged(entry: Registration): void {
    if (entry.hears && isFocusEntry(entry) && entry.listener.onFocusChanged) this.#watchers.add(entry);
    else this.#watchers.delete(entry);
    if (!isOnNode(entry)) return;
    if (entry.hears) pickerOf(this.#host).include?.(entry.node);
    this.#state.listenerChanged(entry);
    notePassword(this.#host, entry.listener);
    this.#mirror.listenerChanged(entry);
  }

  interrupt(): void {
    this.#repeat.stop();
    this.#navigator.ownDrag?.cancel();
  }

  layerChanged(): void {
    // A modal in a layer that is pushed again needs the focus again.
    if (this.#host.layer) {
      this.#mirror.connect();
      this.#state.refresh(true);
    } else {
      this.#state.set(null, 'code');
      this.#mirror.disconnect();
    }
  }

  dispose(): void {
    this.#mirror.disconnect();
  }

  #tick(seconds: number): void {
    this.#refresh();
    const held = this.#repeat.tick(seconds);
    if (held && (this.#host.layer?.isBlocked(held.source) || !this.#obey(held.direction, held.source)))
      this.#repeat.stop();
    this.#hidePassword();
    this.#mirror.tick();
  }

  /** The entry of a password may have started after the focused control got it as its value. */
  #hidePassword(): void {
    if (!this.#host.feedback?.isEnteringText) return;
    for (const entry of this.#state.stopsOn(this.#state.focused))
      if (notePassword(this.#host, entry.listener)) this.#mirror.listenerChanged(entry);
  }

  #refresh(): void {
    this.#navigator.ownDrag?.refresh();
    this.#state.refresh();
  }

  #takePress(command: FocusCommand, event: EventKeyboard | EventController): void {
    const { trap } = this.#state;
    if (!(event instanceof EventController)) {
      // While text is entered, arrows move the caret, and Space and Enter belong to the field.
      const isTyping = this.#wasTyping || this.#host.feedback?.isEnteringText;
      const leavesField = command === 'next' || command === 'previous' || command === 'back';
      if (isTyping && !leavesField) this.#state.explain('typing');
      else if (this.#obey(command, event)) event.stopPropagation();
    } else if (this.#repeat.continuesHold(event)) event.stopPropagation();
    else if (this.#repeat.isPress(event) && this.#obey(command, event)) {
      event.stopPropagation();
      if (isDirection(command)) this.#repeat.start({ direction: command, source: event });
    }
    if (event.handled) this.#taken.set(controlChangeOf(event)?.id, new WeakSet([trap ?? this]));
  }

  #obey(command: FocusCommand, event: EventKeyboard | EventController): boolean {
    if (!this.#navigator.enabled) {
      this.#state.explain('disabled');
      return false;
    }
    this.#refresh();
    const isNavigating = this.#navigator.drag ?? (this.#state.focused && !this.#state.cameFromPress);
    if (isNavigating || !this.#belongsToAction(event)) return this.#navigator.obey(command, event);
    this.#state.explain('action');
    return false;
  }

  /** Outside a modal, a button on the HUD must not take the arrows and Space from the game. */
  #belongsToAction(event: GameEvent): boolean {
    if (this.#state.trap ?? blocksKeys(this.#host)) return false;
    return focusGroupOf(this.#host).some(({ routes }) => routes.some((route) => route.wants?.(event)));
  }

  /** Focus goes to what was pressed or to its nearest focusable ancestor. */
  #followPointer(point: Point, target: SceneNode | null): void {
    const state = this.#state;
    const takesPress = (node: SceneNode): boolean =>
      node === target || focusEntriesOn(node).some(({ listener }) => makesStop(listener) || listener.modal);
    let node = pick(this.#host, point, takesPress)?.node ?? target;
    while (node && state.stopsOn(node).length === 0) node = node.$parent;
    if (node ?? !state.trap) state.set(node, 'pointer');
    else state.cameFromPress = true;
  }
}
