/* eslint @typescript-eslint/unbound-method: off -- Methods are compared here, to see whether an object overrides them. */
/* eslint @typescript-eslint/no-unnecessary-boolean-literal-compare: off -- V8 compares faster than it converts. */
import { Mesh, Object3D, Ray, type BufferGeometry, Matrix4, Vector3 } from 'three';
import { isAutoUpdated, isComposed, reachOf, sphereOf, stretchOf, stretchSqOf } from './object-reach.js';

/** Bounding spheres are taken to be this much larger, so that rounding never loses a hit. */
const MARGIN = 1.01;
/** The same for the difference of two squared distances, which may both be huge. */
const ROUNDING = 1 + 1e-12;
/** A group with more children than this is always entered. */
const MAX_MODEL_PARTS = 8;

const inverseScratch = /* @__PURE__ */ new Matrix4();
const pointScratch = /* @__PURE__ */ new Vector3();
const rayScratch = /* @__PURE__ */ new Ray();

/**
 * A ray in the space of some parent, where it can be compared with a child's `position` and `scale` without any matrix. Its
 * direction is not normalised, so a distance along it is still a distance in the world. Under a parent that is scaled flat
 * its numbers are not finite, and it rules nothing out.
 */
export class LocalRay {
  // NaN makes V8 store these as doubles from the start.
  x = NaN;
  y = NaN;
  z = NaN;
  dx = NaN;
  dy = NaN;
  dz = NaN;

  /** Becomes `ray`, in the space that `matrix` leads out of. */
  place({ origin, direction }: Ray, matrix: Matrix4): this {
    const inverse = inverseScratch.copy(matrix).invert();
    ({ x: this.x, y: this.y, z: this.z } = pointScratch.copy(origin).applyMatrix4(inverse));
    ({ x: this.dx, y: this.dy, z: this.dz } = pointScratch.copy(direction).applyMatrix4(inverse.setPosition(0, 0, 0)));
    return this;
  }

  /** Becomes `outer`, which is in the space of an object's parent, in the object's own space. */
  enter(outer: LocalRay, object: Object3D): void {
    const { x: qx, y: qy, z: qz, w } = object.quaternion;
    const isRotation = Math.abs(qx * qx + qy * qy + qz * qz + w * w - 1) < 1e-6;
    if (!(isRotation && isComposed(object))) {
      this.#enterByMatrix(outer, object);
      return;
    }
    const { position, scale } = object;
    const { dx, dy, dz } = outer;
    const x = outer.x - position.x;
    const y = outer.y - position.y;
    const z = outer.z - position.z;
    // The object's three axes. The inverse of a rotation projects onto them.
    const ax = 1 - 2 * (qy * qy + qz * qz);
    const ay = 2 * (qx * qy + w * qz);
    const az = 2 * (qx * qz - w * qy);
    const bx = 2 * (qx * qy - w * qz);
    const by = 1 - 2 * (qx * qx + qz * qz);
    const bz = 2 * (qy * qz + w * qx);
    const cx = 2 * (qx * qz + w * qy);
    const cy = 2 * (qy * qz - w * qx);
    const cz = 1 - 2 * (qx * qx + qy * qy);
    this.x = (x * ax + y * ay + z * az) / scale.x;
    this.y = (x * bx + y * by + z * bz) / scale.y;
    this.z = (x * cx + y * cy + z * cz) / scale.z;
    this.dx = (dx * ax + dy * ay + dz * az) / scale.x;
    this.dy = (dx * bx + dy * by + dz * bz) / scale.y;
    this.dz = (dx * cx + dy * cy + dz * cz) / scale.z;
  }

