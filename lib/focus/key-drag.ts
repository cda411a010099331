import type { InputInit } from '../events/event-input.js';
import type { Pointer } from '../events/event-pointer.js';
import { acceptsDrop, DropTracker, isDropTarget, pointerOver } from '../gestures/drop-targets.js';
import { emit } from '../gestures/emit.js';
import { Grip } from '../gestures/grip.js';
import { usesButton, type PointerRegistration } from '../gestures/pointer-callbacks.js';
import type { Registration } from '../listeners/registration.js';
import { worldBoundsOf } from '../picking/node-area.js';
import { listHearing } from '../picking/node-listeners.js';
import { compareDrawOrder, isWithin } from '../scene/draw-order.js';
import type { SceneNode } from '../scene/scene-node.js';
import { worldOf } from '../scene/world-state.js';
import { nodeInDirection } from './arrow-search.js';
import { centreOf } from './boxes.js';
import { isDirection, type FocusMove } from './focus-keys.js';
import { focusGroupOf, isReachable, registryOf } from './focus-layers.js';
import { FocusState } from './focus-state.js';
import { reveal } from './reveal.js';

/** What keys and pads give pointer callbacks: a pointer at a node's centre. */
export function pointerAt(node: SceneNode, source: InputInit): Pointer {
  const pointerType = 'pad' in source ? 'controller' : 'keyboard';
  const point = centreOf(worldBoundsOf(node));
  return { id: -1, pointerType, hit: { node }, point, source, button: 'left', clickCount: 1 };
}

/** A node's pointer listeners that hear. */
export function pointerEntriesOn(node: SceneNode): PointerRegistration[] {
  return listHearing(node, 'pointer').filter(isPointerEntry);
}

function isPointerEntry(entry: Registration): entry is PointerRegistration {
  return entry.listener.type === 'pointer';
}

interface Target {
  readonly entry: PointerRegistration;
  /** The focus of the target's layer. */
  readonly state: FocusState;
}

/** A drag without a pointer. It jumps from one accepting target to the next, through the callbacks of a pointer's drag. */
export class KeyDrag {
  isOver = false;
  readonly #state: FocusState;
  readonly #owner: PointerRegistration;
  /** The modal that was open at the lift. */
  readonly #trap: SceneNode | null;
  readonly #drops: DropTracker;
  readonly #grip: Grip;
  #pointer: Pointer;

  /** A drag that has yet to start. Null unless the node itself can be dragged, and some target accepts it. */
  static of(state: FocusState, node: SceneNode, source: InputInit): KeyDrag | null {
    const owner = pointerEntriesOn(node).find(
      ({ listener }) => (listener.onDragStart ?? listener.onDrag ?? listener.onDragEnd) && usesButton(listener, 'left'),
    );
    const drag = owner && !owner.listener.$drags.size && new KeyDrag(state, owner, pointerAt(node, source));
    return drag && drag.#targets().length > 0 ? drag : null;
  }

  private constructor(state: FocusState, owner: PointerRegistration, pointer: Pointer) {
    this.#state = state;
    this.#owner = owner;
    this.#trap = state.trap;
    this.#drops = new DropTracker(owner.node);
    this.#grip = new Grip(owner.node, pointer.point);
    this.#pointer = { ...pointer, start: pointer.point };
  }

  get node(): SceneNode {
    return this.#owner.node;
  }

