import type { Matrix, Point, Rect } from '../../core/geometry.js';
import { firstOn } from '../../listeners/registration.js';
import type { SceneNode } from '../../scene/scene-node.js';
import { attach, checkAdoption } from '../../scene/tree-edits.js';
import { MirrorNode, type NodeLink } from './mirror-node.js';
import { isFiniteMatrix, isSkewed, place, placeSkewed, SkewFrame } from './placement.js';
import type { ItemState, SceneSource } from './scene-source.js';
import { anyCovers, boundsOfSubtree, EVERYWHERE, NOWHERE, shapeHolds, versionOfSubtree } from './source-areas.js';

/** After this many children have each been searched for in their parent's list, one pass numbers them all. */
const MAX_SEARCHES = 32;

/** What the links of one mirror share. */
export interface LinkContext<Item extends object> {
  readonly source: SceneSource<Item>;
  readonly root: Link<Item>;
  find(item: Item): Link<Item> | undefined;
  /** The object has been moved or destroyed, and the link must follow it before the next listener is called. */
  followSoon(link: Link<Item>): void;
  report(error: unknown): void;
}

/** One of the renderer's objects, and the node that stands for it. The node's z is the object's index in its parent. */
export class Link<Item extends object> implements NodeLink {
  readonly context: LinkContext<Item>;
  readonly item: Item;
  readonly node: SceneNode = new MirrorNode(this);
  parent: Link<Item> | null = null;
  childCount = 0;
  /** The user has its node. Otherwise it is mirrored only as an ancestor. */
  wanted = false;
  /** Its place among the links that must follow their objects. */
  pendingSlot = -1;
  unwatch: (() => void) | undefined = undefined;
  unwatchChildren: (() => void) | undefined = undefined;
  // Null until the node is first read. NaN would cost every link an allocation for each.
  #transformVersion: number | null = null;
  #stateVersion: number | null = null;
  #groupVersion: number | null = null;
  #state: ItemState | null = null;
  #isPlaced = true;
  #frame: SkewFrame | null = null;
  #searches = 0;

  constructor(context: LinkContext<Item>, item: Item) {
    this.context = context;
    this.item = item;
  }

  /** The node that is a child of the parent's. */
  get outer(): SceneNode {
    return this.#frame ?? this.node;
  }

  /** Whether the object has gone elsewhere, or been destroyed, and the link has not followed yet. */
  get isBehind(): boolean {
    const { source, root } = this.context;
    if (source.isDestroyed(this.item)) return true;
    // The root stays where it is, whatever parent it gets.
    return this !== root && (source.parentOf(this.item) ?? undefined) !== this.parent?.item;
  }

  children(): Link<Item>[] {
    return this.node.children.flatMap(
      (child) =>
        (MirrorNode.linkOf(child instanceof SkewFrame ? child.children[0] : child) as Link<Item> | undefined) ?? [],
    );
  }

  want(): void {
    if (this.wanted) return;
    this.wanted = true;
    this.#stateVersion = null;
  }

  moveTo(parent: Link<Item> | null): void {
    if (parent === this.parent) return;
    if (this.parent) this.parent.childCount--;
    this.parent = parent;
    this.#stateVersion = null;
    if (!parent) {
      this.outer.removeFromParent();
      return;
    }
    // This is `addChild` without its check for users' subclasses, which is slow.
    const child = this.outer.$tree;
    checkAdoption(parent.node.$tree, child);
    // The index is a guess, which `followOrder` corrects when it matters.
    child.localZ = parent.childCount++;
    attach(parent.node.$tree, child);
  }

  refresh(): void {
    this.copy();
    for (let link = this.parent; link; link = link.parent) link.copy(false);
  }

