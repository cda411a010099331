import type { Matrix } from '../core/geometry.js';
import type { HitShape } from '../scene/hit-shape.js';

/** What input needs to know of one of a renderer's objects. Nothing in it is inherited from ancestors. */
export interface ItemState {
  /** From the object's space to its parent's. Any affine matrix will do. */
  readonly transform: Matrix;
  /** False keeps the object and its descendants from being hit or focused. */
  readonly visible: boolean;
  /** What the object itself covers, in its own space. A mere group has none. */
  readonly area?: HitShape | null;
  /** Outside this, neither the object nor its descendants can be hit. */
  readonly clip?: HitShape | null;
}

/** How a `SceneMirror` reads a renderer's tree. Implement it to use another renderer. */
export interface SceneSource<Item extends object> {
  parentOf(item: Item): Item | null;
  /** Back to front. All are drawn above their parent. */
  childrenOf(item: Item): readonly Item[];
  /** Never asked about a destroyed object. */
  describe(item: Item): ItemState;
  isDestroyed(item: Item): boolean;
  /**
   * Calls back after the object gains, loses or changes its parent, and after it is destroyed.
   * @returns A function that stops the calls.
   */
  watch(item: Item, changed: () => void): () => void;
  /**
   * An integer that changes whenever `describe` would answer differently, or NaN where that cannot be told. Without it,
   * every mirrored object is described once a frame.
   */
  versionOf?(item: Item): number;
  /** For error messages and traces. */
  nameOf?(item: Item): string;
}
