import type { Rect } from '../core/geometry.js';
import { pad } from '../picking/probe.js';
import { measure, rectOf, type Bounds } from '../scene/bounds.js';
import type { SceneSource } from './scene-source.js';
import { NOWHERE, unite } from './source-areas.js';

/** A group of up to this many children, such as a button, is checked as a whole. A larger one is always searched. */
const MAX_FOLDED = 8;
/** Checking such groups is recursive, so it stops at this depth. */
const MAX_DEPTH = 64;
/** Its box is not finite, which `pad` makes endless. */
const UNBOUNDED: Rect = { x: 0, y: 0, width: Infinity, height: Infinity };

/**
 * A box, in its parent's space, outside which neither an object nor its descendants can be hit. It refers to no object, so
 * the box of a removed one keeps nothing alive.
 */
export class ItemBox implements Bounds {
  // The fields that a search reads for every object come first, to share a cache line.
  id: number | undefined;
  transformVersion = NaN;
  stateVersion = NaN;
  childCount = 0;
  left = 0;
  right = 0;
  top = 0;
  bottom = 0;
  /** The same box in the object's own space. */
  rect = NOWHERE;
  /** Whether `rect` was made from the boxes of the children. */
  isFolded = false;
  /** The children's boxes, by their index when they were last checked. */
  children: (ItemBox | undefined)[] | null = null;
  /** Counts the changes of the box. */
  revision = 0;
  /** The sum of the children's revisions when `rect` was made. */
  childRevisions = 0;

  constructor(id: number | undefined) {
    this.id = id;
  }
}

/** Rules out most objects by their change counters and a cached box, which is far cheaper than an exact test. */
export class ItemBoxes<Item extends object> {
  readonly #source: SceneSource<Item>;
  readonly #report: (error: unknown) => void;
  readonly #byItem = new WeakMap<Item, ItemBox>();

  constructor(source: SceneSource<Item>, report: (error: unknown) => void) {
    this.#source = source;
    this.#report = report;
  }

  /** The index of the frontmost sibling before `end` whose box holds a point of the parent's space, or -1. */
  lastAt(parent: ItemBox, items: readonly Item[], end: number, x: number, y: number, depth: number): number {
    const boxes = listFor(parent, items.length);
    let index = Math.min(end, items.length);
    while (--index >= 0) {
      const item = items[index] as Item;
      const box = this.#boxAt(boxes, index, item);
      this.#check(box, item, depth);
      if (x >= box.left && x <= box.right && y >= box.top && y <= box.bottom) break;
    }
    return index;
  }

  #boxAt(boxes: (ItemBox | undefined)[], index: number, item: Item): ItemBox {
    const id = this.#source.idOf?.(item);
    const listed = boxes[index];
    if (listed !== undefined && id !== undefined && listed.id === id) return listed;
    let box = this.#byItem.get(item);
    if (!box) this.#byItem.set(item, (box = new ItemBox(id)));
    return (boxes[index] = box);
  }

  /** Brings a box up to date. */
  #check(box: ItemBox, item: Item, depth: number): void {
    const source = this.#source;
    try {
      const transformVersion = source.transformVersionOf?.(item) ?? NaN;
      const stateVersion = source.stateVersionOf?.(item) ?? NaN;
      const children = source.childrenOf(item);
      const folds = children.length > 0 && children.length <= MAX_FOLDED && depth < MAX_DEPTH;
      const childChanged = folds && this.#checkChildren(box, children, depth + 1);
      if (
        childChanged ||
        stateVersion !== box.stateVersion ||
        children.length !== box.childCount ||
        folds !== box.isFolded
      ) {
        box.rect = Number.isNaN(stateVersion) ? UNBOUNDED : this.#measure(box, item, children.length, folds);
        box.stateVersion = stateVersion;
        box.childCount = children.length;
        box.isFolded = folds;
      } else if (transformVersion === box.transformVersion) return;
      box.transformVersion = transformVersion;
      pad(measure(box.rect, source.transformOf(item), box));
    } catch (error) {
      // An object that cannot be read, as when its hit area throws, must not hold up the others.
      this.#report(error);
      box.left = box.stateVersion = NaN;
    }
    box.revision++;
  }

  /** Returns whether any child's box has changed. A child may have been checked elsewhere since, and then come back. */
  #checkChildren(parent: ItemBox, items: readonly Item[], depth: number): boolean {
    const boxes = listFor(parent, items.length);
    let changed = false;
    let revisions = 0;
    for (let index = 0; index < items.length; index++) {
      const item = items[index] as Item;
      const before = boxes[index];
      const box = this.#boxAt(boxes, index, item);
      this.#check(box, item, depth);
      changed ||= box !== before;
      revisions += box.revision;
    }
    changed ||= revisions !== parent.childRevisions;
    parent.childRevisions = revisions;
    return changed;
  }

  #measure(box: ItemBox, item: Item, childCount: number, folds: boolean): Rect {
    const { visible, area, clip } = this.#source.describe(item);
    if (!visible) return NOWHERE;
    const shape = clip ?? area;
    // A copy, because the shape's `contains` refers to the object.
    let rect: Rect | null = shape ? { x: shape.x, y: shape.y, width: shape.width, height: shape.height } : null;
    if (clip || childCount === 0) return rect ?? NOWHERE;
    if (!folds) return UNBOUNDED;
    for (const child of box.children ?? []) {
      if (child && child.rect !== NOWHERE && child.left <= child.right)
        rect = rect ? unite(rect, rectOf(child)) : rectOf(child);
    }
    return rect ?? NOWHERE;
  }
}

function listFor(parent: ItemBox, length: number): (ItemBox | undefined)[] {
  const boxes = (parent.children ??= []);
  while (boxes.length < length) boxes.push(undefined);
  if (boxes.length > length) boxes.length = length;
  return boxes;
}
