import { EventListenerPointer } from 'praline-events';
import { ThreeMirror } from 'praline-events/three';
import * as THREE from 'three';
import * as assert from 'uvu/assert';
import { Game } from '../pointer/game.js';

export const CAMERAS = {
  perspective: ({ width, height }) => new THREE.PerspectiveCamera(50, width / height, 0.1, 200),
  orthographic: ({ width, height }) => new THREE.OrthographicCamera((-5 * width) / height, (5 * width) / height, 5, -5),
};

export function assertNear(actual, expected, message = '') {
  const gap = Math.hypot(actual.x - expected.x, actual.y - expected.y, (actual.z ?? 0) - (expected.z ?? 0));
  assert.ok(gap < 1e-5, `${message} ${JSON.stringify(actual)} is not ${JSON.stringify(expected)}`);
}

/** A headless game whose lowest layer is a three.js scene, seen from 10 along z. Nothing ever renders it. */
export class ThreeGame extends Game {
  scene = new THREE.Scene();
  window = this.app.window;
  dispatcher = this.world.dispatcher;
  middle = { x: this.window.width / 2, y: this.window.height / 2 };
  camera;
  mirror;

  constructor(makeCamera = CAMERAS.perspective) {
    super();
    this.camera = makeCamera(this.window);
    this.camera.position.z = 10;
    this.dispatcher.runScene(null);
    this.mirror = this.createMirror();
  }

  createMirror(dispatcher = this.dispatcher, scene = this.scene) {
    return new ThreeMirror(dispatcher, scene, { camera: this.camera, window: this.window });
  }

  place(name, object, position = [0, 0, 0], parent = this.scene) {
    object.name = name;
    object.position.set(...position);
    parent.add(object);
    return object;
  }

  cube(name, position?, parent?) {
    return this.place(name, new THREE.Mesh(new THREE.BoxGeometry(), new THREE.MeshBasicMaterial()), position, parent);
  }

  group(name, position?, parent?) {
    return this.place(name, new THREE.Group(), position, parent);
  }

  /** Logs the named callbacks of an object, and returns the object. */
  on(object, callbacks, options?) {
    this.listen(this.mirror.nodeOf(object), callbacks, options);
    return object;
  }

  /** Makes an object follow its drags. */
  draggable(object, options?) {
    const onDrag = (event) => object.position.copy(this.mirror.dragOf(event, options).position);
    this.mirror.nodeOf(object).addListener(new EventListenerPointer({ onDrag }));
    return object;
  }

  /** Where three draws a spot of an object. This updates the matrices, as a render does. */
  screenOf(object, local = new THREE.Vector3()) {
    this.scene.updateMatrixWorld();
    this.camera.updateMatrixWorld();
    const { x, y } = object.localToWorld(local.clone()).project(this.camera);
    return { x: (1 + x) * this.middle.x, y: (1 - y) * this.middle.y };
  }

  /** Taps, and returns what was heard. */
  tap(target = this.middle) {
    this.player.tap(target.isObject3D ? this.mirror.nodeOf(target) : target);
    return this.heard();
  }
}
