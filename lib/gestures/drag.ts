import { distance, type Point } from '../core/geometry.js';
import type { Pointer } from '../events/event-pointer.js';
import type { ArenaEntry, Gesture, Press } from './arena.js';
import { DropTracker, findDropTarget, pointerOver, type DropSearch } from './drop-targets.js';
import { emit } from './emit.js';
import { Grip } from './grip.js';
import { usesButton } from './pointer-callbacks.js';
import { VelocityTracker } from './velocity.js';

/** Less movement than this, in pixels, is rounding. */
const STILL = 1e-6;

export function recognizeDrag(entry: ArenaEntry, press: Press): Gesture | null {
  const { listener } = entry.owner;
  const wantsDrag = listener.onDragStart ?? listener.onDrag ?? listener.onDragEnd;
  return wantsDrag && usesButton(listener, press.button) ? new Drag(entry, press) : null;
}

class Drag implements Gesture {
  readonly name = 'drag';
  #state: 'possible' | 'dragging' | 'ended' = 'possible';
  readonly #entry: ArenaEntry;
  readonly #press: Press;
  readonly #origin: Point;
  readonly #grip: Grip;
  readonly #velocity: VelocityTracker;
  readonly #drops: DropTracker;
  #search: DropSearch | null = null;
  /** Where the hit's own spot was after the latest step, if its picker can tell. */
  #hitSpot: Point | null | undefined;
  /** The press's seconds when the drag started. */
  #startedAt = 0;

  constructor(entry: ArenaEntry, press: Press) {
    this.#entry = entry;
    this.#press = press;
    this.#origin = press.point;
    this.#grip = new Grip(entry.owner.node, press.point);
    this.#drops = new DropTracker(entry.owner.node);
    this.#velocity = new VelocityTracker(press.settings.restSeconds);
    this.#velocity.add(press.point, this.#time);
  }

  moved(): void {
    this.#velocity.add(this.#press.point, this.#time);
    this.#startIfDue();
    this.#step(this.#time);
    this.#findTarget(true);
  }

