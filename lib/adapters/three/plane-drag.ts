import { Plane, Vector3, type Object3D, type Vector3Like } from 'three';
import { badValue } from '../../core/checks.js';
import type { Point } from '../../core/geometry.js';
import { updateWorld } from './objects.js';
import type { ThreeHit } from './three-hit.js';
import type { View } from './view.js';

export interface PlaneDragOptions {
  /** The plane's normal in the world, such as `{ x: 0, y: 1, z: 0 }` for a floor. By default the plane faces the camera. */
  normal?: Vector3Like;
  /** The object that `position` is for. By default it is the listener's. */
  object?: Object3D;
}

/** A drag, on a plane through the spot that was grabbed. The vectors are new, and yours to change. */
export interface PlaneDrag {
  /** The `position` that puts the grabbed spot under the pointer, in the space of the object's parent. */
  readonly position: Vector3;
  /** Where the pointer meets the plane, in the world. */
  readonly point: Vector3;
  /** From where the press went down to `point`, in the world. */
  readonly movement: Vector3;
}

/** A pointer, and what it grabbed. */
export interface Grab {
  readonly hit: ThreeHit;
  readonly point: Point;
}

/** Pointers that drag one object together share it, so that it follows their middle. */
export function dragOnPlane(view: View, grabs: readonly Grab[], object: Object3D, normal?: Vector3Like): PlaneDrag {
  const facing = normal === undefined ? view.forward : unitOf(normal);
  const share = 1 / grabs.length;
  const point = new Vector3();
  const movement = new Vector3();
  updateWorld(object);
  const position = new Vector3().setFromMatrixPosition(object.matrixWorld);
  for (const { hit, point: pointer } of grabs) {
    const spot = hit.$spot();
    const target = meetPlane(view, pointer, new Plane().setFromNormalAndCoplanarPoint(facing, spot)) ?? spot;
    point.addScaledVector(target, share);
    movement.addScaledVector(target.clone().sub(hit.$start), share);
    position.addScaledVector(target.clone().sub(spot), share);
  }
  // With a pivot, the origin of an object's matrix is not its position.
  const offset = new Vector3().setFromMatrixPosition(object.matrix).sub(object.position);
  if (object.parent) position.applyMatrix4(object.parent.matrixWorld.clone().invert());
  if (object.matrixAutoUpdate) position.sub(offset);
  // A parent that is scaled to nothing has no space to move in.
  return { position: Number.isFinite(position.lengthSq()) ? position : object.position.clone(), point, movement };
}

/** Null above the plane's horizon, and so near it that the object would go beyond the camera's sight. */
function meetPlane(view: View, pointer: Point, plane: Plane): Vector3 | null {
  const target = view.aim(pointer).ray.intersectPlane(plane, new Vector3());
  return target && -target.clone().applyMatrix4(view.camera.matrixWorldInverse).z <= view.camera.far ? target : null;
}

function unitOf(normal: Vector3Like): Vector3 {
  const vector = new Vector3().copy(Object(normal) as Vector3Like);
  const length = vector.length();
  if (!(length > 0 && length < Infinity)) throw badValue('normal', normal, 'a direction, such as new Vector3(0, 1, 0)');
  return vector.divideScalar(length);
}
