/* eslint @typescript-eslint/unbound-method: off -- Methods are compared here, to see whether an object overrides them. */
import { Matrix4, Mesh, Object3D, type Intersection, type Raycaster } from 'three';
import type { ExactTest } from './exact-test.js';
import { LocalRay } from './local-ray.js';
import { followsParent } from './object-reach.js';
import { isInside, isShown, updateSubtree, updateWorld } from './objects.js';

/** Up to this many children are quicker to search than to ask the scope about. */
const FEW = 16;

/** Narrows a search to part of a scene. */
export interface SearchScope {
  /** Whether the object is worth an exact test. */
  includes(object: Object3D): boolean;
  /** At least those children that are included, or have descendants that are. */
  childrenOf(parent: Object3D): readonly Object3D[];
}

interface Candidate {
  /** The object whose `raycast` decides. */
  readonly object: Object3D;
  /** The intersection's distance. Until there is one, the least that it could be. */
  readonly distance: number;
  readonly intersection?: Intersection;
}

/**
 * One ray's search for the nearest intersection.
 *
 * three does not say when an object moves, so any index could be stale. The search instead reads every object each time,
 * but cheaply, by carrying the ray down into each parent's space. Only the few meshes that the ray comes near get a world
 * matrix and three's exact test, nearest first.
 */
export class RaySearch {
  readonly #raycaster: Raycaster;
  readonly #exact: ExactTest;
  readonly #scope: SearchScope | undefined;
  readonly #candidates: Candidate[] = [];
  /** One ray for each depth, which serves every parent there in turn. */
  readonly #rays: LocalRay[] = [];

  constructor(raycaster: Raycaster, exact: ExactTest, scope?: SearchScope) {
    this.#raycaster = raycaster;
    this.#exact = exact;
    this.#scope = scope;
  }

  /**
   * Offers the intersections with the visible objects under `root` to `choose`, nearest first, until it returns something.
   * @param choose Also gets the object of the tree that was hit, which a custom `raycast` may not have named.
   */
  nearest<Result>(root: Object3D, choose: (hit: Intersection, object: Object3D) => Result | null): Result | null {
    if (!isShown(root)) return null;
    if (root.parent) updateWorld(root.parent);
    this.#visit([root], new LocalRay().place(this.#raycaster.ray, root.parent?.matrixWorld ?? new Matrix4()), 0);
    // The nearest is last, and among equals the first to have been visited, as with `Raycaster`.
    const queue = this.#candidates.sort((a, b) => a.distance - b.distance).reverse();
    for (let next; (next = queue.pop());) {
      const { object, intersection } = next;
      if (intersection) {
        const result = choose(intersection, isInside(intersection.object, object) ? intersection.object : object);
        if (result) return result;
      } else if (this.#wants(object)) {
        updateWorld(object);
        const found: Intersection[] = [];
        this.#exact.run(object, this.#raycaster, found);
        for (const each of found) {
          const place = queue.findLastIndex(({ distance }) => distance > each.distance) + 1;
          queue.splice(place, 0, { object, distance: each.distance, intersection: each });
        }
      }
    }
    return null;
  }

  /** @param ray In the space of the objects' parent. */
  #visit(objects: readonly Object3D[], ray: LocalRay, depth: number): void {
    const { raycast } = Mesh.prototype;
    for (let index = 0; (index = ray.skipMisses(objects, ray.skipModels(objects, index))) < objects.length; index++) {
      const mesh = objects[index] as Mesh;
      if (mesh.raycast === raycast && followsParent(mesh)) {
        const distance = ray.distanceTo(mesh);
        if (distance < Infinity && mesh.visible) this.#candidates.push({ object: mesh, distance });
        if (mesh.children.length > 0 && mesh.visible) this.#descend(mesh, ray, depth);
      } else this.#visitOther(mesh, ray, depth);
    }
  }

  /** Anything but a plain mesh or group is tested at once, since only its own `raycast` knows how far it reaches. */
  #visitOther(object: Object3D, ray: LocalRay, depth: number): void {
    if (!object.visible) return;
    if (object.raycast !== Object3D.prototype.raycast && this.#wants(object)) {
      const found: Intersection[] = [];
      updateSubtree(object);
      const goesOn = this.#exact.run(object, this.#raycaster, found);
      for (const each of found) this.#candidates.push({ object, distance: each.distance, intersection: each });
      if (!goesOn) return;
    }
    if (object.children.length > 0) this.#descend(object, followsParent(object) ? ray : null, depth);
  }

  /** @param outer Null if the parent's place does not simply follow from that of its own parent. */
  #descend(parent: Object3D, outer: LocalRay | null, depth: number): void {
    const ray = (this.#rays[depth] ??= new LocalRay());
    if (outer) ray.enter(outer, parent);
    else {
      updateSubtree(parent);
      ray.place(this.#raycaster.ray, parent.matrixWorld);
    }
    const { children } = parent;
    this.#visit(children.length > FEW && this.#scope ? this.#scope.childrenOf(parent) : children, ray, depth + 1);
  }

  #wants(object: Object3D): boolean {
    return this.#scope?.includes(object) ?? true;
  }
}
