import { guard } from '../../core/errors.js';
import { Collector, WeakList } from '../../core/weak-list.js';
import { firstOn } from '../../listeners/registration.js';
import type { RouteHost } from '../../listeners/route.js';
import { DirtySet } from '../../scene/dirty-set.js';
import type { SceneNode } from '../../scene/scene-node.js';
import { Link, type LinkContext } from './link.js';
import { MirrorNode } from './mirror-node.js';
import type { SceneSource } from './scene-source.js';

/** Keeps links in the shape of the renderer's tree. It holds only those beneath the root; objects hold their own. */
export class LinkTree<Item extends object> implements LinkContext<Item> {
  readonly source: SceneSource<Item>;
  readonly root: Link<Item>;
  readonly report: (error: unknown) => void;
  /** Grows whenever links have come, gone or moved. */
  version = 0;
  readonly #byItem = new WeakMap<Item, Link<Item>>();
  readonly #host: RouteHost;
  /** Renderers report a move as a removal and an add. A removal waits here, so that a move does not end a drag. */
  readonly #pending = new DirtySet<Link<Item>>(
    (link) => link.pendingSlot,
    (link, slot) => (link.pendingSlot = slot),
  );
  /** The links that have no parent, for `dispose`. */
  readonly #tops = new WeakList<Link<Item>>(new Collector(), () => undefined);
  /** Stops the observer that follows the pending links when a listener returns. Null while there is no observer. */
  #stopWaiting: (() => void) | null = null;

  constructor(source: SceneSource<Item>, root: Item, scene: SceneNode, host: RouteHost) {
    this.source = source;
    this.#host = host;
    this.report = host.report;
    this.root = this.#create(root);
    this.#tops.add(this.root);
    scene.addChild(this.root.outer);
  }

  find(item: Item): Link<Item> | undefined {
    const link = this.#byItem.get(item);
    return link?.node.isDisposed ? undefined : link;
  }

  /** Undefined for a node that is not one of this tree's. */
  linkOf(node: SceneNode | null): Link<Item> | undefined {
    const link = MirrorNode.linkOf(node) as Link<Item> | undefined;
    return link?.context === this ? link : undefined;
  }

  want(item: Item): Link<Item> {
    const link = this.#linkTo(item);
    if (link.pendingSlot < 0 && link.isBehind) this.catchUpWith(link);
    if (!link.wanted) this.version++;
    link.want();
    link.node.name ||= this.source.nameOf?.(item) ?? '';
    return link;
  }

  followSoon(link: Link<Item>): void {
    this.version++;
    this.#pending.add(link);
    this.#stopWaiting ??= this.#host.observe({
      listenerEnded: () => {
        guard(this.followPending.bind(this), this.report);
      },
    });
  }

  /** An object that is not back by the time that the next listener is called has really gone. */
  followPending(): void {
    this.#stopWaiting?.();
    this.#stopWaiting = null;
    const pending = this.#pending;
    if (pending.items.length === 0) return;
    this.#host.batch(() => {
      for (let link; (link = pending.items.at(-1));) this.catchUpWith(link);
    });
  }

  /** Follows an object late, and watches it afresh: a game that removes all of an object's listeners removes ours too. */
  catchUpWith(link: Link<Item>): void {
    this.#follow(link);
    if (link.node.isDisposed) return;
    this.#unwatch(link);
    this.#watch(link);
    if (link.childCount > 0) this.#watchChildren(link);
  }

  /** Copies every object beneath the root onto its node. */
  copyAll(): void {
    this.followPending();
    for (const link of listTree(this.root)) link.copy();
    this.followPending();
  }

  dispose(): void {
    this.#stopWaiting?.();
    this.#host.batch(() => {
      for (const link of this.#tops.list().flatMap(listTree).reverse()) this.#drop(link);
    });
  }

  /** Finds or makes the links of an object and of its ancestors. */
  #linkTo(item: Item): Link<Item> {
    const known = this.find(item);
    if (known) return known;
    const first = this.#create(item);
    const fresh = [first];
    let parent: Link<Item> | undefined;
    for (let next = this.#parentOf(item); next && !(parent = this.find(next)); next = this.#parentOf(next))
      fresh.push(this.#create(next));
    for (let link; (link = fresh.pop()); parent = link) {
      if (parent) this.#attach(link, parent);
      else this.#tops.add(link);
    }
    return first;
  }

  #parentOf(item: Item): Item | null {
    const parent = this.source.parentOf(item);
    return parent && !this.source.isDestroyed(parent) ? parent : null;
  }

  #create(item: Item): Link<Item> {
    const stale = this.#byItem.get(item);
    if (stale) this.#drop(stale);
    const link = new Link(this, item);
    this.#watch(link);
    this.#byItem.set(item, link);
    return link;
  }

  #attach(link: Link<Item>, parent: Link<Item>): void {
    this.#watchChildren(parent);
    link.moveTo(parent);
  }

  #detach(link: Link<Item>): void {
    if (link.parent) this.#tops.add(link);
    link.moveTo(null);
  }

  #watch(link: Link<Item>): void {
    link.unwatch = this.source.watch(link.item, this.#onChange.bind(this, link));
  }

  #watchChildren(link: Link<Item>): void {
    link.unwatchChildren ??= this.source.watchChildren?.(link.item, this.#onChildChange);
  }

  #unwatch(link: Link<Item>): void {
    link.unwatch?.();
    link.unwatchChildren?.();
    link.unwatch = link.unwatchChildren = undefined;
  }

  readonly #onChildChange = (child: Item): void => {
    const link = this.find(child);
    if (link) this.#onChange(link);
  };

  #onChange(link: Link<Item>): void {
    const { source } = this;
    const { item, node } = link;
    const isDestroyed = source.isDestroyed(item);
    this.version++;
    if (!node.isRunning || (isDestroyed ? link.childCount === 0 : source.parentOf(item))) {
      this.#follow(link);
      return;
    }
    this.followSoon(link);
    if (!isDestroyed) return;
    // The children are most often destroyed next, which is far cheaper while their nodes are still in the scene.
    link.wanted = false;
    this.#host.batch(() => {
      for (let entry; (entry = firstOn(node));) entry.remove();
    });
  }

  /** Takes a link to where its object now is, and drops the ancestors that were there only for its sake. */
  #follow(link: Link<Item>): void {
    let from = link.parent;
    this.#pending.delete(link);
    if (link.node.isDisposed || this.source.isDestroyed(link.item)) this.#drop(link);
    else if (link !== this.root) this.#move(link);
    while (from && from !== this.root && !from.wanted && from.childCount === 0) {
      const idle = from;
      from = idle.parent;
      this.#drop(idle);
    }
  }

  #move(link: Link<Item>): void {
    this.#host.batch(() => {
      const item = this.#parentOf(link.item);
      const parent = item && this.#linkTo(item);
      // The new parent may have been one of this link's descendants until a moment ago.
      if (link.childCount > 0)
        for (let above = parent; above; above = above.parent) if (above.isBehind) this.#follow(above);
      if (link.node.isDisposed) return;
      if (parent && !link.parent) this.#tops.delete(link);
      if (parent) this.#attach(link, parent);
      else this.#detach(link);
    });
  }

  /** The children outlive the link, unless the renderer destroys them too. */
  #drop(link: Link<Item>): void {
    this.#unwatch(link);
    this.#pending.delete(link);
    if (this.#byItem.get(link.item) === link) this.#byItem.delete(link.item);
    if (link.childCount > 0) for (const child of link.children()) this.#detach(child);
    if (link.parent) link.parent.childCount--;
    else this.#tops.delete(link);
    link.parent = null;
    link.outer.dispose();
  }
}

/** A link and its descendants, parents first. */
function listTree<Item extends object>(root: Link<Item>): Link<Item>[] {
  const links = [root];
  for (const link of links) if (link.childCount > 0) for (const child of link.children()) links.push(child);
  return links;
}
