import type { Point, Rect } from '../../core/geometry.js';
import { pad } from '../../picking/probe.js';
import { measure, rectOf } from '../../scene/bounds.js';
import type { BoundsSource, SceneSource } from './scene-source.js';
import { NOWHERE, unite } from './source-areas.js';

// A small group, such as a button, gets one box round all its descendants. A wider or deeper one is always searched.
const MAX_CHILDREN = 8;
const MAX_DEPTH = 3;
const UNBOUNDED: Rect = { x: 0, y: 0, width: Infinity, height: Infinity };

// The numbers that are kept for each child. They lie in one flat array, because a search is bound by memory.
const CONTENTS_VERSION = 0;
const TRANSFORM_VERSION = 1;
/** Left, right, top and bottom, in the parent's space. */
const BOX = 2;
/** X, y, width and height, in the child's own space. */
const RECT = 6;
const STRIDE = 10;

/**
 * Rules out most objects by their change counters and a cached box, which is far cheaper than an exact test. A box ignores
 * visibility and masks, which can only take hits away. The cache refers to no object, so it keeps no removed child alive.
 */
export class BoxCache<Item extends object> {
  readonly #source: SceneSource<Item>;
  readonly #bounds: BoundsSource<Item>;
  readonly #byParent = new WeakMap<Item, Float64Array>();
  // Reused, so that a search among moving objects makes no garbage.
  readonly #rect = { x: NaN, y: NaN, width: NaN, height: NaN };
  readonly #box = { left: NaN, top: NaN, right: NaN, bottom: NaN };

  constructor(source: SceneSource<Item>) {
    this.#source = source;
    this.#bounds = source.bounds ?? boundsFromState(source);
  }

  /** The index of the frontmost of these children before `end` whose box holds a point of the parent's space, or -1. */
  lastAt(parent: Item, children: readonly Item[], end: number, { x, y }: Point): number {
    let index = Math.min(end, children.length) - 1;
    if (index < 0) return -1;
    const source = this.#source;
    const numbers = this.#numbersFor(parent, children.length);
    try {
      for (; index >= 0; index--) {
        const item = children[index] as Item;
        const at = index * STRIDE;
        const contents = this.#contentsVersionOf(item, MAX_DEPTH);
        const transform = source.transformVersionOf?.(item) ?? NaN;
        if (contents !== numbers[at + CONTENTS_VERSION]) this.#measure(numbers, at, item, contents);
        if (transform !== numbers[at + TRANSFORM_VERSION]) this.#place(numbers, at, item, transform);
        const isBeside = x < (numbers[at + BOX] as number) || x > (numbers[at + BOX + 1] as number);
        const isAboveOrBelow = y < (numbers[at + BOX + 2] as number) || y > (numbers[at + BOX + 3] as number);
        if (!isBeside && !isAboveOrBelow) break;
      }
    } catch {
      // An object that cannot be read is left to the exact test, which reports the error.
    }
    return index;
  }

  #numbersFor(parent: Item, count: number): Float64Array {
    const known = this.#byParent.get(parent);
    if (known && known.length >= count * STRIDE) return known;
    const numbers = new Float64Array(Math.ceil(count * 1.25) * STRIDE).fill(NaN);
    if (known) numbers.set(known);
    this.#byParent.set(parent, numbers);
    return numbers;
  }

  /** Changes whenever `#rectOf` may, and differs between objects. Infinity for a group that is too large to have a box. */
  #contentsVersionOf(item: Item, depth: number): number {
    const version = this.#bounds.versionOf(item);
    if (this.#bounds.clips(item)) return version;
    const children = this.#source.childrenOf(item);
    return children.length === 0 ? version : this.#groupVersionOf(children, depth, version);
  }

  #groupVersionOf(children: readonly Item[], depth: number, version: number): number {
    if (children.length > MAX_CHILDREN || depth === 0) return Infinity;
    for (const child of children) {
      const transform = this.#source.transformVersionOf?.(child) ?? NaN;
      // Irrational weights keep changes to different objects from cancelling out.
      version = version * Math.LOG2E + this.#contentsVersionOf(child, depth - 1) + transform * Math.SQRT1_2;
    }
    return version;
  }

  /** What an object and its descendants cover, in its own space. */
  #rectOf(item: Item): Rect | null {
    let rect = this.#bounds.rectOf(item);
    if (this.#bounds.clips(item)) return rect;
    for (const child of this.#source.childrenOf(item)) {
      const inner = this.#rectOf(child);
      const box = inner && rectOf(measure(inner, this.#source.transformOf(child)));
      rect = rect && box ? unite(rect, box) : (rect ?? box);
    }
    return rect;
  }

  #measure(numbers: Float64Array, at: number, item: Item, version: number): void {
    const { x, y, width, height } = Number.isFinite(version) ? (this.#rectOf(item) ?? NOWHERE) : UNBOUNDED;
    numbers[at + CONTENTS_VERSION] = version;
    numbers[at + TRANSFORM_VERSION] = NaN;
    numbers[at + RECT] = x;
    numbers[at + RECT + 1] = y;
    numbers[at + RECT + 2] = width;
    numbers[at + RECT + 3] = height;
  }

  #place(numbers: Float64Array, at: number, item: Item, version: number): void {
    const rect = this.#rect;
    rect.x = numbers[at + RECT] as number;
    rect.y = numbers[at + RECT + 1] as number;
    rect.width = numbers[at + RECT + 2] as number;
    rect.height = numbers[at + RECT + 3] as number;
    const box = pad(measure(rect, this.#source.transformOf(item), this.#box));
    numbers[at + TRANSFORM_VERSION] = version;
    numbers[at + BOX] = box.left;
    numbers[at + BOX + 1] = box.right;
    numbers[at + BOX + 2] = box.top;
    numbers[at + BOX + 3] = box.bottom;
  }
}

/** For a source that has no short cuts of its own. */
function boundsFromState<Item extends object>(source: SceneSource<Item>): BoundsSource<Item> {
  const ids = new WeakMap<Item, number>();
  let lastId = 0;
  return {
    clips: () => false,
    rectOf: (item) => source.describe(item).area ?? null,
    versionOf(item) {
      let id = ids.get(item);
      if (id === undefined) ids.set(item, (id = ++lastId));
      return id * Math.PI + (source.stateVersionOf?.(item) ?? NaN);
    },
  };
}
