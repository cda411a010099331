import type { Object3D } from 'three';
import { badValue } from '../../core/checks.js';
import { isReactive, proxyError } from '../checks.js';

export function checkObject(name: string, object: Object3D): Object3D {
  if (!(object as Partial<Object3D> | null)?.isObject3D) throw badValue(name, object, 'a three.js Object3D');
  if (isReactive(object)) throw proxyError(name);
  return object;
}

/** Whether `object` is `root` or a descendant of it. */
export function isInside(object: Object3D, root: Object3D): boolean {
  let ancestor: Object3D | null = object;
  while (ancestor && ancestor !== root) ancestor = ancestor.parent;
  return ancestor !== null;
}

export function isShown(object: Object3D): boolean {
  return object.visible && (!object.parent || isShown(object.parent));
}

/**
 * Gives an object and its ancestors the `matrixWorld` that the next render would. three's `updateWorldMatrix` also clears
 * their `matrixWorldNeedsUpdate`, which could make that render skip their other children.
 */
export function updateWorld(object: Object3D): void {
  const { parent } = object;
  if (parent) updateWorld(parent);
  if (object.matrixAutoUpdate) object.updateMatrix();
  if (!object.matrixWorldAutoUpdate) return;
  if (parent) object.matrixWorld.multiplyMatrices(parent.matrixWorld, object.matrix);
  else object.matrixWorld.copy(object.matrix);
}

/** The same for its descendants too, through the method that cameras, skinned meshes and helpers override. */
export function updateSubtree(object: Object3D): void {
  if (object.parent) updateWorld(object.parent);
  object.updateMatrixWorld(true);
}
