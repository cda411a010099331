import type { Point } from '../../core/geometry.js';
import type { Hit } from '../../events/event-pointer.js';
import type { GameEvent } from '../../events/game-event.js';
import type { Registration } from '../../listeners/registration.js';
import type { Route, RouteHost } from '../../listeners/route.js';
import type { Picker } from '../../picking/picker.js';
import { compareDrawOrder } from '../../scene/draw-order.js';
import type { SceneNode } from '../../scene/scene-node.js';
import { OwnNodes } from '../own-nodes.js';
import type { LinkTree } from './link-tree.js';
import type { Link } from './link.js';
import { SyncSchedule } from './sync-schedule.js';
import { TreeSearch } from './tree-search.js';

/** Answers a dispatcher's questions from the renderer's tree. As a route it only counts frames, and so costs nothing. */
export class MirrorPicker<Item extends object> implements Picker, Route {
  /** Removals are settled ahead of every other route. */
  readonly priority = -Infinity;
  readonly #tree: LinkTree<Item>;
  readonly #host: RouteHost;
  readonly #search: TreeSearch<Item>;
  readonly #schedule = new SyncSchedule();
  /** Counts the times that the schedule or `sync` has said that objects may have moved. */
  #assumedChanges = 0;
  /** The `version` at which every object was last copied onto its node. */
  #copiedAt = NaN;
  /** For the listeners of each ID, the `#orderVersion` at which their nodes were last put in order. */
  readonly #orderedAt = new WeakMap<object, number>();
  readonly #ownNodes: OwnNodes;
  readonly dispose: () => void;

  /** @param dispose Called when the dispatcher is disposed. */
  constructor(tree: LinkTree<Item>, host: RouteHost, dispose: () => void) {
    this.dispose = dispose;
    this.#ownNodes = new OwnNodes(host);
    this.#tree = tree;
    this.#host = host;
    this.#search = new TreeSearch(tree);
  }

  get version(): number {
    return this.#assumedChanges + this.#tree.version;
  }

  before(event: GameEvent): void {
    if (this.#schedule.isDue(event)) this.#assumedChanges++;
    this.#tree.followPending();
  }

  pick(point: Point, accepts: (node: SceneNode) => boolean): Hit | null {
    const link = this.#search.topmostAt(point, accepts);
    // The hit takes its turn among the touch and mouse listeners by its place in the order.
    followOrderUp(link);
    // The game's own nodes move with their mirrored ancestors.
    if (this.#ownNodes.hasAny) this.refresh(null);
    const own = this.#ownNodes.topmostAt(point, accepts);
    const node = own && !(link && compareDrawOrder(link.node, own) > 0) ? own : link?.node;
    return node ? { node } : null;
  }

  include(node: SceneNode): void {
    const link = this.#tree.linkOf(node);
    if (link) link.want();
    else this.#ownNodes.include(node);
  }

  refresh(node: SceneNode | null): void {
    if (node) this.#nearestLink(node)?.refresh();
    else if (this.#copiedAt !== this.version) {
      this.#tree.copyAll();
      this.#copiedAt = this.version;
    }
  }

  sync(): void {
    this.#assumedChanges++;
    this.refresh(null);
  }

  /** @internal */
  $refreshOrder(listeners: { readonly dirty: boolean; registrations(): Registration[] }): void {
    this.#tree.followPending();
    if (!listeners.dirty && this.#orderedAt.get(listeners) === this.#orderVersion) return;
    for (const { node } of listeners.registrations()) followOrderUp(this.#nearestLink(node));
    this.#tree.followPending();
    this.#orderedAt.set(listeners, this.#orderVersion);
  }

  get #orderVersion(): number {
    return this.version + this.#host.scene.orderVersion;
  }

  #nearestLink(node: SceneNode | null): Link<Item> | null {
    for (; node; node = node.$parent) {
      const link = this.#tree.linkOf(node);
      if (link) return link;
    }
    return null;
  }
}

function followOrderUp<Item extends object>(link: Link<Item> | null): void {
  for (; link; link = link.parent) link.followOrder();
}
