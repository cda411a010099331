import type { Matrix, Point, Rect } from '../core/geometry.js';
import { firstOn } from '../listeners/registration.js';
import { firstHearing } from '../picking/node-listeners.js';
import { SceneNode } from '../scene/scene-node.js';
import { isFiniteMatrix, isSkewed, place, placeSkewed, SkewFrame } from './placement.js';
import type { ItemState, SceneSource } from './scene-source.js';
import { anyCovers, boundsOfSubtree, NOWHERE, shapeHolds, versionOfSubtree } from './source-areas.js';

/** What the links of one mirror share. */
export interface LinkContext<Item extends object> {
  readonly source: SceneSource<Item>;
  find(item: Item): Link<Item> | undefined;
}

/** One of the renderer's objects, and the node that stands for it. */
export class Link<Item extends object> {
  readonly item: Item;
  readonly node = new SceneNode();
  parent: Link<Item> | null = null;
  children: Set<Link<Item>> | null = null;
  /** The user has its node. Otherwise it is mirrored only as an ancestor. */
  wanted = false;
  unwatch: (() => void) | null = null;
  readonly #context: LinkContext<Item>;
  #transformVersion = NaN;
  #stateVersion = NaN;
  #isShown = true;
  #isPlaced = true;
  #frame: SkewFrame | null = null;
  #area: ItemState['area'];
  #clip: ItemState['clip'];
  /** Its bounds include those of its descendants, which is only worth the work if it can be hit or focused. */
  #isGroup = false;
  /** All the object's children as last seen, or null if they must be looked at again. */
  #order: readonly Item[] | null = null;
  /** Those of them whose nodes the user does not have, and how many of its parent's are beneath this one. */
  #scenery: Item[] = [];
  #sceneryBeneath = Infinity;
  #topZ = 0;

  constructor(context: LinkContext<Item>, item: Item) {
    this.#context = context;
    this.item = item;
  }

  /** The node that is a child of the parent's. */
  get outer(): SceneNode {
    return this.#frame ?? this.node;
  }

  want(): void {
    if (this.wanted) return;
    this.wanted = true;
    this.#stateVersion = NaN;
    if (this.parent) this.parent.#order = null;
  }

  /** It goes on top, where a renderer most often puts a new child, until the parent's next `followOrder`. */
  moveTo(parent: Link<Item> | null): void {
    if (this.parent?.children?.delete(this)) this.parent.#order = null;
    this.parent = parent;
    this.#stateVersion = NaN;
    this.#sceneryBeneath = Infinity;
    if (!parent) {
      this.outer.removeFromParent();
      return;
    }
    (parent.children ??= new Set()).add(this);
    parent.#order = null;
    parent.node.addChild(this.outer, ++parent.#topZ);
  }

  /** Copies the object's transform, visibility and area, if they may have changed. */
  followState(askedFor = false): void {
    const { source } = this.#context;
    const { item } = this;
    const transformVersion = source.transformVersionOf?.(item) ?? NaN;
    if (transformVersion !== this.#transformVersion) {
      this.#transformVersion = transformVersion;
      this.#place(source.transformOf(item));
    }
    const isGroup = this.wanted && source.childrenOf(item).length > 0 && (askedFor || usesArea(this.node));
    // A clip bounds the descendants, wherever they go.
    const version = isGroup && !this.#clip ? versionOfSubtree(source, item) : (source.stateVersionOf?.(item) ?? NaN);
    if (version === this.#stateVersion && isGroup === this.#isGroup) return;
    this.#stateVersion = version;
    this.#isGroup = isGroup;
    this.#apply(source.describe(item));
  }

  /** Gives the mirrored children the order of the object's. Those that are in order already keep their z. */
  followOrder(): void {
    const items = this.#context.source.childrenOf(this.item);
    if (this.#order && isSameList(items, this.#order)) return;
    this.#order = items.slice();
    this.#scenery = [];
    this.#topZ = 0;
    for (const item of items) {
      const child = this.#context.find(item);
      if (!child?.wanted) this.#scenery.push(item);
      if (child?.parent !== this) continue;
      child.#sceneryBeneath = this.#scenery.length;
      this.#topZ = child.outer.localZOrder = Math.max(child.outer.localZOrder, this.#topZ + 1);
    }
  }

  /** An object whose position is NaN is drawn nowhere, so it is hit nowhere. */
  #place(transform: Matrix): void {
    const { node } = this;
    this.#isPlaced = isFiniteMatrix(transform);
    node.visible = this.#isShown && this.#isPlaced;
    if (!this.#isPlaced) return;
    if (!this.#frame && isSkewed(transform)) this.#addFrame();
    if (this.#frame) placeSkewed(this.#frame, node, transform);
    else place(node, transform);
  }

  #apply(state: ItemState): void {
    const { node } = this;
    const { visible, area, clip } = state;
    this.#area = area;
    this.#clip = clip;
    this.#isShown = visible;
    node.visible = visible && this.#isPlaced;
    node.clipsChildren = !!clip;
    if (this.#isGroup && !clip) this.#setBounds(boundsOfSubtree(this.#context.source, this.item, state));
    else this.#setBounds(clip ?? (this.wanted ? area : null) ?? NOWHERE);
  }

  #addFrame(): void {
    const { node } = this;
    this.#frame = new SkewFrame({ localZOrder: node.localZOrder });
    node.parent?.addChild(this.#frame);
    this.#frame.addChild(node, 0);
  }

  #setBounds(rect: Rect): void {
    const { x, y, width, height } = Number.isFinite(rect.x + rect.y + rect.width + rect.height) ? rect : NOWHERE;
    const old = this.node.hitShape;
    if (old?.x === x && old.y === y && old.width === width && old.height === height) return;
    this.node.hitShape = { x, y, width, height, contains: (x, y) => this.#contains({ x, y }) };
  }

  #contains(point: Point): boolean {
    const { source } = this.#context;
    if (this.#clip && !shapeHolds(this.#clip, point)) return false;
    // Only its descendants ask then, and only about the clip.
    if (this.#clip && !usesArea(this.node)) return true;
    const covers =
      (!!this.#area && shapeHolds(this.#area, point)) || anyCovers(source, source.childrenOf(this.item), point);
    return covers && !this.#isBehindScenery(point);
  }

  /** Whether an object with no node lies on top at this point, and makes the hit that of a listening ancestor. */
  #isBehindScenery(point: Point): boolean {
    const path: Link<Item>[] = [this];
    let listening = 0;
    for (let link = this.parent; link; link = link.parent) {
      if (firstHearing(link.node, 'pointer')) listening = path.length;
      path.push(link);
    }
    if (listening === 0) return false;
    const world = this.node.convertToWorldSpace(point);
    return path.slice(0, listening).some((link) => {
      const { parent } = link;
      if (!parent) return false;
      const above = parent.#scenery.slice(link.#sceneryBeneath);
      return anyCovers(this.#context.source, above, parent.node.convertToNodeSpace(world), (item) => {
        const group = this.#context.find(item);
        return group && group.#order ? group.#scenery : this.#context.source.childrenOf(item);
      });
    });
  }
}

function usesArea(node: SceneNode): boolean {
  for (let entry = firstOn(node); entry; entry = entry.next)
    if (entry.listener.type === 'pointer' || entry.listener.type === 'focus') return true;
  return false;
}

function isSameList(a: readonly unknown[], b: readonly unknown[]): boolean {
  if (a.length !== b.length) return false;
  for (let index = 0; index < a.length; index++) if (a[index] !== b[index]) return false;
  return true;
}
