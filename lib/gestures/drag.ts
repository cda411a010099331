import { distance, type Point } from '../core/geometry.js';
import type { ArenaEntry, Gesture, Press } from './arena.js';
import { emit } from './emit.js';
import { Grip } from './grip.js';
import { usesButton } from './pointer-callbacks.js';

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
  /** The press's seconds when the drag started. */
  #startedAt = 0;

  constructor(entry: ArenaEntry, press: Press) {
    this.#entry = entry;
    this.#press = press;
    this.#origin = press.point;
    this.#grip = new Grip(entry.owner.node, press.point);
  }

  moved(): void {
    if (this.#state === 'possible' && this.#isDue() && this.#entry.accept()) {
      this.#state = 'dragging';
      this.#startedAt = this.#press.seconds;
      emit(this.#entry.owner, 'dragStart', this.#press);
    }
    this.#step();
  }

  /** The scene may have moved under a resting pointer. */
  ticked(): void {
    if (this.#state !== 'dragging' || distance(this.#grip.spot, this.#press.point) <= STILL) return;
    if (!this.#press.$isBlocked()) this.#step();
  }

  released(): void {
    // A release can be somewhere that no move reported.
    this.ticked();
    this.#end(this.#press.$isBlocked());
  }

  cancelled(): void {
    this.#end(true);
  }

  /** A node's own pinch always takes over. An ancestor's does if the drag has only just begun. */
  yieldsTo(rival: ArenaEntry): boolean {
    const { seconds, point, settings } = this.#press;
    const isNew = seconds - this.#startedAt <= settings.pinchGraceSeconds;
    const isShort = distance(this.#origin, point) <= this.#threshold + settings.pinchGraceDistance;
    return rival.owner.node === this.#entry.owner.node || (isNew && isShort);
  }

  get #threshold(): number {
    return this.#entry.owner.listener.dragThreshold ?? this.#press.settings.slop;
  }

  /** The press goes to the innermost drag that fits its direction, unless a gesture of several fingers may be coming. */
  #isDue(): boolean {
    const { arena, point } = this.#press;
    const first = arena.entries.find(
      ({ gesture, presses }) => presses.length > 1 || (gesture instanceof Drag && gesture.#fitsDirection()),
    );
    return first === this.#entry && distance(this.#origin, point) > this.#threshold;
  }

  #fitsDirection(): boolean {
    const { x, y } = this.#press.point;
    const isSideways = Math.abs(x - this.#origin.x) > Math.abs(y - this.#origin.y);
    return this.#entry.owner.listener.dragAxis !== (isSideways ? 'y' : 'x');
  }

  #step(): void {
    const { owner } = this.#entry;
    const press = this.#press;
    const { point } = press;
    if (this.#state !== 'dragging' || !owner.hears) return;
    // Fingers that drag one node together share the movement, so that the node follows their middle.
    const isSharing = ({ arena: { winner } }: Press): boolean =>
      winner?.owner === owner && winner.gesture instanceof Drag;
    const fingers = 1 + press.others().filter(isSharing).length;
    this.#grip.step(point, (spot) => {
      const shared = { x: point.x + (spot.x - point.x) / fingers, y: point.y + (spot.y - point.y) / fingers };
      emit(owner, 'drag', press, { from: fingers > 1 ? shared : spot });
    });
  }

  #end(cancelled: boolean): void {
    const wasDragging = this.#state === 'dragging';
    this.#state = 'ended';
    if (wasDragging) emit(this.#entry.owner, 'dragEnd', this.#press, { cancelled });
  }
}
