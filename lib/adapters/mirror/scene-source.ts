import type { Matrix, Rect } from '../../core/geometry.js';
import type { HitShape } from '../../scene/hit-shape.js';

/** Where one of a renderer's objects can be hit. Nothing in it is inherited from ancestors. */
export interface ItemState {
  /** False keeps the object and its descendants from being hit or focused. */
  readonly visible: boolean;
  /** What the object itself covers, in its own space. A mere group has none. */
  readonly area?: HitShape | null;
  /** Outside this, neither the object nor its descendants can be hit. */
  readonly clip?: HitShape | null;
}

/** The questions that a hit test asks about every object. */
export interface BoundsSource<Item extends object> {
  /** A rectangle round the object's `area`. */
  rectOf(item: Item): Rect | null;
  /** Whether that rectangle clips the descendants, which then need not be read. */
  clips(item: Item): boolean;
  /** A number that changes whenever either would answer differently, and that no other object has. */
  versionOf(item: Item): number;
}

/** How a `SceneMirror` reads a renderer's tree. Implement it to use another renderer. */
export interface SceneSource<Item extends object> {
  parentOf(item: Item): Item | null;
  /** Back to front. All are drawn above their parent. */
  childrenOf(item: Item): readonly Item[];
  /** From the object's space to its parent's. Any affine matrix will do. It is read at once, so you may reuse it. */
  transformOf(item: Item): Matrix;
  describe(item: Item): ItemState;
  isDestroyed(item: Item): boolean;
  /**
   * Calls back after the object gains, loses or changes its parent, and after it is destroyed.
   * @returns A function that stops the calls.
   */
  watch(item: Item, changed: () => void): () => void;
  /** Calls back with each child that the object gains or loses. It is a fallback, for where a game can undo `watch`. */
  watchChildren?(item: Item, changed: (child: Item) => void): () => void;
  /** A number that changes whenever `transformOf` would answer differently. Without it, each search asks that again. */
  transformVersionOf?(item: Item): number;
  /** The same for `describe`. NaN says that it cannot be told for this object. */
  stateVersionOf?(item: Item): number;
  /** For a renderer that can rule an object out of a hit test more quickly than by `describe`. */
  readonly bounds?: BoundsSource<Item>;
  /** For error messages and traces. */
  nameOf?(item: Item): string;
}
