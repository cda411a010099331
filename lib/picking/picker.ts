import { badValue } from '../core/checks.js';
import type { Point } from '../core/geometry.js';
import { checkDispatcher } from '../dispatch/check-dispatcher.js';
import type { AnyDispatcher } from '../dispatch/event-dispatcher.js';
import type { Hit } from '../events/event-pointer.js';
import type { Registration } from '../listeners/registration.js';
import type { RouteHost } from '../listeners/route.js';
import type { RunningScene } from '../scene/running-scene.js';
import type { SceneNode } from '../scene/scene-node.js';
import { indexOf } from './spatial-index.js';

/** Finds what is under a point of the window. The spatial index is one picker, and a renderer can be another. */
export interface Picker {
  /** The frontmost hit among the nodes that `accepts` agrees to. It may ask about any running node, in any order. */
  pick(point: Point, accepts: (node: SceneNode) => boolean): Hit | null;
  /** Changes whenever `pick` might answer differently. Without it, a resting pointer picks again in every frame. */
  readonly version?: number;
  /** This node has a pointer or focus listener, so `pick` must be able to find it until it leaves the scene. */
  include?(node: SceneNode): void;
  /**
   * A node's place, order, visibility or area is about to be read, or with null every node's. A picker whose nodes mirror a
   * renderer's objects can copy those now, and not in every frame.
   */
  refresh?(node: SceneNode | null): void;
  /** @internal The listeners of one ID are about to be put in order. `dirty` says that some are new or have moved. */
  $refreshOrder?(listeners: { readonly dirty: boolean; registrations(): Registration[] }): void;
  /** For the test driver: points that hit this node unless something covers it, the best first. Null samples its area. */
  pointsOn?(node: SceneNode): Iterable<Point> | null;
}

const pickers = new WeakMap<RouteHost, Picker>();

/** Replaces the way in which a dispatcher finds the node under a pointer. Null goes back to the spatial index. */
export function setPicker(dispatcher: AnyDispatcher, picker: Picker | null): void {
  const host = checkDispatcher(dispatcher);
  if (picker === null) pickers.delete(host);
  else if (typeof (picker as Partial<Picker> | undefined)?.pick === 'function') pickers.set(host, picker);
  else throw badValue('The picker', picker, 'an object with a pick(point, accepts) method, or null');
  host.scene.source = picker;
  // Each listener's route then includes its node in the new picker.
  host.batch(() => {
    for (const registration of host.registry.list()) registration.refresh();
  });
}

/** @internal */
export function pickerOf(host: RouteHost): Picker {
  let picker = pickers.get(host);
  if (!picker) pickers.set(host, (picker = new IndexPicker(host.scene)));
  return picker;
}

/** @internal A picker that throws hits nothing. */
export function pick(host: RouteHost, point: Point, accepts: (node: SceneNode) => boolean): Hit | null {
  try {
    return pickerOf(host).pick(point, accepts);
  } catch (error) {
    host.report(error);
    return null;
  }
}

class IndexPicker implements Picker {
  readonly #scene: RunningScene;

  constructor(scene: RunningScene) {
    this.#scene = scene;
  }

  get version(): number {
    return this.#scene.geometryVersion + this.#scene.orderVersion;
  }

  pick(point: Point, accepts: (node: SceneNode) => boolean): Hit | null {
    const node = indexOf(this.#scene).topmostAt(point, accepts);
    return node && { node };
  }

  include(node: SceneNode): void {
    indexOf(this.#scene).include(node);
  }
}
