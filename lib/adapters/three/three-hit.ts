import type { Intersection, Object3D, Vector3 } from 'three';
import type { Point } from '../../core/geometry.js';
import type { Hit } from '../../events/event-pointer.js';
import type { SceneNode } from '../../scene/scene-node.js';
import { isShown, updateWorld } from './objects.js';
import type { View } from './view.js';

/** An intersection, and the spot of the object at which it was, which travels with the object. */
export class ThreeHit implements Hit {
  readonly node: SceneNode;
  readonly intersection: Intersection;
  /** @internal Where the spot was in the world at the time. Users may change the intersection's own point. */
  readonly $start: Vector3;
  readonly #object: Object3D;
  readonly #view: View;
  readonly #local: Vector3;

  constructor(node: SceneNode, intersection: Intersection, object: Object3D, view: View) {
    this.node = node;
    this.intersection = intersection;
    this.$start = intersection.point.clone();
    this.#object = object;
    this.#view = view;
    this.#local = this.$start.clone().applyMatrix4(object.matrixWorld.clone().invert());
    // A sprite can be hit with no depth in its scale, and so with no space of its own.
    if (!Number.isFinite(this.#local.lengthSq())) this.#local.set(0, 0, 0);
  }

  /** @internal Where the spot is in the world now. */
  $spot(): Vector3 {
    updateWorld(this.#object);
    return this.#local.clone().applyMatrix4(this.#object.matrixWorld);
  }

  locate(): Point | null {
    return isShown(this.#object) ? this.#view.project(this.$spot()) : null;
  }
}
