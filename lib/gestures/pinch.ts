import { distance, type Point } from '../core/geometry.js';
import type { ArenaEntry, Gesture, Press } from './arena.js';
import { emit } from './emit.js';
import { wantsPinch } from './pointer-callbacks.js';

/** A pinch forms when a second finger lands. Further fingers join it, and stand by for when one of the first two lifts. */
export function recognizePinch(entry: ArenaEntry, press: Press): Gesture | null {
  const isPinch = ({ gesture }: ArenaEntry): boolean => gesture instanceof Pinch;
  if (!wantsPinch(entry.owner.listener) || press.pointerType === 'mouse' || press.arena.entries.some(isPinch))
    return null;
  const fingers = press.others().filter((other) => other.pointerType !== 'mouse');
  const known = fingers.flatMap(({ arena }) => arena.entries).find((it) => isPinch(it) && it.owner === entry.owner);
  if (known) {
    (known.gesture as Pinch).add(press);
    return null;
  }
  const partner = fingers.find((other) => !other.arena.entries.some(isPinch) && entry.canJoin(other));
  if (!partner) return null;
  entry.join(partner);
  return new Pinch(entry, partner, press);
}

class Pinch implements Gesture {
  readonly name = 'pinch';
  #state: 'possible' | 'pinching' = 'possible';
  readonly #entry: ArenaEntry;
  /** The two fingers that are measured. */
  #pair: [Press, Press];
  /** Where they were when the pinch formed, and at its latest step. */
  #first: [Point, Point];
  #last: [Point, Point];
  #rotation = 0;

  constructor(entry: ArenaEntry, a: Press, b: Press) {
    this.#entry = entry;
    this.#pair = [a, b];
    this.#first = this.#last = [a.point, b.point];
  }

  add(press: Press): void {
    const hasWon = this.#pair[0].arena.winner === this.#entry;
    this.#entry.join(press);
    if (hasWon) this.#entry.accept();
  }

  moved(press: Press): void {
    const [a, b] = this.#pair;
    if (a.point === this.#last[0] && b.point === this.#last[1]) return;
    if (this.#state === 'possible') {
      const travel = Math.max(distance(a.point, this.#first[0]), distance(b.point, this.#first[1]));
      if (Math.max(travel, this.#spread) <= press.settings.slop || !this.#entry.accept()) return;
      this.#state = 'pinching';
      emit(this.#entry.owner, 'pinchStart', press, { point: centreOf(...this.#first) });
    }
    this.#step(press);
  }

  released(press: Press): void {
    const [a, b] = this.#pair;
    // A pinch that was too small to report is no click either. Two taps on two buttons are not a pinch.
    const wasMeant = a.hit.node === b.hit.node || this.#spread > press.settings.slop / 4;
    const mayClick = this.#entry.presses.every(({ arena }) => !arena.winner);
    if (wasMeant && mayClick) this.#entry.accept();
    this.#drop(press, press.$isBlocked());
  }

  cancelled(press: Press): void {
    this.#drop(press, true);
  }

  /** How much the distance between the fingers has changed. */
  get #spread(): number {
    return Math.abs(distance(this.#pair[0].point, this.#pair[1].point) - distance(...this.#first));
  }

  #step(press: Press): void {
    if (this.#state !== 'pinching' || !this.#entry.owner.hears) return;
    const last = this.#last;
    const now = (this.#last = [this.#pair[0].point, this.#pair[1].point]);
    const turn = angleOf(...now) - angleOf(...last);
    this.#rotation += turn - 2 * Math.PI * Math.round(turn / (2 * Math.PI));
    const deltaScale = spanOf(...now) / spanOf(...last);
    emit(this.#entry.owner, 'pinch', press, { ...this.#totals, from: centreOf(...last), deltaScale });
  }

  get #totals(): { point: Point; scale: number; rotation: number } {
    const scale = spanOf(...this.#last) / spanOf(...this.#first);
    return { point: centreOf(...this.#last), scale, rotation: this.#rotation };
  }

  /** The fingers that stay go on from where they are now, as a new pinch or as a drag. */
  #drop(press: Press, cancelled: boolean): void {
    this.#entry.giveUp(press);
    if (!this.#pair.includes(press)) return;
    const totals = this.#state === 'pinching' && this.#totals;
    const [a, b] = this.#entry.presses;
    this.#state = 'possible';
    if (a && b) {
      this.#pair = [a, b];
      this.#first = this.#last = [a.point, b.point];
      this.#rotation = 0;
    } else this.#entry.handBack();
    if (totals) emit(this.#entry.owner, 'pinchEnd', press, { ...totals, cancelled });
  }
}

/** Never 0, so that scales stay finite when two fingers meet. */
function spanOf(a: Point, b: Point): number {
  return Math.max(distance(a, b), 1);
}

function angleOf(a: Point, b: Point): number {
  return Math.atan2(b.y - a.y, b.x - a.x);
}

function centreOf(a: Point, b: Point): Point {
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
}