  /** A hold may be long enough by now, and the scene may have moved under a resting pointer. */
  ticked(): void {
    if (this.#state !== 'dragging' && this.#entry.owner.listener.dragAfter === undefined) return;
    if (this.#press.$isBlocked()) {
      this.#drops.moveTo(null, this.#press, false);
      return;
    }
    this.#startIfDue();
    if (this.#isBehind()) this.#step(Infinity);
    this.#findTarget(false);
  }

  /** A camera that moved in this frame's update would otherwise leave the node a frame behind its pointer. */
  $beforeRender(): void {
    if (this.#isBehind()) this.ticked();
  }

  released(): void {
    if (this.#state !== 'dragging') return;
    const isBlocked = this.#press.$isBlocked();
    // A release can be somewhere that no move reported.
    if (!isBlocked && this.#isBehind()) this.#step(this.#time);
    if (!isBlocked) this.#findTarget(false);
    const search = this.#search;
    if (search && !search.target && !isBlocked && this.#entry.presses.length > 0)
      for (const observer of this.#press.$host.observers)
        observer.dropRefused?.(search.hit?.node ?? null, search.refusers);
    this.#end(isBlocked || !this.#entry.owner.hears);
  }

  readonly cancelled = (): void => {
    this.#end(true);
  };

  /** A node's own pinch always takes over. An ancestor's does if the drag has only just begun. */
  yieldsTo(rival: ArenaEntry): boolean {
    const { seconds, point, settings } = this.#press;
    const isNew = seconds - this.#startedAt <= settings.pinchGraceSeconds;
    const isShort = distance(this.#origin, point) <= this.#threshold + settings.pinchGraceDistance;
    return this.#state === 'dragging' && (rival.owner.node === this.#entry.owner.node || (isNew && isShort));
  }

  get #threshold(): number {
    return this.#entry.owner.listener.dragThreshold ?? this.#press.settings.slop;
  }

  /** Events have finer times than frames, if they have any. */
  get #time(): number {
    return this.#press.source.time || this.#press.seconds;
  }

  /** The press goes to the innermost drag that fits it, unless a gesture of several fingers may be coming. */
  #startIfDue(): void {
    if (this.#state !== 'possible') return;
    const entry = this.#entry;
    const press = this.#press;
    const { listener, node } = entry.owner;
    const hasMoved = distance(this.#origin, press.point) > this.#threshold;
    const needsHold = listener.dragAfter !== undefined;
    // A hold does not wait for the drags that have yet to see a move.
    const first = press.arena.entries.find(
      ({ gesture, presses }) =>
        presses.length > 1 || (gesture instanceof Drag && (!needsHold || gesture === this) && gesture.#fits()),
    );
    if (first !== entry || !(hasMoved || needsHold)) {
      if (hasMoved && needsHold) entry.giveUp();
    } else if (entry.accept()) {
      this.#state = 'dragging';
      this.#startedAt = press.seconds;
      listener.$drags.add(this.cancelled);
      emit(entry.owner, 'dragStart', press, { dragged: node, velocity: this.#velocity.velocityAt(this.#time) });
    }
  }

  #fits(): boolean {
    const { dragAfter, dragAxis } = this.#entry.owner.listener;
    const { point, seconds } = this.#press;
    const isSideways = Math.abs(point.x - this.#origin.x) > Math.abs(point.y - this.#origin.y);
    if (dragAfter === undefined) return dragAxis !== (isSideways ? 'y' : 'x');
    return seconds >= dragAfter && this.#press.$isOnTarget();
  }

  #isBehind(): boolean {
    if (this.#state !== 'dragging') return false;
    const { hit, point } = this.#press;
    const hitSpot = hit.locate?.();
    return (
      distance(this.#grip.spot, point) > STILL || (!!hitSpot && distance((this.#hitSpot ??= hitSpot), hitSpot) > STILL)
    );
  }

  #findTarget(hasMoved: boolean): void {
    const { node, hears } = this.#entry.owner;
    if (this.#state !== 'dragging' || !hears) return;
    this.#search = findDropTarget(this.#press, node, this.#grip.follower ?? node);
    this.#drops.moveTo(this.#search.target, this.#over, hasMoved);
  }

  /** The press, as the node beneath the drag sees it. */
  get #over(): Pointer {
    return pointerOver(this.#press, this.#search?.hit ?? this.#press.hit);
  }

  /** `time` is Infinity for a step that the scene caused, which has no velocity. */
  #step(time: number): void {
    const { owner } = this.#entry;
    const press = this.#press;
    const { point } = press;
    if (this.#state !== 'dragging' || !owner.hears) return;
    // Fingers that drag one node together share the movement, so that the node follows their middle.
    const isSharing = ({ arena: { winner } }: Press): boolean =>
      winner?.owner === owner && winner.gesture instanceof Drag && winner.gesture.#state === 'dragging';
    const fingers = 1 + press.others().filter(isSharing).length;
    this.#grip.step(point, (spot) => {
      const shared = { x: point.x + (spot.x - point.x) / fingers, y: point.y + (spot.y - point.y) / fingers };
      emit(owner, 'drag', press, {
        from: fingers > 1 ? shared : spot,
        dragged: owner.node,
        velocity: this.#velocity.velocityAt(time),
      });
    });
    this.#hitSpot = press.hit.locate?.();
  }

  #end(cancelled: boolean): void {
    const wasDragging = this.#state === 'dragging';
    this.#state = 'ended';
    if (!wasDragging) return;
    const { owner } = this.#entry;
    owner.listener.$drags.delete(this.cancelled);
    this.#entry.giveUp();
    const velocity = this.#velocity.velocityAt(cancelled ? Infinity : this.#time);
    this.#drops.end(owner, this.#press, this.#over, { cancelled, velocity });
  }
}
