import { Raycaster, Vector2, type Camera, type OrthographicCamera, type PerspectiveCamera, Vector3 } from 'three';
import { badValue } from '../../core/checks.js';
import type { Point } from '../../core/geometry.js';
import { updateSubtree } from './objects.js';

export interface Size {
  readonly width: number;
  readonly height: number;
}

type ProjectingCamera = PerspectiveCamera | OrthographicCamera;

export function checkCamera(camera: Camera): ProjectingCamera {
  const flags = Object(camera) as { isPerspectiveCamera?: true; isOrthographicCamera?: true };
  if (!(flags.isPerspectiveCamera ?? flags.isOrthographicCamera))
    throw badValue('camera', camera, 'a PerspectiveCamera or an OrthographicCamera');
  return camera as ProjectingCamera;
}

/** Converts between the window and three's world, with the camera and the window's size as they are at each call. */
export class View {
  readonly raycaster = new Raycaster();
  camera: ProjectingCamera;
  readonly size: Size;

  constructor(camera: Camera, size: Size) {
    this.camera = checkCamera(camera);
    const { width, height } = Object(size) as Partial<Size>;
    if (typeof width !== 'number' || typeof height !== 'number')
      throw badValue('window', size, "the game's window, such as a CanvasWindow, and not the browser's");
    this.size = size;
  }

  /** The direction in which the camera looks. */
  get forward(): Vector3 {
    updateSubtree(this.camera);
    return new Vector3(0, 0, -1).transformDirection(this.camera.matrixWorld);
  }

  /** Points the raycaster through a point of the window. */
  aim({ x, y }: Point): Raycaster {
    const { width, height } = this.size;
    updateSubtree(this.camera);
    this.raycaster.setFromCamera(new Vector2((x / width) * 2 - 1, 1 - (y / height) * 2), this.camera);
    return this.raycaster;
  }

  /** Where a point of the world is drawn in the window. */
  project(spot: Vector3): Point {
    updateSubtree(this.camera);
    return this.projectFromCamera(spot.clone().applyMatrix4(this.camera.matrixWorldInverse));
  }

  /** The same for a point of the camera's space. */
  projectFromCamera(spot: Vector3): Point {
    const { x, y } = spot.clone().applyMatrix4(this.camera.projectionMatrix);
    return { x: ((x + 1) / 2) * this.size.width, y: ((1 - y) / 2) * this.size.height };
  }
}
