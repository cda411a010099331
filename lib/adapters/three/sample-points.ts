import {
  Box2,
  Matrix4,
  Vector2,
  Vector3,
  type BufferGeometry,
  type InstancedMesh,
  type Mesh,
  type Object3D,
} from 'three';
import type { Point } from '../../core/geometry.js';
import { updateSubtree } from './objects.js';
import type { View } from './view.js';

/** About how many parts of an object are tried, and how many faces among all those parts. */
const PARTS = 64;
const FACES = 512;
/** How many points a side each grid has. */
const GRIDS = [3, 9, 27];

interface Part {
  readonly geometry: BufferGeometry;
  readonly matrix: Matrix4;
}

/**
 * Points of the window at which an object may show, the likeliest first: the middles of its parts, then its faces and
 * vertices, which find a ring or a line, and then grids, which find what is mostly covered or outside the window.
 */
export function* samplePoints(view: View, object: Object3D): Generator<Point> {
  updateSubtree(object);
  const parts = partsOf(object);
  const project = (spot: Vector3, { matrix }: Part): Point => view.project(spot.applyMatrix4(matrix));
  for (const part of parts) {
    if (!part.geometry.boundingSphere) part.geometry.computeBoundingSphere();
    if (part.geometry.boundingSphere) yield project(part.geometry.boundingSphere.center.clone(), part);
  }
  yield view.project(new Vector3().setFromMatrixPosition(object.matrixWorld));
  const whole = new Box2(new Vector2(), new Vector2(view.size.width, view.size.height));
  const seen = new Box2();
  for (const part of parts) {
    for (const spot of spotsOn(part.geometry, FACES / parts.length)) {
      const { x, y } = project(spot, part);
      seen.expandByPoint(new Vector2(x, y));
      yield { x, y };
    }
  }
  for (const count of GRIDS) for (const box of [seen.intersect(whole), whole]) yield* grid(box, count);
}

function partsOf(root: Object3D): Part[] {
  const objects: Mesh[] = [];
  root.traverseVisible((object) => {
    if ('geometry' in object) objects.push(object as Mesh);
  });
  return spread(objects.length, PARTS).flatMap((index) => {
    const mesh = objects[index] as Mesh | InstancedMesh;
    const { geometry, matrixWorld } = mesh;
    if (!('isInstancedMesh' in mesh)) return { geometry, matrix: matrixWorld };
    return spread(mesh.count, PARTS / objects.length).map((instance) => {
      const matrix = new Matrix4();
      mesh.getMatrixAt(instance, matrix);
      return { geometry, matrix: matrix.premultiply(matrixWorld) };
    });
  });
}

/** The middle and the first corner of some triangles. For lines and points, the corners are what can be hit. */
function* spotsOn({ attributes: { position }, index }: BufferGeometry, most: number): Generator<Vector3> {
  if (!position) return;
  const { count } = index ?? position;
  const vertex = (at: number): Vector3 =>
    new Vector3().fromBufferAttribute(position, index ? index.getX(at % count) : at % count);
  for (const face of spread(Math.ceil(count / 3), most)) {
    const first = face * 3;
    yield vertex(first)
      .add(vertex(first + 1))
      .add(vertex(first + 2))
      .divideScalar(3);
    yield vertex(first);
  }
}

/** About `most` indices, spread evenly below `length`. */
function spread(length: number, most: number): number[] {
  const count = Math.min(length, Math.ceil(most));
  return Array.from({ length: count }, (_, step) => Math.floor((step * length) / count));
}

function* grid(box: Box2, count: number): Generator<Point> {
  if (box.isEmpty()) return;
  const cell = box.getSize(new Vector2()).divideScalar(count);
  for (let row = 0.5; row < count; row++)
    for (let column = 0.5; column < count; column++)
      yield { x: box.min.x + column * cell.x, y: box.min.y + row * cell.y };
}
