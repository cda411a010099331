import { untransformPoint, type Point } from '../../core/geometry.js';
import { firstHearing } from '../../picking/node-listeners.js';
import type { HitShape } from '../../scene/hit-shape.js';
import type { SceneNode } from '../../scene/scene-node.js';
import { BoxCache } from './box-cache.js';
import type { LinkTree } from './link-tree.js';
import type { Link } from './link.js';
import type { ItemState } from './scene-source.js';
import { shapeHolds } from './source-areas.js';

/** Where an object has this many times more children than mirrored ones, listing those is cheaper than passing all. */
const SPARSE = 16;

/** An object whose children are being searched, from front to back. */
interface Level<Item extends object> {
  readonly outer: Level<Item> | null;
  readonly item: Item;
  readonly link: Link<Item> | undefined;
  /** In the object's space. */
  readonly point: Point;
  readonly area: HitShape | null | undefined;
  readonly items: readonly Item[];
  /** The nearest link, from this object up, whose node may be hit. */
  readonly owner: Link<Item> | null;
  /** Whether the owner, or an ancestor that may be hit, has a pointer listener that hears. */
  readonly listens: boolean;
  /** Whether the object is the owner's decoration: no object from it up to the owner has been given a node. */
  readonly decorates: boolean;
  /** The children from this index on have been searched. */
  searched: number;
  /** A descendant covers the point, but its node may not be hit. So what is beneath it still may, and failing that the owner. */
  isCovered: boolean;
}

/** Finds the frontmost node at a point by searching the renderer's own tree, as it is now. */
export class TreeSearch<Item extends object> {
  readonly #tree: LinkTree<Item>;
  readonly #cache: BoxCache<Item>;

  constructor(tree: LinkTree<Item>) {
    this.#tree = tree;
    this.#cache = new BoxCache(tree.source);
  }

  topmostAt(point: Point, accepts: (node: SceneNode) => boolean): Link<Item> | null {
    const { root } = this.#tree;
    if (!root.node.isRunning || this.#tree.source.isDestroyed(root.item)) return null;
    let level = this.#enter(root.item, null, point, accepts);
    while (level) {
      const { item, items, point, outer, owner } = level;
      const index = this.#cache.lastAt(item, items, level.searched, point);
      level.searched = index;
      if (index >= 0) {
        level = this.#enter(items[index] as Item, level, point, accepts) ?? level;
        continue;
      }
      const isInside = !!owner && this.#holds(level.area, point);
      if (isInside && level.decorates && level.listens) return owner;
      if (isInside || level.isCovered) {
        if (owner === level.link) return owner;
        if (outer) outer.isCovered = true;
      }
      level = outer;
    }
    return null;
  }

  /** Null if neither the object nor its descendants can be hit at this point of its parent's space. */
  #enter(
    item: Item,
    outer: Level<Item> | null,
    { x, y }: Point,
    accepts: (node: SceneNode) => boolean,
  ): Level<Item> | null {
    const tree = this.#tree;
    const { source } = tree;
    const link = tree.find(item);
    if (!link && !outer?.owner) return null;
    if (outer && link && link.parent !== outer.link) tree.catchUpWith(link);
    const { visible, area, clip } = this.#describe(item);
    const point = untransformPoint(source.transformOf(item), x, y);
    if (!visible || !Number.isFinite(point.x + point.y) || (clip && !this.#holds(clip, point))) return null;
    const isOwner = !!link?.wanted && link.node.isRunning && accepts(link.node);
    const owner = isOwner ? link : (outer?.owner ?? null);
    let items = source.childrenOf(item);
    const isSparse = link && !owner && link.childCount * SPARSE < items.length;
    if (isSparse) items = mirroredChildrenOf(link);
    return {
      outer,
      item,
      link,
      point,
      area,
      items,
      owner,
      listens: !!outer?.listens || (isOwner && firstHearing(link.node, 'pointer') !== null),
      decorates: !link?.wanted && !!outer && (outer.decorates || outer.owner === outer.link),
      searched: items.length,
      isCovered: false,
    };
  }

  /** An object that cannot be read is not hit. */
  #describe(item: Item): ItemState {
    try {
      return this.#tree.source.describe(item);
    } catch (error) {
      this.#tree.report(error);
      return { visible: false };
    }
  }

  /** A shape that throws holds nothing. */
  #holds(shape: HitShape | null | undefined, point: Point): boolean {
    try {
      return !!shape && shapeHolds(shape, point);
    } catch (error) {
      this.#tree.report(error);
      return false;
    }
  }
}

/** Back to front. */
function mirroredChildrenOf<Item extends object>(parent: Link<Item>): Item[] {
  const children = parent.children().filter((child) => child.followOrder());
  return children.sort((a, b) => a.outer.localZOrder - b.outer.localZOrder).map(({ item }) => item);
}
