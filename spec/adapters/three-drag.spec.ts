import * as THREE from 'three';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { POINTERS } from '../pointer/game.js';
import { assertNear, CAMERAS, ThreeGame } from './three-game.js';

const UP = new THREE.Vector3(0, 1, 0);
const SPOT = new THREE.Vector3(0.2, 0.1, 0.5);
const by = ({ x, y }, right, down) => ({ x: x + right, y: y + down });
const worldOf = (object, local = new THREE.Vector3()) => object.localToWorld(local.clone());

for (const [kind, makeCamera] of Object.entries(CAMERAS)) {
  for (const [name, pointerOf] of Object.entries(POINTERS)) {
    test(`the grabbed spot stays under a ${name} while the ${kind} camera and a skewed parent move`, () => {
      const game = new ThreeGame(makeCamera);
      const outer = game.group('outer', [1, 0, -1]);
      outer.scale.set(2, 1, 0.7);
      const inner = game.group('inner', [0, 1, 0], outer);
      inner.rotation.set(0.2, 0.3, 1);
      const mesh = game.draggable(game.cube('mesh', [0.5, 0, 0], inner));
      const pointer = pointerOf(game.player);
      const start = game.screenOf(mesh, SPOT);
      const depth = worldOf(mesh).z;
      const end = by(start, -90, 70);
      pointer.down(start);
      pointer.move(by(start, 20, 0));
      pointer.move(end);
      assertNear(game.screenOf(mesh, SPOT), end);
      assert.ok(Math.abs(worldOf(mesh).z - depth) < 1e-9);

      const changes = [
        () => (game.camera.position.x += 2),
        () => (game.camera.position.set(10, 3, 0), game.camera.lookAt(0, 0, 0)),
        () => Object.assign(game.camera, { zoom: 2 }).updateProjectionMatrix(),
        () => (outer.rotation.y += 0.4),
      ];
      for (const change of changes) {
        change();
        game.player.step();
        assertNear(game.screenOf(mesh, SPOT), end, String(change));
      }
    });
  }

  test(`with a normal, a mesh slides at the height that the game gives it, under the ${kind} camera`, () => {
    const game = new ThreeGame(makeCamera);
    game.camera.position.y = 6;
    game.camera.lookAt(0, 0, 0);
    const mesh = game.draggable(game.cube('mesh'), { normal: UP });
    game.on(mesh, [], { onPointerDown: () => (mesh.position.y = 1) });
    const start = game.screenOf(mesh, SPOT);
    game.player.drag(start, by(start, 100, 60));
    assertNear(game.screenOf(mesh, SPOT), by(start, 100, 60));
    assert.ok(Math.abs(mesh.position.y - 1) < 1e-9);
  });
}

test('a drag hears nothing while nothing moves, even if the game holds the mesh back', () => {
  const game = new ThreeGame();
  const mesh = game.on(game.cube('mesh'), ['onDrag'], {
    onDrag: (event) => mesh.position.copy(game.mirror.dragOf(event).position).clampScalar(-1, 1),
  });
  game.player.touchDown(game.middle);
  game.player.touchMove(by(game.middle, 300, 0));
  game.player.step(5);
  assert.equal([game.heard(), mesh.position.x], [['mesh onDrag'], 1]);
  game.player.touchMove(game.middle);
  assertNear(mesh.position, new THREE.Vector3());
});

test('above the horizon a mesh stays where it last was', () => {
  const game = new ThreeGame();
  const mesh = game.draggable(game.cube('mesh', [0, -2, 0]), { normal: UP });
  game.player.touchDown(game.screenOf(mesh, SPOT));
  game.player.touchMove(by(game.middle, 0, 60));
  const last = mesh.position.clone();
  for (const down of [0.01, 0, -100]) game.player.touchMove(by(game.middle, 0, down));
  assert.ok(last.z < -1);
  assertNear(mesh.position, last);
});

