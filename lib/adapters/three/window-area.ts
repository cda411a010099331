import {
  Box2,
  Box3,
  Matrix4,
  Vector2,
  Vector3,
  type BufferAttribute,
  type BufferGeometry,
  type Mesh,
  type Object3D,
  type Sprite,
} from 'three';
import type { Rect } from '../../core/geometry.js';
import type { ExactTest } from './exact-test.js';
import { updateSubtree } from './objects.js';
import type { View } from './view.js';

/** A group of more objects than this is given the whole window, since it is measured at each read of its node. */
const MAX_MEASURED = 256;
/** A level line has no height in the window, and an area needs one. */
const MIN_SIDE = 1;

/** Measures where objects show in the window, for what needs a rectangle: the focus, `nodesIn` and the inspector. */
export class WindowAreas {
  readonly #view: View;
  readonly #exact: ExactTest;
  /** A geometry's own `boundingBox` is left alone: once it is set, `raycast` trusts it for ever. */
  readonly #boxes = new WeakMap<object, { version: number; box: Box3 }>();

  constructor(view: View, exact: ExactTest) {
    this.#view = view;
    this.#exact = exact;
  }

  /** A rectangle round an object and its visible descendants. Null if nothing of them is in front of the camera. */
  rectOf(root: Object3D): Rect | null {
    const { width, height } = this.#view.size;
    const whole = { x: 0, y: 0, width, height };
    const objects = [root];
    for (const { children } of objects) {
      if (objects.length + children.length > MAX_MEASURED) return whole;
      objects.push(...children.filter((child) => child.visible));
    }
    updateSubtree(root);
    updateSubtree(this.#view.camera);
    const seen = new Box2();
    for (const object of objects) {
      const corners = this.#cornersOf(object);
      const ahead = corners.filter(({ z }) => z < 0);
      // What reaches behind the camera has no bounds in the picture.
      if (ahead.length > 0 && ahead.length < corners.length) return whole;
      for (const corner of ahead) seen.expandByPoint(new Vector2().copy(this.#view.projectFromCamera(corner)));
    }
    const size = seen.max.clone().sub(seen.min);
    if (!Number.isFinite(size.x + size.y)) return null;
    return { x: seen.min.x, y: seen.min.y, width: Math.max(size.x, MIN_SIDE), height: Math.max(size.y, MIN_SIDE) };
  }

  /** The corners of a box round one object, in the camera's space. */
  #cornersOf(object: Object3D): Vector3[] {
    const { geometry } = object as Partial<Mesh>;
    const box = this.#exact.ownSphereOf(object)?.getBoundingBox(new Box3()) ?? (geometry && this.#boxOf(geometry));
    if (!box || box.isEmpty()) return [];
    const matrix = this.#view.camera.matrixWorldInverse.clone().multiply(object.matrixWorld);
    if ('isSprite' in object) this.#faceCamera(object as Sprite, matrix);
    const { min, max } = box;
    return [0, 1, 2, 3, 4, 5, 6, 7].map((bits) =>
      new Vector3(bits & 1 ? max.x : min.x, bits & 2 ? max.y : min.y, bits & 4 ? max.z : min.z).applyMatrix4(matrix),
    );
  }

  /** Changes a sprite's matrix into the camera's space as three's shader does. */
  #faceCamera({ center, material }: Sprite, matrix: Matrix4): void {
    const position = new Vector3().setFromMatrixPosition(matrix);
    const scale = new Vector3().setFromMatrixScale(matrix);
    if (!material.sizeAttenuation && 'isPerspectiveCamera' in this.#view.camera) scale.multiplyScalar(-position.z);
    matrix.makeRotationZ(material.rotation).scale(scale).setPosition(position);
    matrix.multiply(new Matrix4().makeTranslation(0.5 - center.x, 0.5 - center.y, 0));
  }

  #boxOf({ attributes: { position } }: BufferGeometry): Box3 | null {
    if (!position) return null;
    const { version } = 'data' in position ? position.data : position;
    let known = this.#boxes.get(position);
    if (known?.version !== version) {
      known = { version, box: new Box3().setFromBufferAttribute(position as BufferAttribute) };
      this.#boxes.set(position, known);
    }
    return known.box;
  }
}
