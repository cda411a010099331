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

  /**
   * three measures an `InstancedMesh` once, and then misses the instances that move out of that sphere. The fresh sphere is
   * only lent to the mesh, because a game may have set its own for frustum culling.
   */
  #withFreshBounds(mesh: InstancedMesh, cast: () => boolean): boolean {
    const own = mesh.boundingSphere;
    const key = [mesh.instanceMatrix, mesh.instanceMatrix.version, mesh.count, mesh.geometry];
    const known = this.#instanceBounds.get(mesh);
    // Given null, `raycast` measures the sphere.
    mesh.boundingSphere = known?.key.every((part, index) => part === key[index]) ? known.sphere : null;
    try {
      return cast();
    } finally {
      this.#instanceBounds.set(mesh, { key, sphere: mesh.boundingSphere });
      mesh.boundingSphere = own;
    }
  }
}
