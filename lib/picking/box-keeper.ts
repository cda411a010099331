import { areaOf, measure, rectOf, type Bounds } from '../scene/bounds.js';
import { DirtySet } from '../scene/dirty-set.js';
import type { NodeData, RunningScene } from '../scene/running-scene.js';
import type { GeometryObserver } from '../scene/scene-state.js';
import { IDENTITY, Transform } from '../scene/transform.js';
import type { BoxGrid } from './box-grid.js';
import { Frame, frameOf, isShown, outerFrame, reframe, spaceOf, startCarrying } from './frame.js';
import { keepsMoving, MoverList, PATIENCE } from './mover-list.js';
import { pad } from './probe.js';
import { Space, union } from './space.js';

/**
 * Keeps a box for each followed node, in whichever store is cheapest for the way that the node behaves.
 *
 * - A resting node is filed in a grid, in the space of its nearest carrier, or else of the world.
 * - A node that keeps moving is in its parent's `MoverList`, until it rests.
 * - A parent that changes becomes a carrier, until it rests. Its own box holds its whole space, so moving it is one move.
 *
 * Time is counted in searches, since searches are what a cheap move makes dearer.
 */
export class BoxKeeper implements GeometryObserver<NodeData> {
  readonly world = new Frame(new Space(null));
  readonly moverLists = new Set<MoverList>();
  readonly scene: RunningScene;
  followsEveryNode = false;
  /** The nodes whose boxes must be measured again before the next search. */
  readonly #stale = new DirtySet<NodeData>(
    (node) => node.staleSlot,
    (node, slot) => (node.staleSlot = slot),
  );
  readonly #newCarriers = new Set<NodeData>();
  /** The carriers to measure again, by depth. The deepest go first, because a carrier's box holds those beneath it. */
  readonly #carrierQueue: (Space[] | undefined)[] = [];
  readonly #transform = new Transform();
  readonly #box: Bounds = { left: 0, top: 0, right: 0, bottom: 0 };

  constructor(scene: RunningScene) {
    this.scene = scene;
    // A node that has never moved has then rested for long enough.
    scene.searches = PATIENCE;
  }

  follow(node: NodeData): void {
    if (node.followed) return;
    node.followed = true;
    this.#stale.add(node);
  }

  nodeEntered(node: NodeData): void {
    if (this.followsEveryNode) this.follow(node);
  }

  nodeLeft(node: NodeData): void {
    this.#stale.delete(node);
    this.#drop(node);
    if (node.frame) this.#newCarriers.delete(node);
    node.frame = null;
    node.followed = false;
    node.movedAt = 0;
  }

  nodeChanged(node: NodeData): void {
    if (node.frame === null) {
      if (!node.followed) return;
    } else if (!spaceOf(node)) this.#newCarriers.add(node);
    const store = node.store;
    const rest = this.scene.searches - node.movedAt;
    node.movedAt = this.scene.searches;
    this.#stale.add(node);
    if (store instanceof MoverList) {
      if (store.parent !== node.parent) this.#drop(node);
    } else if (store !== null && keepsMoving(node, rest)) {
      this.#drop(node);
      const movers = (outerFrame(node, this.world).movers ??= new MoverList(node.parent));
      if (movers.nodes.length === 0) this.moverLists.add(movers);
      movers.add(node);
    }
  }

  /** Takes a node out of its parent's movers, to be filed in a grid. */
  rest(node: NodeData): void {
    this.#drop(node);
    this.#stale.add(node);
  }

  /** Merges a carrier's space into the one that the carrier is in. */
  stopCarrying(node: NodeData): void {
    frameOf(node)?.follow(node, outerFrame(node, this.world));
    for (const reached of reframe(node)) if (reached.followed || spaceOf(reached)) this.#stale.add(reached);
    this.rest(node);
  }

  /** Brings every box up to date. */
  catchUp(): void {
    if (this.#stale.items.length === 0) return;
    for (const node of this.#newCarriers) startCarrying(node);
    for (const node of this.#newCarriers) this.#fillSpaceOf(node);
    if (this.#newCarriers.size > 0) this.#newCarriers.clear();
    for (const node of this.#stale.take()) {
      const space = spaceOf(node);
      if (space) this.#queueCarrier(space);
      else this.#update(node, null);
    }
    while (this.#carrierQueue.length > 0) {
      for (const space of this.#carrierQueue.pop() ?? []) {
        space.queued = false;
        if (space.carrier) this.#update(space.carrier, space.bounds);
      }
    }
  }

  #fillSpaceOf(carrier: NodeData): void {
    const nodes = reframe(carrier);
    const space = spaceOf(carrier);
    if (space) space.size = nodes.length;
    for (const node of nodes) if (node.followed || spaceOf(node)) this.#stale.add(node);
  }

  #queueCarrier(space: Space): void {
    if (space.queued || !space.carrier) return;
    space.queued = true;
    (this.#carrierQueue[space.carrier.depth] ??= []).push(space);
  }

  /** Measures and stores a node's box, which holds its own area and the bounds of what it carries. */
  #update(node: NodeData, carried: Bounds | null): void {
    const outer = outerFrame(node, this.world);
    const store = node.store;
    let area = areaOf(node);
    const hasArea = node.followed && area.width > 0 && area.height > 0;
    if (!(hasArea || carried) || !isShown(node) || !outer.shown) {
      this.#drop(node);
      return;
    }
    if (carried) area = rectOf(hasArea ? union(carried, measure(area, IDENTITY)) : carried);
    const moves = store instanceof MoverList;
    const box = pad(measure(area, this.#transform.place(node, moves ? IDENTITY : outer), this.#box));
    if (moves) {
      // A parent must tell of its next move, so as to become a carrier.
      store.reshape(node, box, node.frame === null || spaceOf(node) !== null);
      return;
    }
    const grid = outer.space.gridFor(box);
    if (store !== grid) this.#drop(node);
    grid.file(node, box);
    if (outer.space.extend(box)) this.#queueCarrier(outer.space);
  }

  #drop(node: NodeData): void {
    const store = node.store as BoxGrid | MoverList | null;
    store?.remove(node);
    if (store instanceof MoverList && store.nodes.length === 0) this.moverLists.delete(store);
  }
}
