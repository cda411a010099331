import type { InstancedMesh, Intersection, Object3D, Raycaster, SkinnedMesh, Sphere } from 'three';
import { updateWorld } from './objects.js';

interface InstanceBounds {
  readonly key: readonly unknown[];
  readonly sphere: Sphere | null;
}

/** Runs objects' own `raycast` methods, after bringing up to date what three would leave until the next render, or for ever. */
export class ExactTest {
  readonly #instanceBounds = new WeakMap<InstancedMesh, InstanceBounds>();

  /**
   * Adds the intersections of an object whose `matrixWorld` is up to date.
   * @returns False if the object's `raycast` asks that its descendants be skipped.
   */
  run(object: Object3D, raycaster: Raycaster, found: Intersection[]): boolean {
    if (!object.layers.test(raycaster.layers)) return true;
    (object as Partial<SkinnedMesh>).skeleton?.bones.forEach(updateWorld);
    // three's types say that `raycast` returns nothing.
    const cast = (): boolean =>
      (object.raycast as (...all: unknown[]) => unknown).call(object, raycaster, found) !== false;
    return 'isInstancedMesh' in object ? this.#withFreshBounds(object as InstancedMesh, cast) : cast();
  }

  /** The sphere round an instanced, batched or skinned mesh, whose geometry does not say how far it reaches. */
  ownSphereOf(object: Object3D): Sphere | null {
    if (!('computeBoundingSphere' in object)) return null;
    const mesh = object as InstancedMesh;
    const measure = (): Sphere | null => {
      if (!mesh.boundingSphere) mesh.computeBoundingSphere();
      return mesh.boundingSphere;
    };
    return 'isInstancedMesh' in object ? this.#withFreshBounds(mesh, measure) : measure();
  }

  /**
   * three measures an `InstancedMesh` once, and then misses the instances that move out of that sphere. The fresh sphere is
   * only lent to the mesh, because a game may have set its own for frustum culling.
   */
  #withFreshBounds<Result>(mesh: InstancedMesh, use: () => Result): Result {
    const own = mesh.boundingSphere;
    const key = [mesh.instanceMatrix, mesh.instanceMatrix.version, mesh.count, mesh.geometry];
    const known = this.#instanceBounds.get(mesh);
    // Null makes three measure the sphere.
    mesh.boundingSphere = known?.key.every((part, index) => part === key[index]) ? known.sphere : null;
    try {
      return use();
    } finally {
      this.#instanceBounds.set(mesh, { key, sphere: mesh.boundingSphere });
      mesh.boundingSphere = own;
    }
  }
}