test('a drag goes on when its mesh gets another parent, and is cancelled when the mesh is removed', () => {
  const game = new ThreeGame();
  const hand = game.group('hand', [3, 1, 0]);
  hand.scale.setScalar(2);
  const mesh = game.on(game.cube('mesh'), ['onDragEnd'], {
    onDragStart: () => hand.attach(mesh),
    onDrag: (event) => mesh.position.copy(game.mirror.dragOf(event).position),
  });
  const start = game.screenOf(mesh, SPOT);
  game.player.touchDown(start);
  game.player.touchMove(by(start, 50, 0));
  game.scene.attach(mesh);
  game.player.touchMove(by(start, 80, 0));
  assertNear(game.screenOf(mesh, SPOT), by(start, 80, 0));
  assert.equal(game.heard(), []);
  mesh.removeFromParent();
  game.player.step();
  assert.is(game.last['mesh onDragEnd'].cancelled, true);
});

test('a handle can move its group, and movement and point are in the world', () => {
  const game = new ThreeGame(CAMERAS.orthographic);
  const group = game.group('group', [1, 0, 0]);
  let drag;
  const handle = game.on(game.cube('handle', [-1, 0, 0], group), [], {
    onDrag: (event) => group.position.copy((drag = game.mirror.dragOf(event, { object: group })).position),
  });
  game.player.drag(game.mirror.nodeOf(handle), by(game.middle, 0, -game.window.height / 5));
  assertNear(group.position, { x: 1, y: 2, z: 0 });
  assertNear(drag.movement, { x: 0, y: 2, z: 0 });
  assertNear(drag.point, { x: 0, y: 2, z: 0.5 });
});

test('a mesh that two fingers drag follows their middle', () => {
  const game = new ThreeGame(CAMERAS.orthographic);
  const mesh = game.draggable(game.cube('mesh'));
  const unit = game.window.height / 10;
  game.player.touchDown(by(game.middle, -10, 0), 0);
  game.player.touchDown(by(game.middle, 10, 0), 1);
  game.player.touchMove(by(game.middle, -10, -unit), 0);
  game.player.touchMove(by(game.middle, 10, -3 * unit), 1);
  game.player.step(3);
  assertNear(mesh.position, { x: 0, y: 2, z: 0 });
});

test('a drop target behind the dragged mesh takes the drop, though both are in a group that listens', () => {
  const game = new ThreeGame();
  const room = game.on(game.group('room'), ['onClick']);
  const ball = game.draggable(game.cube('ball', [-3, 0, 2], room));
  const bin = game.on(game.cube('bin', [2, 0, -2], room), ['onDragEnter', 'onDrop', 'onDragLeave']);
  game.player.drag(game.mirror.nodeOf(ball), game.mirror.nodeOf(bin));
  assert.equal(game.heard(), ['bin onDragEnter', 'bin onDrop', 'bin onDragLeave']);
  const { dragged, hit } = game.last['bin onDrop'];
  assert.is(game.mirror.objectOf(dragged), ball);
  assert.is(hit.intersection.object, bin);
});

test('drags go from a 2D layer to a mesh and back', () => {
  const game = new ThreeGame();
  const mesh = game.draggable(game.on(game.cube('mesh'), ['onDrop']));
  const slot = game.add('slot', [0, 0, 50, 50], ['onDrop'], { onDrag() {} }, game.addLayer().dispatcher.scene);
  game.player.drag(slot, game.mirror.nodeOf(mesh));
  game.player.drag(game.mirror.nodeOf(mesh), slot);
  assert.equal(game.heard(), ['mesh onDrop', 'slot onDrop']);
  assertNear(game.last['mesh onDrop'].hit.intersection.point, { x: 0, y: 0, z: 0.5 });
  assert.throws(() => game.mirror.dragOf(game.last['slot onDrop']), /none of this mirror's objects/);
});

test('dragOf refuses a bad normal and a misspelt option', () => {
  const game = new ThreeGame();
  game.on(game.cube('mesh'), ['onDrag']);
  game.player.drag('mesh', by(game.middle, 50, 0));
  assert.throws(() => game.mirror.dragOf(game.last['mesh onDrag'], { normal: 'y' }), /normal is "y"/);
  assert.throws(() => game.mirror.dragOf(game.last['mesh onDrag'], { plane: UP }), /"plane"/);
});

test.run();