  start(): void {
    this.#owner.listener.$drags.add(this.cancel);
    emit(this.#owner, 'dragStart', this.#pointer, { dragged: this.node });
  }

  /** Tab goes round all the targets, and an arrow goes to the nearest that way. */
  move(move: FocusMove, source: InputInit): void {
    const targets = this.#targets();
    const current = this.#drops.target;
    let next: Target | undefined;
    if (isDirection(move)) {
      const found = nodeInDirection(current?.node ?? this.node, move, null, (scope, search) => {
        const inScope = targets.map(({ entry }) => entry.node).filter((node) => !scope || isInside(node, scope));
        const costs = inScope.map((node) => search.cost(node));
        const lowest = costs.reduce((a, b) => Math.min(a, b), Infinity);
        return lowest < Infinity ? inScope[costs.indexOf(lowest)] : null;
      });
      next = targets.find(({ entry }) => entry.node === found);
    } else {
      const index = targets.findIndex(({ entry }) => entry === current);
      next = move === 'next' ? targets[(index + 1) % targets.length] : targets.at(Math.max(index, 0) - 1);
    }
    if (next) this.#goTo(next, source);
  }

  /** Goes to a node, if it is a target that accepts. Returns whether it is. */
  moveTo(node: SceneNode, source: InputInit): boolean {
    const target = this.#targets().find(({ entry }) => entry.node === node);
    if (target && target.entry !== this.#drops.target) this.#goTo(target, source);
    return !!target;
  }

  /** Over no target, or over one that no longer accepts, this cancels. */
  drop(source: InputInit): void {
    this.#pointer = { ...this.#pointer, source };
    this.#end(!this.#targets().some(({ entry }) => entry === this.#drops.target));
  }

  readonly cancel = (): void => {
    this.#end(true);
  };

  /** Follows what the game has done since the last key. */
  refresh(): void {
    const { target } = this.#drops;
    if (!this.#owner.hears || this.#state.trap !== this.#trap || !isReachable(this.#state.host)) this.cancel();
    else if (target && !(target.hears && worldOf(target.node).visible)) this.#drops.moveTo(null, this.#pointer, false);
  }

  /** The targets that accept the node: the top layer's first, and each layer's in draw order. */
  #targets(): Target[] {
    const { node: dragged, listener } = this.#owner;
    const trap = this.#trap;
    return (trap ? [this.#state.host] : focusGroupOf(this.#state.host)).flatMap((host) => {
      const accepts = (entry: PointerRegistration): boolean => {
        const { node } = entry;
        if (!entry.hears || !isDropTarget(entry.listener) || !worldOf(node).visible) return false;
        if (isInside(node, dragged) || (trap && !isInside(node, trap))) return false;
        const over = { ...this.#pointer, hit: { node }, point: centreOf(worldBoundsOf(node)) };
        return acceptsDrop(host, entry, over, dragged);
      };
      const entries = host.enabled ? registryOf(host).list(listener.listenerID) : [];
      return entries
        .filter(isPointerEntry)
        .filter(accepts)
        .sort((a, b) => compareDrawOrder(a.node, b.node) || a.serial - b.serial)
        .filter((entry, index, all) => entry.node !== all[index - 1]?.node)
        .map((entry) => ({ entry, state: FocusState.of(host) }));
    });
  }

  #goTo({ entry, state }: Target, source: InputInit): void {
    const { node } = entry;
    if (state.stopsOn(node).length > 0) state.set(node, 'keys');
    else reveal(state.host, node);
    if (this.isOver) return;
    const { point } = pointerAt(node, source);
    const pointer = (this.#pointer = { ...this.#pointer, point, source });
    this.#grip.step(point, (from) => emit(this.#owner, 'drag', pointer, { from, dragged: this.node }));
    this.#drops.moveTo(entry, pointerOver(pointer, { node }), true);
  }

  #end(cancelled: boolean): void {
    if (this.isOver) return;
    this.isOver = true;
    this.#owner.listener.$drags.delete(this.cancel);
    this.#state.host.batch(() => {
      const over = pointerOver(this.#pointer, { node: this.#drops.target?.node ?? this.node });
      const before = this.#state.group.map((state) => state.focused);
      this.#drops.end(this.#owner, this.#pointer, over, { cancelled });
      // A callback may have chosen where the focus goes.
      if (this.#state.group.every(({ focused }) => !focused || before.includes(focused))) this.#refocus();
    });
  }

  #refocus(): void {
    if (this.#state.stopsOn(this.node).length > 0) this.#state.set(this.node, 'code');
  }
}

function isInside(node: SceneNode, root: SceneNode): boolean {
  return node.$scene === root.$scene && isWithin(node, root);
}
