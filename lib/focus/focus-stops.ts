import type { RouteHost } from '../listeners/route.js';
import { extentOf } from '../picking/extent.js';
import type { Bounds } from '../picking/node-area.js';
import { indexOf } from '../picking/spatial-index.js';
import { areaOf } from '../scene/bounds.js';
import { isWithin } from '../scene/draw-order.js';
import type { SceneNode } from '../scene/scene-node.js';
import { worldOf } from '../scene/world-state.js';
import { focusEntriesOn, makesStop, type FocusRegistration } from './focus-callbacks.js';
import { registryOf } from './focus-layers.js';

/** Up to this many, looking at each is as quick as a search. */
const FEW = 64;

/** The stops of one dispatcher: the listeners that hear and make their nodes focusable. */
export class FocusStops {
  /** Grows when a stop comes, goes or gets another `tabIndex`. */
  version = 0;
  /** The stops with a positive `tabIndex`. */
  readonly ranked = new Set<FocusRegistration>();
  readonly #host: RouteHost;
  readonly #tabIndices = new Map<FocusRegistration, number>();
  /** The stops that have had no area so far, which the spatial index cannot find. */
  readonly #unsized = new Set<FocusRegistration>();

  constructor(host: RouteHost) {
    this.#host = host;
  }

  get size(): number {
    return this.#tabIndices.size;
  }

  /** A world box that holds every stop with an area. A search asks this first, so it also brings mirrored nodes up to date. */
  measureExtent(): Bounds | null {
    const { scene } = this.#host;
    scene.source?.refresh?.(null);
    return extentOf(indexOf(scene));
  }

  /** The stop that is drawn last, or a focus listener after it. The dispatcher links them from front to back. */
  sortedFront(): FocusRegistration | null {
    const [any] = this.#tabIndices.keys();
    const vector = any && registryOf(this.#host).ordered(any.listener.listenerID);
    return (vector?.first ?? null) as FocusRegistration | null;
  }

  update(entry: FocusRegistration): void {
    const tabIndex = entry.hears && makesStop(entry.listener) ? (entry.listener.tabIndex ?? 0) : undefined;
    if (tabIndex === this.#tabIndices.get(entry)) return;
    this.version++;
    this.ranked.delete(entry);
    if (tabIndex === undefined) {
      this.#tabIndices.delete(entry);
      this.#unsized.delete(entry);
      return;
    }
    this.#tabIndices.set(entry, tabIndex);
    if (tabIndex > 0) this.ranked.add(entry);
    if (!isSized(entry.node)) this.#unsized.add(entry);
    // Arrows use the index even where a renderer does the picking.
    indexOf(this.#host.scene).include(entry.node);
  }

  has(entry: FocusRegistration): boolean {
    return this.#tabIndices.has(entry);
  }

  /** Whether a listener is a stop that is shown, at or under `scope`. A null scope is the whole scene. */
  isOpen(entry: FocusRegistration, scope: SceneNode | null): boolean {
    return this.has(entry) && worldOf(entry.node).visible && (!scope || isWithin(entry.node, scope));
  }

  /** A node's open stops. */
  on(node: SceneNode, scope: SceneNode | null): FocusRegistration[] {
    return focusEntriesOn(node).filter((entry) => this.isOpen(entry, scope));
  }

  /** Every open stop of a scope, or null if there may be too many to look at one by one. */
  few(scope: SceneNode | null): FocusRegistration[] | null {
    if (this.size <= FEW) return [...this.#tabIndices.keys()].filter((entry) => this.isOpen(entry, scope));
    if (!scope) return null;
    const nodes = [scope];
    for (const { children } of nodes) {
      if (nodes.length + children.length > 4 * FEW) return null;
      nodes.push(...children);
    }
    return nodes.flatMap((node) => this.on(node, scope));
  }

  /** The open stops that touch a world box, and some others. Null gives only those without an area. */
  near(box: Bounds | null, scope: SceneNode | null): FocusRegistration[] {
    const found: FocusRegistration[] = [];
    for (const entry of this.#unsized) {
      if (isSized(entry.node)) this.#unsized.delete(entry);
      else found.push(entry);
    }
    if (box) for (const node of indexOf(this.#host.scene).candidatesIn(box)) found.push(...focusEntriesOn(node));
    return found.filter((entry) => this.isOpen(entry, scope));
  }
}

function isSized(node: SceneNode): boolean {
  const { width, height } = areaOf(node);
  return width > 0 && height > 0;
}