  /**
   * Passes over the ordinary, childless meshes that are far from the ray. A search spends nearly all its time here, waiting
   * for memory, so the loop is kept short and repeats what the other methods test.
   * @returns The index of the next object that needs a closer look, or the length of the list.
   */
  skipMisses(objects: readonly Object3D[], start: number): number {
    const { raycast } = Mesh.prototype;
    const { updateMatrix, updateMatrixWorld } = Object3D.prototype;
    const { x: originX, y: originY, z: originZ, dx, dy, dz } = this;
    const perLengthSq = ROUNDING / (dx * dx + dy * dy + dz * dz);
    // Meshes tend to share geometries, so the larger reach of the latest two serves for both.
    let latest: BufferGeometry | undefined;
    let previous: BufferGeometry | undefined;
    let latestReach = 0;
    let reachSq = 0;
    let index = start;
    for (; index < objects.length; index++) {
      const mesh = objects[index] as Mesh;
      if (mesh.raycast !== raycast || mesh.updateMatrix !== updateMatrix) break;
      if (mesh.updateMatrixWorld !== updateMatrixWorld || mesh.children.length > 0) break;
      const hasOwnMatrix = mesh.matrixAutoUpdate === false;
      if (hasOwnMatrix ? mesh.matrixWorldAutoUpdate !== true : !isAutoUpdated(mesh)) break;
      const { geometry } = mesh;
      if (Number(geometry === latest) + Number(geometry === previous) === 0) {
        if (geometry.boundingSphere === null) break;
        const reach = reachOf(geometry.boundingSphere);
        reachSq = Math.max(reach, latestReach) ** 2;
        previous = latest;
        latest = geometry;
        latestReach = reach;
      }
      let x, y, z, stretchSq;
      if (hasOwnMatrix) {
        const { elements } = mesh.matrix;
        x = elements[12] - originX;
        y = elements[13] - originY;
        z = elements[14] - originZ;
        stretchSq = stretchSqOf(mesh.matrix);
      } else {
        const { position, scale } = mesh;
        x = position.x - originX;
        y = position.y - originY;
        z = position.z - originZ;
        stretchSq = scale.x * scale.x + scale.y * scale.y + scale.z * scale.z;
      }
      const along = x * dx + y * dy + z * dz;
      if (!(x * x + y * y + z * z - along * along * perLengthSq > reachSq * stretchSq)) break;
    }
    return index;
  }

  /** The same for small groups of such meshes, as models are. A sphere round a group is cheaper than entering it. */
  skipModels(objects: readonly Object3D[], start: number): number {
    const { raycast } = Mesh.prototype;
    const { raycast: noRaycast, updateMatrix, updateMatrixWorld } = Object3D.prototype;
    let index = start;
    for (; index < objects.length; index++) {
      const group = objects[index] as Object3D;
      if (group.raycast !== noRaycast || group.updateMatrix !== updateMatrix) break;
      if (group.updateMatrixWorld !== updateMatrixWorld || !isAutoUpdated(group)) break;
      const { children, position, scale } = group;
      if (children.length > MAX_MODEL_PARTS) break;
      let reach = 0;
      for (let part = 0; part < children.length; part++) {
        const mesh = children[part] as Mesh;
        if (mesh.raycast !== raycast || mesh.updateMatrix !== updateMatrix) return index;
        if (mesh.updateMatrixWorld !== updateMatrixWorld || mesh.children.length > 0) return index;
        const sphere = mesh.geometry.boundingSphere;
        if (sphere === null || !isAutoUpdated(mesh)) return index;
        const { x, y, z } = mesh.position;
        reach = Math.max(reach, Math.abs(x) + Math.abs(y) + Math.abs(z) + reachOf(sphere) * stretchOf(mesh.scale));
      }
      if (this.#distanceToSphere(position.x, position.y, position.z, reach * stretchOf(scale) * MARGIN) < Infinity)
        break;
    }
    return index;
  }

  /**
   * Tests a sphere about a mesh's origin that holds the mesh however it is turned.
   * @returns The least distance at which the mesh could be hit, or Infinity if it cannot be.
   */
  distanceTo(mesh: Mesh): number {
    const reach = reachOf(sphereOf(mesh)) * MARGIN;
    if (!isComposed(mesh)) return this.#distanceByMatrix(mesh, reach);
    const { position, scale } = mesh;
    return this.#distanceToSphere(position.x, position.y, position.z, reach * stretchOf(scale));
  }

  #distanceByMatrix(mesh: Mesh, reach: number): number {
    if (mesh.matrixAutoUpdate) mesh.updateMatrix();
    const { matrix } = mesh;
    const { elements } = matrix;
    const radius = reach * Math.sqrt(stretchSqOf(matrix));
    return this.#distanceToSphere(elements[12], elements[13], elements[14], radius);
  }

  #distanceToSphere(centreX: number, centreY: number, centreZ: number, radius: number): number {
    const { dx, dy, dz } = this;
    const x = centreX - this.x;
    const y = centreY - this.y;
    const z = centreZ - this.z;
    const lengthSq = dx * dx + dy * dy + dz * dz;
    const asideSq = (y * dz - z * dy) ** 2 + (z * dx - x * dz) ** 2 + (x * dy - y * dx) ** 2;
    if (asideSq > radius * radius * lengthSq) return Infinity;
    return (x * dx + y * dy + z * dz) / lengthSq - radius / Math.sqrt(lengthSq) || 0;
  }

  #enterByMatrix(outer: LocalRay, object: Object3D): void {
    if (object.matrixAutoUpdate) object.updateMatrix();
    const ray = rayScratch;
    ray.origin.set(outer.x, outer.y, outer.z);
    ray.direction.set(outer.dx, outer.dy, outer.dz);
    this.place(ray, object.matrix);
  }
}
