import { distance } from '../core/geometry.js';
import type { Press } from './arena.js';
import { bubble } from './emit.js';
import { secondsBetween, type Moment } from './moment.js';
import type { PointerRegistration } from './pointer-callbacks.js';

type TimedPress = Press & { readonly began: Moment };

/** Counts consecutive clicks of one pointer on one node, and holds back the clicks that may yet become double ones. */
export class ClickCounter {
  /** The latest click that another may follow. It is on several nodes if some of them let it through. */
  #last: TimedPress[] = [];
  /** The listeners with `onDoubleClick` that have yet to hear each click. */
  readonly #waiting = new Map<Press, PointerRegistration[]>();

  /** The count that a press will have if it ends as a click. Any other press in between shows in the serials. */
  countOf(press: TimedPress): number {
    const { serial, hit, pointerType, button, began, start, settings } = press;
    const last = this.#last.find((click) => click.hit.node === hit.node);
    const follows =
      last?.serial === serial - 1 &&
      last.pointerType === pointerType &&
      last.button === button &&
      secondsBetween(last.began, began) <= settings.doubleClickSeconds + 1e-6 &&
      distance(last.start, start) <= settings.doubleClickDistance;
    return follows ? last.clickCount + 1 : 1;
  }

  /** A press has ended as a click. If it is the second of a pair, the first is not delivered. */
  count(press: TimedPress, mayBeFollowed: boolean): void {
    this.#last = this.#last.filter(({ serial }) => serial === press.serial);
    if (mayBeFollowed) this.#last.push(press);
    for (const first of press.clickCount % 2 === 0 ? this.#waiting.keys() : [])
      if (first.hit.node === press.hit.node) this.#waiting.delete(first);
  }

  wait(press: Press, registration: PointerRegistration): void {
    this.#waiting.set(press, [...(this.#waiting.get(press) ?? []), registration]);
  }

  /**
   * Delivers the clicks that can no longer become double ones.
   * @param pressCount - How many presses there have been in the game.
   * @param down - The presses that are down.
   */
  deliverDue(pressCount: number, down: readonly { readonly latest: Press }[]): void {
    if (this.#waiting.size === 0) return;
    for (const [first, path] of this.#waiting) {
      const isOpen = first.serial === pressCount && first.seconds <= first.settings.doubleClickSeconds + 1e-6;
      const hasSecond = down.some(({ latest }) => latest.clickCount % 2 === 0 && !latest.arena.winner);
      if (isOpen || hasSecond) continue;
      this.#waiting.delete(first);
      if (!first.$isBlocked()) bubble(path, 'click', first);
    }
  }

  /** Forgets the clicks on one node, or on all. */
  forget(node?: object): void {
    const stays = ({ hit }: Press): boolean => !!node && hit.node !== node;
    if (!this.#last.every(stays)) this.#last = this.#last.filter(stays);
    if (!node) this.#waiting.clear();
  }
}
