import type { DispatchRunner } from '../dispatch/dispatch-runner.js';
import type { SceneNode } from '../scene/scene-node.js';
import { Link, type LinkContext } from './link.js';
import type { SceneSource } from './scene-source.js';

/** Keeps links in the shape of the renderer's tree. It holds only those beneath the root; objects hold their own. */
export class LinkTree<Item extends object> implements LinkContext<Item> {
  readonly source: SceneSource<Item>;
  readonly byNode = new WeakMap<SceneNode, Link<Item>>();
  /** Links have come, gone or moved since the last `sync`. */
  changed = false;
  readonly #byItem = new WeakMap<Item, Link<Item>>();
  readonly #root: Link<Item>;
  readonly #runner: DispatchRunner;
  /** Renderers report a move as a removal and an add. A removal waits here, so that a move does not end a drag. */
  readonly #leaving = new Set<Link<Item>>();
  #stopWatching: (() => void) | null = null;
  #disposed = false;

  constructor(source: SceneSource<Item>, root: Item, scene: SceneNode, runner: DispatchRunner) {
    this.source = source;
    this.#runner = runner;
    this.#root = this.#create(root);
    scene.addChild(this.#root.outer);
  }

  find(item: Item): Link<Item> | undefined {
    const link = this.#byItem.get(item);
    return link?.node.isDisposed ? undefined : link;
  }

  want(item: Item): Link<Item> {
    const link = this.#linkTo(item);
    this.changed ||= !link.wanted;
    link.want();
    link.node.name ||= this.source.nameOf?.(item) ?? '';
    link.followState(true);
    return link;
  }

  sync(): void {
    this.changed = false;
    this.#runner.batch(() => {
      this.#finishRemovals();
      if (this.#root.node.isDisposed) return;
      const stack: Link<Item>[] = [];
      this.#catchUp(this.#root, stack);
      for (let parent = stack.pop(); parent; parent = stack.pop())
        for (const child of parent.children ?? []) this.#catchUp(child, stack);
    });
  }

  /** Disposes every link that is connected to this one. */
  disposeAround(link: Link<Item>): void {
    while (link.parent) link = link.parent;
    const links = [link];
    for (const { children } of links) for (const child of children ?? []) links.push(child);
    this.#runner.batch(() => {
      for (const each of links.reverse()) this.#drop(each);
    });
  }

  dispose(): void {
    this.#disposed = true;
    this.#stopWatching?.();
    this.disposeAround(this.#root);
  }

  /** An object that is not back by the time that the next listener is called has really gone. */
  readonly #finishRemovals = (): void => {
    this.#stopWatching?.();
    this.#stopWatching = null;
    this.#runner.batch(() => {
      for (const link of this.#leaving) this.#follow(link);
    });
  };

  /** An object that cannot be read, as when its hit area throws, must not hold up the others. */
  #catchUp(link: Link<Item>, parents: Link<Item>[]): void {
    try {
      if (link.children) {
        parents.push(link);
        link.followOrder();
      }
      link.followState();
    } catch (error) {
      this.#runner.report(error);
    }
  }

  /** Finds or makes the links of an object and of its ancestors. */
  #linkTo(item: Item): Link<Item> {
    const known = this.find(item);
    if (known) return known;
    const first = this.#create(item);
    const fresh = [first];
    let parent: Link<Item> | undefined;
    for (let next = this.source.parentOf(item); next && !(parent = this.find(next)); next = this.source.parentOf(next))
      fresh.push(this.#create(next));
    for (const link of fresh.reverse()) {
      if (parent) link.moveTo(parent);
      parent = link;
    }
    return first;
  }

  #create(item: Item): Link<Item> {
    const stale = this.#byItem.get(item);
    if (stale) this.#drop(stale);
    const link = new Link(this, item);
    link.followState();
    link.unwatch = this.source.watch(item, this.#onChange.bind(this, link));
    this.#byItem.set(item, link);
    this.byNode.set(link.node, link);
    return link;
  }

  #onChange(link: Link<Item>): void {
    this.changed = true;
    if (link.node.isRunning && link.parent && !this.source.isDestroyed(link.item) && !this.source.parentOf(link.item)) {
      this.#leaving.add(link);
      this.#stopWatching ??= this.#runner.observe({
        eventStarted: this.#finishRemovals,
        listenerEnded: this.#finishRemovals,
      });
      return;
    }
    this.#runner.batch(() => {
      this.#follow(link);
    });
  }

  /** Takes a link to where its object now is. */
  #follow(link: Link<Item>): void {
    const { source } = this;
    const from = link.parent;
    if (this.#disposed || link.node.isDisposed || source.isDestroyed(link.item)) this.#drop(link);
    else if (link !== this.#root) {
      const item = source.parentOf(link.item);
      const parent = item && this.#linkTo(item);
      // The new parent may have been one of this link's descendants until a moment ago.
      for (let above = parent; above; above = above.parent)
        if (above !== link && this.#leaving.has(above)) this.#follow(above);
      this.#leaving.delete(link);
      link.moveTo(parent);
    }
    for (let idle = from; idle && idle !== this.#root && !idle.wanted && !idle.children?.size;) {
      const next: Link<Item> | null = idle.parent;
      this.#drop(idle);
      idle = next;
    }
  }

  /** The children outlive it, unless the renderer destroys them too. */
  #drop(link: Link<Item>): void {
    link.unwatch?.();
    link.unwatch = null;
    this.#leaving.delete(link);
    if (this.#byItem.get(link.item) === link) this.#byItem.delete(link.item);
    for (const child of link.children ?? []) child.moveTo(null);
    link.moveTo(null);
    link.outer.dispose();
  }
}
