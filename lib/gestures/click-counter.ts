import { distance, type Point } from '../core/geometry.js';
import type { SceneNode } from '../scene/scene-node.js';
import { secondsBetween, type Moment } from './moment.js';
import type { GestureSettings } from './settings.js';

/** What decides whether a press follows on from a click. */
export interface CountedPress {
  readonly hit: { readonly node: SceneNode };
  readonly pointerType: string;
  readonly button: string;
  readonly start: Point;
  readonly began: Moment;
  /** How many presses there had been anywhere in the game, this one included. */
  readonly serial: number;
  readonly clickCount: number;
  readonly settings: GestureSettings;
}

/** Counts consecutive clicks of one pointer on one node. Any other press in between breaks the run, by its serial. */
export class ClickCounter {
  /** The latest press that ended as a click, with no other pointer down. */
  last: CountedPress | null = null;

  /** The count that a press will have if it ends as a click. */
  countOf(press: CountedPress): number {
    const { last } = this;
    const follows =
      last?.serial === press.serial - 1 &&
      last.hit.node === press.hit.node &&
      last.pointerType === press.pointerType &&
      last.button === press.button &&
      secondsBetween(last.began, press.began) <= press.settings.doubleClickSeconds + 1e-6 &&
      distance(last.start, press.start) <= press.settings.doubleClickDistance;
    return follows ? last.clickCount + 1 : 1;
  }
}
