/* eslint @typescript-eslint/no-unnecessary-boolean-literal-compare: off -- V8 compares faster than it converts. */
import { Object3D, type Matrix4, type Mesh, type Sphere, type Vector3 } from 'three';

// What a search needs to know to rule an object out without its world matrix.

export function sphereOf({ geometry }: Mesh): Sphere {
  if (geometry.boundingSphere === null) geometry.computeBoundingSphere();
  return geometry.boundingSphere as Sphere;
}

/** At least the distance from a geometry's origin to its furthest vertex. */
export function reachOf({ center, radius }: Sphere): number {
  return radius + Math.abs(center.x) + Math.abs(center.y) + Math.abs(center.z);
}

export function stretchOf({ x, y, z }: Vector3): number {
  return Math.max(Math.abs(x), Math.abs(y), Math.abs(z));
}

/** At least the square of the most that a matrix stretches anything, even with shear. */
export function stretchSqOf({ elements: e }: Matrix4): number {
  return e[0] ** 2 + e[1] ** 2 + e[2] ** 2 + e[4] ** 2 + e[5] ** 2 + e[6] ** 2 + e[8] ** 2 + e[9] ** 2 + e[10] ** 2;
}

/** Whether three updates both of an object's matrices, about no pivot. Older versions of three have no `pivot`. */
export function isAutoUpdated({ matrixAutoUpdate, matrixWorldAutoUpdate, pivot }: Object3D): boolean {
  return (
    matrixAutoUpdate === true && matrixWorldAutoUpdate === true && (pivot === null || (pivot as unknown) === undefined)
  );
}

/** Whether an object's world matrix is simply its parent's times its own. */
export function followsParent(object: Object3D): boolean {
  return object.matrixWorldAutoUpdate && object.updateMatrixWorld === Object3D.prototype.updateMatrixWorld;
}

/** Whether an object's matrix is simply made of its position, quaternion and scale. */
export function isComposed(object: Object3D): boolean {
  return object.matrixAutoUpdate && !object.pivot && object.updateMatrix === Object3D.prototype.updateMatrix;
}
