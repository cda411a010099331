import { EventListenerPointer } from 'praline-events';
import * as THREE from 'three';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { seeded } from '../bench/work.mjs';
import { assertNear, CAMERAS, ThreeGame } from './three-game.js';

const GEOMETRIES = [
  new THREE.BoxGeometry(),
  new THREE.SphereGeometry(0.7, 8, 6),
  new THREE.TorusGeometry(0.6, 0.2, 4, 8).translate(2, 0, 1),
  new THREE.PlaneGeometry(3, 0.6),
];
const MATERIAL = new THREE.MeshBasicMaterial({ side: THREE.DoubleSide });

const lineageOf = (object) => (object ? [object, ...lineageOf(object.parent)] : []);

/** A scene that changes at random in every way that can affect a hit. */
class RandomScene {
  objects = [];
  listeners = new Map();
  pressed = null;

  constructor(game, seed) {
    this.game = game;
    this.random = seeded(seed);
    game.mirror.raycaster.params.Line.threshold = game.mirror.raycaster.params.Points.threshold = 0.1;
    for (let count = 0; count < 90; count++) this.add();
  }

  within = (span) => (this.random(1e6) / 1e6 - 0.5) * span;
  vector = (span) => new THREE.Vector3(this.within(span), this.within(span), this.within(span));
  oneOf = (list) => list[this.random(list.length)];
  /** Two parents get many children, as the search treats those differently. */
  parent = () => this.oneOf([this.game.scene, this.objects[0], this.oneOf(this.objects)]) ?? this.game.scene;

  add() {
    const geometry = this.oneOf(GEOMETRIES);
    const mesh = () => new THREE.Mesh(geometry, MATERIAL);
    const instanced = () => {
      const crowd = new THREE.InstancedMesh(geometry, MATERIAL, 3);
      for (const index of [0, 1, 2]) crowd.setMatrixAt(index, new THREE.Matrix4().setPosition(this.vector(4)));
      return crowd;
    };
    const others = [
      () => new THREE.Sprite(),
      () => new THREE.Line(geometry),
      () => new THREE.Points(geometry),
      instanced,
    ];
    const object = this.oneOf([mesh, mesh, mesh, () => new THREE.Group(), this.oneOf(others)])();
    object.position.copy(this.vector(7));
    this.parent().add(object);
    this.objects.push(object);
    if (this.random(3) === 0) this.toggleListener(object);
  }

  toggleListener(object) {
    this.listeners.get(object)?.dispose();
    if (this.listeners.delete(object)) return;
    const listener = new EventListenerPointer({ onPointerDown: (event) => (this.pressed ??= event) });
    this.listeners.set(object, this.game.mirror.nodeOf(object).addListener(listener));
  }

  change() {
    const { camera } = this.game;
    const object = this.oneOf(this.objects);
    const parent = this.parent();
    this.oneOf([
      () => object.position.copy(this.vector(7)),
      () => object.rotation.setFromVector3(this.vector(6)),
      () => object.scale.copy(this.vector(1.5).addScalar(1)).multiplyScalar(this.oneOf([1, 1, -1])),
      () => (object.visible = this.random(3) > 0),
      () => object.layers.set(this.oneOf([0, 0, 1])),
      () => object.isMesh && !object.isInstancedMesh && (object.geometry = this.oneOf(GEOMETRIES)),
      () => (object.pivot = this.vector(3)),
      () =>
        (object.matrixWorldAutoUpdate = !object.matrixWorldAutoUpdate) ||
        object.matrixWorld.setPosition(this.vector(7)),
      () =>
        (object.matrixAutoUpdate = !object.matrixAutoUpdate) ||
        object.matrix.makeShear(...this.vector(2), 0, 0, 0).setPosition(this.vector(7)),
      () => lineageOf(parent).includes(object) || parent.add(object),
      () => this.random(3) === 0 && object.removeFromParent(),
      () => this.toggleListener(object),
      () => this.add(),
      () => (camera.position.copy(this.vector(1).setLength(6 + this.random(10))), camera.lookAt(this.vector(3))),
    ])();
  }

  /** What three finds after the update that a render would do: the visible hits, nearest first. */
  expectedAt({ x, y }) {
    const { scene, camera, middle, mirror } = this.game;
    scene.updateMatrixWorld(true);
    camera.updateMatrixWorld();
    const raycaster = Object.assign(new THREE.Raycaster(), { params: mirror.raycaster.params });
    raycaster.setFromCamera(new THREE.Vector2(x / middle.x - 1, 1 - y / middle.y), camera);
    return raycaster.intersectObject(scene).filter(({ object }) => lineageOf(object).every(({ visible }) => visible));
  }
}

for (const [kind, makeCamera] of Object.entries(CAMERAS)) {
  test(`in random changing scenes, presses under the ${kind} camera hit what Raycaster does after a render`, () => {
    let hits = 0;
    for (let seed = 1; seed <= 12; seed++) {
      const game = new ThreeGame(makeCamera);
      const scene = new RandomScene(game, seed);
      const ownerOf = ({ object }) => lineageOf(object).find((each) => scene.listeners.has(each));
      for (let round = 0; round < 150; round++) {
        const where = `seed ${seed}, round ${round}`;
        for (let count = 0; count < 3; count++) scene.change();
        const point = { x: game.middle.x + scene.within(500), y: game.middle.y + scene.within(500) };
        scene.pressed = null;
        game.player.tap(point);
        const nearest = game.mirror.intersectionAt(point);
        const all = scene.expectedAt(point);
        assert.is(nearest?.distance, all[0]?.distance, where);

        const expected = all.find(ownerOf);
        const actual = scene.pressed?.hit.intersection;
        assert.is(actual?.object.id, expected?.object.id, where);
        if (!expected) continue;
        hits++;
        assert.is(game.mirror.objectOf(scene.pressed.target).id, ownerOf(expected).id, where);
        assert.is(actual.instanceId, expected.instanceId, where);
        assertNear(actual.point, expected.point, where);
      }
    }
    assert.ok(hits > 400, `only ${hits} presses hit`);
  });
}

test.run();