  /**
   * Copies the object's order, transform, visibility and area, if they may have changed.
   * @param measuresGroup - False leaves a group's bounds as they are, which its descendants have no use for.
   */
  copy(measuresGroup = true): void {
    if (!this.followOrder()) return;
    const { source } = this.context;
    const { item } = this;
    // An object that cannot be read, as when its hit area throws, must not hold up the others.
    try {
      const transformVersion = source.transformVersionOf?.(item) ?? NaN;
      if (transformVersion !== this.#transformVersion) {
        this.#transformVersion = transformVersion;
        this.#place(source.transformOf(item));
      }
      const stateVersion = source.stateVersionOf?.(item) ?? NaN;
      if (stateVersion !== this.#stateVersion) {
        this.#stateVersion = stateVersion;
        this.#apply(source.describe(item));
      }
      if (measuresGroup) this.#followGroup();
    } catch (error) {
      this.context.report(error);
    }
  }

  /** Gives the node its place among its siblings. Returns false if the object is no longer where the link is. */
  followOrder(): boolean {
    if (this.node.isDisposed) return false;
    if (this.isBehind) {
      this.context.followSoon(this);
      return false;
    }
    const { parent, outer } = this;
    if (!parent) return true;
    const siblings = this.context.source.childrenOf(parent.item);
    if (siblings[outer.localZOrder] === this.item) return true;
    if (parent.childCount > MAX_SEARCHES && ++parent.#searches > MAX_SEARCHES) parent.#numberChildren(siblings);
    else outer.localZOrder = Math.max(siblings.indexOf(this.item), 0);
    return true;
  }

  measure(): Rect {
    const { source } = this.context;
    return source.isDestroyed(this.item) ? NOWHERE : boundsOfSubtree(source, this.item);
  }

  #numberChildren(items: readonly Item[]): void {
    this.#searches = 0;
    items.forEach((item, index) => {
      const child = this.context.find(item);
      if (child?.parent === this) child.outer.localZOrder = index;
    });
  }

  /** An object whose position is NaN is drawn nowhere, so it is hit nowhere. */
  #place({ a, b, c, d, e, f }: Matrix): void {
    const { node } = this;
    // The source may reuse its matrix while the node gets a frame.
    const transform = { a, b, c, d, e, f };
    this.#isPlaced = isFiniteMatrix(transform);
    node.visible = this.#isPlaced && (this.#state?.visible ?? true);
    if (!this.#isPlaced) return;
    if (!this.#frame && isSkewed(transform)) this.#frame = SkewFrame.around(node);
    if (this.#frame) placeSkewed(this.#frame, node, transform);
    else place(node, transform);
  }

  #apply(state: ItemState): void {
    const { node } = this;
    this.#state = state;
    this.#groupVersion = null;
    node.visible = state.visible && this.#isPlaced;
    node.clipsChildren = !!state.clip;
    this.#setBounds(state.clip ?? (this.wanted ? state.area : null) ?? NOWHERE);
  }

  /** A group's area holds its descendants, unless a clip bounds them already. */
  #followGroup(): void {
    const { source } = this.context;
    const hasChildren = this.#groupVersion !== null || source.childrenOf(this.item).length > 0;
    if (!this.wanted || !hasChildren || this.#state?.clip) return;
    const version = versionOfSubtree(source, this.item);
    if (version === this.#groupVersion) return;
    this.#groupVersion = version;
    this.#setBounds(version === Infinity ? EVERYWHERE : this.measure());
  }

  #setBounds(rect: Rect): void {
    const { x, y, width, height } = Number.isFinite(rect.x + rect.y + rect.width + rect.height) ? rect : NOWHERE;
    const old = this.node.hitShape;
    if (old?.x === x && old.y === y && old.width === width && old.height === height) return;
    this.node.hitShape = { x, y, width, height, contains: (x, y) => this.#contains({ x, y }) };
  }

  #contains(point: Point): boolean {
    const { source } = this.context;
    const { area, clip } = this.#state ?? {};
    if (source.isDestroyed(this.item) || (clip && !shapeHolds(clip, point))) return false;
    // A node with no listener that needs an area is asked only on behalf of the descendants that it clips.
    if (clip && !usesArea(this.node)) return true;
    return (!!area && shapeHolds(area, point)) || anyCovers(source, source.childrenOf(this.item), point);
  }
}

function usesArea(node: SceneNode): boolean {
  for (let entry = firstOn(node); entry; entry = entry.next)
    if (entry.listener.type === 'pointer' || entry.listener.type === 'focus') return true;
  return false;
}
