import { existsSync } from 'node:fs';
import { EventDispatcher, EventListenerPointer, SceneNode } from 'praline-events';
import { ThreeMirror } from 'praline-events/three';
import * as THREE from 'three';
import { acceleratedRaycast, MeshBVH } from 'three-mesh-bvh';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { collect } from '../support/collect.js';
import { assertNear, CAMERAS, ThreeGame } from './three-game.js';

const CLICK = ['onClick'];
const HOVER = ['onPointerEnter', 'onPointerLeave'];

test('the nearest mesh takes a click, whichever was added first, and the event has its intersection', () => {
  for (const makeCamera of Object.values(CAMERAS)) {
    const game = new ThreeGame(makeCamera);
    game.on(game.cube('far', [0, 0, -3]), CLICK);
    const near = game.on(game.cube('near', [0, 0, 2]), CLICK);
    game.on(game.cube('middle'), CLICK);
    assert.equal(game.tap(game.screenOf(near, new THREE.Vector3(0.25, 0.1, 0.5))), ['near onClick']);
    const { target, hit } = game.last['near onClick'];
    assert.is(game.mirror.objectOf(target), near);
    assert.is(hit.intersection.object, near);
    assertNear(hit.intersection.point, { x: 0.25, y: 0.1, z: 2.5 });
    assertNear(hit.intersection.normal, { x: 0, y: 0, z: 1 });
    assertNear(hit.intersection.uv, { x: 0.75, y: 0.6 });
  }
});

test('a click bubbles through groups, and a group hears for the meshes in it that do not listen', () => {
  const game = new ThreeGame();
  const ship = game.on(game.group('ship'), CLICK);
  const wing = game.group('wing', [2, 0, 0], ship);
  const gun = game.on(game.cube('gun', [0, 0, 0], wing), CLICK);
  assert.equal(game.tap(gun), ['gun onClick', 'ship onClick']);
  const hull = game.cube('hull', [0, 0, 0], ship);
  assert.equal(game.tap(), ['ship onClick']);
  assert.is(game.mirror.objectOf(game.last['ship onClick'].target), ship);
  assert.is(game.last['ship onClick'].hit.intersection.object, hull);
});

test('an object that does not listen covers nothing, and is never tested', () => {
  const game = new ThreeGame();
  game.on(game.cube('prize'), CLICK);
  const wall = game.cube('wall', [0, 0, 3]);
  let casts = 0;
  wall.raycast = (...all) => (casts++, THREE.Mesh.prototype.raycast.apply(wall, all));
  assert.equal([game.tap(), casts], [['prize onClick'], 0]);
  assert.is(game.mirror.intersectionAt(game.middle).object, wall);
  game.mirror.nodeOf(wall).addListener(new EventListenerPointer({ cursor: 'default' }));
  assert.equal(game.tap(), []);
});

test("a mesh whose listener is disabled, lets the pointer through or is for other pointers is its group's", () => {
  for (const options of [{ enabled: false }, { passThrough: true }, { pointerTypes: ['mouse'] }]) {
    const game = new ThreeGame();
    const mesh = game.cube('mesh', [0, 0, 0], game.on(game.group('group'), CLICK));
    const { enabled = true, ...rest } = options;
    game.mirror.nodeOf(mesh).addListener(new EventListenerPointer({ onClick() {}, ...rest })).enabled = enabled;
    assert.equal(game.tap(), ['group onClick'], JSON.stringify(options));
  }
});

test('hover and the cursor follow a mesh, a parent and a camera that move under a resting mouse', () => {
  const game = new ThreeGame();
  const group = game.group('group');
  const mesh = game.on(game.cube('mesh', [0, 0, 0], group), HOVER, { cursor: 'grab' });
  game.player.hover(game.middle);
  assert.equal([game.heard(), game.window.cursor], [['mesh onPointerEnter'], 'grab']);
  const after = (change) => (change(), game.player.step(), game.heard());
  assert.equal(
    after(() => (mesh.position.x = 3)),
    ['mesh onPointerLeave'],
  );
  assert.equal(
    after(() => (game.camera.position.x = 3)),
    ['mesh onPointerEnter'],
  );
  assert.equal(
    after(() => (group.rotation.z = 1)),
    ['mesh onPointerLeave'],
  );
  assert.equal(
    after(() => (group.rotation.z = 0)),
    ['mesh onPointerEnter'],
  );
  assert.equal(
    after(() => (group.visible = false)),
    ['mesh onPointerLeave'],
  );
});

test('a mesh that is hidden while it is pressed gets no click, and one with a hidden material is still hit', () => {
  const game = new ThreeGame();
  const mesh = game.on(game.cube('mesh'), CLICK);
  mesh.material.visible = false;
  assert.equal(game.tap(), ['mesh onClick']);
  game.player.touchDown(game.middle);
  mesh.visible = false;
  game.player.touchUp();
  assert.equal(game.heard(), []);
});

test('picks follow a new camera, a new window size and the layers of the raycaster', () => {
  const game = new ThreeGame();
  const mesh = game.on(game.cube('mesh', [20, 0, 0]), CLICK);
  game.mirror.camera = game.camera.clone();
  game.mirror.camera.position.x = 20;
  game.player.resize(200, 100);
  assert.equal(game.tap({ x: 100, y: 50 }), ['mesh onClick']);
  mesh.layers.set(2);
  assert.equal(game.tap({ x: 100, y: 50 }), []);
  game.mirror.raycaster.layers.enable(2);
  assert.equal(game.tap({ x: 100, y: 50 }), ['mesh onClick']);
});

test("a custom raycast can reach beyond its geometry, and can keep the ray from its object's children", () => {
  const game = new ThreeGame();
  const mesh = game.on(game.cube('mesh', [3, 0, 0]), CLICK);
  mesh.raycast = ({ ray }, found) => {
    const point = ray.intersectSphere(
      new THREE.Sphere().set(new THREE.Vector3(), 4).applyMatrix4(mesh.matrixWorld),
      new THREE.Vector3(),
    );
    if (point) found.push({ point, distance: point.distanceTo(ray.origin), object: new THREE.Object3D() });
  };
  assert.equal(game.tap(), ['mesh onClick']);
  game.cube('child', [-3, 0, 0], mesh);
  mesh.raycast = () => false;
  assert.equal(game.tap(), []);
});

test('three-mesh-bvh does the exact test, whether it is on one mesh or on all', () => {
  const { raycast } = THREE.Mesh.prototype;
  for (const everywhere of [false, true]) {
    const game = new ThreeGame();
    const ring = game.on(game.place('ring', new THREE.Mesh(new THREE.TorusGeometry(2, 0.3))), CLICK);
    const tree = (ring.geometry.boundsTree = new MeshBVH(ring.geometry));
    let casts = 0;
    tree.raycast = (...all) => (casts++, MeshBVH.prototype.raycast.apply(tree, all));
    (everywhere ? THREE.Mesh.prototype : ring).raycast = acceleratedRaycast;
    try {
      assert.equal([game.tap(), game.tap(ring), casts > 0], [[], ['ring onClick'], true]);
    } finally {
      THREE.Mesh.prototype.raycast = raycast;
    }
  }
});

test("an instance is named, and is found after it moves out of the mesh's bounding sphere", () => {
  const game = new ThreeGame();
  const crowd = game.on(game.place('crowd', new THREE.InstancedMesh(new THREE.BoxGeometry(), undefined, 2)), CLICK);
  crowd.setMatrixAt(0, new THREE.Matrix4().makeTranslation(3, 0, 0));
  crowd.setMatrixAt(1, new THREE.Matrix4().makeTranslation(4, 0, 0));
  crowd.computeBoundingSphere();
  const { boundingSphere } = crowd;
  assert.equal(game.tap(), []);
  crowd.setMatrixAt(1, new THREE.Matrix4());
  crowd.instanceMatrix.needsUpdate = true;
  assert.equal(game.tap(), ['crowd onClick']);
  assert.is(game.last['crowd onClick'].hit.intersection.instanceId, 1);
  assert.is(crowd.boundingSphere, boundingSphere);
});

test('a skinned mesh is hit in the pose that its bones have now', () => {
  const game = new ThreeGame();
  const geometry = new THREE.BoxGeometry();
  const { count } = geometry.attributes.position;
  geometry.setAttribute('skinIndex', new THREE.Uint16BufferAttribute(4 * count, 4));
  geometry.setAttribute('skinWeight', new THREE.Float32BufferAttribute(Array(count).fill([1, 0, 0, 0]).flat(), 4));
  const mesh = game.on(game.place('mesh', new THREE.SkinnedMesh(geometry)), CLICK);
  const bone = game.place('bone', new THREE.Bone());
  mesh.bind(new THREE.Skeleton([bone]));
  assert.equal(game.tap(), ['mesh onClick']);
  bone.position.x = 3;
  assert.equal(game.tap(), []);
});

test('a pick does not make the next render miss a change to a manual matrix', () => {
  const game = new ThreeGame();
  const group = game.group('group');
  game.on(game.cube('hit', [0, 0, 0], group), CLICK);
  const other = game.cube('other', [0, 0, 0], group);
  game.scene.traverse((object) => (object.matrixAutoUpdate = false));
  other.matrix.setPosition(5, 0, 0);
  game.scene.updateMatrixWorld(true);
  group.position.z = 1;
  group.updateMatrix();
  assert.equal(game.tap(), ['hit onClick']);
  game.scene.updateMatrixWorld();
  assertNear(new THREE.Vector3().setFromMatrixPosition(other.matrixWorld), { x: 5, y: 0, z: 1 });
});

test('a 2D layer above covers the scene for presses and hover', () => {
  const game = new ThreeGame();
  const mesh = game.on(game.cube('mesh'), [...CLICK, ...HOVER]);
  const hud = game.addLayer().dispatcher.scene;
  game.add('button', [0, 0, game.middle.x + 5, game.window.height], CLICK, {}, hud);
  game.player.click(game.middle);
  assert.equal(game.heard(), ['button onClick']);
  game.player.click(game.mirror.nodeOf(mesh));
  assert.equal(game.heard(), ['mesh onPointerEnter', 'mesh onClick']);
});

test('long presses, double clicks, pinches and the wheel work on meshes', () => {
  const game = new ThreeGame();
  const mesh = game.on(game.cube('mesh'), ['onLongPress', 'onDoubleClick', 'onPinchEnd', 'onWheel']);
  mesh.scale.set(8, 8, 1);
  const node = game.mirror.nodeOf(mesh);
  game.player.tap(node, { seconds: 1 });
  game.player.doubleClick(node);
  game.player.pinch(node, { from: 60, to: 120 });
  game.player.scroll(node, 10);
  assert.equal(game.heard(), ['mesh onLongPress', 'mesh onDoubleClick', 'mesh onPinchEnd', 'mesh onWheel']);
  assert.ok(Math.abs(game.last['mesh onPinchEnd'].scale - 2) < 1e-9);
});

test('the driver finds what shows of a line, a point, a sprite, an instance, a huge floor and a covered mesh', () => {
  const corners = () =>
    new THREE.BufferGeometry().setFromPoints(
      [
        [-3, 2],
        [3, 2],
        [3, -2],
      ].map(([x, y]) => new THREE.Vector3(x, y, 0)),
    );
  const crowd = new THREE.InstancedMesh(new THREE.BoxGeometry(0.05, 0.05, 0.05), undefined, 1);
  crowd.setMatrixAt(0, new THREE.Matrix4().makeTranslation(3.3, 1.7, 0));
  const floor = new THREE.Mesh(new THREE.PlaneGeometry(1000, 1000).rotateX(-Math.PI / 2).translate(0, -1, 100));
  const covered = new THREE.Mesh(new THREE.PlaneGeometry(1.3, 1.3));
  const sprite = new THREE.Sprite();
  sprite.scale.set(3, 3, 0);
  for (const object of [new THREE.Line(corners()), new THREE.Points(corners()), sprite, crowd, floor, covered]) {
    const game = new ThreeGame();
    game.mirror.raycaster.params.Line.threshold = game.mirror.raycaster.params.Points.threshold = 0.01;
    game.on(game.cube('cover', [0, 0, 1]), CLICK);
    game.on(game.place('it', object), CLICK);
    game.player.tap('it');
    assert.equal(game.heard(), ['it onClick'], object.type);
  }
});

test('the driver says why a mesh cannot be reached', () => {
  const game = new ThreeGame();
  const mesh = game.on(game.cube('mesh'), CLICK);
  game.on(game.cube('wall', [0, 0, 3]), CLICK);
  assert.throws(() => game.tap(mesh), /"mesh" cannot be reached: it is covered by \w+ "wall"/);
  mesh.position.x = 30;
  assert.throws(() => game.tap(mesh), /outside the window/);
  mesh.position.set(0, 0, 20);
  assert.throws(() => game.tap(mesh), /hidden or out of view/);
  mesh.removeFromParent();
  assert.throws(() => game.tap(mesh), /not in a running scene/);
});

test('a removed object falls silent at once, and hears again when it is put back', () => {
  const game = new ThreeGame();
  const group = game.group('group');
  const mesh = game.on(game.cube('mesh', [0, 0, 0], group), [...CLICK, ...HOVER]);
  const node = game.mirror.nodeOf(mesh);
  game.dispatcher.addCustomEventListener('ping', () => game.log.push('ping'), { node });
  game.player.hover(game.middle);
  game.heard();
  game.scene.clear();
  game.dispatcher.dispatchCustomEvent('ping');
  assert.equal([game.tap(), node.isRunning], [['mesh onPointerLeave'], false]);
  game.group('other').add(group);
  game.dispatcher.dispatchCustomEvent('ping');
  assert.equal(game.tap(), ['ping', 'mesh onPointerEnter', 'mesh onClick', 'mesh onPointerLeave']);
  assert.is(game.mirror.nodeOf(mesh), node);
});

test('an object can listen before it is in the scene, and a parent and its child can change places', () => {
  const game = new ThreeGame();
  const inner = game.on(game.cube('inner', [0, 0, 0], new THREE.Group()), CLICK);
  const outer = game.on(inner.parent, CLICK);
  assert.equal(game.tap(), []);
  game.scene.add(outer);
  assert.is(game.tap().length, 2);
  inner.removeFromParent().add(outer);
  game.scene.add(inner);
  assert.equal(game.tap(), ['inner onClick']);
});

test('a group that is removed by a click on its mesh does not hear that click', () => {
  const game = new ThreeGame();
  const group = game.on(game.group('group'), CLICK);
  game.on(game.cube('mesh', [0, 0, 0], group), CLICK, { onClick: () => group.removeFromParent() });
  assert.equal(game.tap(), ['mesh onClick']);
});

test('a removed mesh is collected with its listener, even from under the mouse', async () => {
  const game = new ThreeGame();
  const ref = (() => {
    const mesh = game.cube('mesh');
    game.mirror.nodeOf(mesh).addListener(new EventListenerPointer({ cursor: 'grab', onClick: () => mesh.name }));
    game.player.click(game.middle);
    return new WeakRef(mesh.removeFromParent());
  })();
  await collect();
  assert.is(ref.deref(), undefined);
  assert.equal(game.tap(), []);
});

test('disposing twice ends a press, and leaves nothing on the objects or in the dispatcher', async () => {
  const game = new ThreeGame();
  const mesh = game.on(game.cube('mesh'), ['onPointerCancel']);
  const spare = game.on(game.cube('spare'), CLICK).removeFromParent();
  const nodes = [game.scene, mesh, spare].map((object) => new WeakRef(game.mirror.nodeOf(object)));
  game.player.touchDown(game.middle);
  game.mirror.dispose();
  game.mirror.dispose();
  game.player.touchUp();
  assert.equal([game.heard(), game.dispatcher.scene], [['mesh onPointerCancel'], null]);
  assert.throws(() => game.mirror.nodeOf(mesh), /disposed/);
  game.mirror = game.last = undefined;
  await collect();
  assert.equal(
    nodes.map((ref) => ref.deref()),
    [undefined, undefined, undefined],
  );

  game.last = {};
  game.dispatcher.runScene(new SceneNode());
  game.add('flat', [0, 0, 10, 10], CLICK, {}, game.dispatcher.scene);
  assert.equal([game.tap({ x: 5, y: 5 }), spare.name], [['flat onClick'], 'spare']);
});

test("a node's area holds every point at which a turned mesh, a sprite, an instance or a floor is hit", () => {
  const instances = new THREE.InstancedMesh(new THREE.BoxGeometry(), undefined, 1);
  instances.setMatrixAt(0, new THREE.Matrix4().makeTranslation(3, 1, 0));
  const sprite = new THREE.Sprite(new THREE.SpriteMaterial({ rotation: 1, sizeAttenuation: false }));
  sprite.center.set(0, 0.2);
  sprite.scale.set(0.3, 0.1, 1);
  const turned = new THREE.Mesh(new THREE.BoxGeometry(3, 1, 1)).rotateZ(0.5).rotateY(1);
  const floor = new THREE.Mesh(new THREE.PlaneGeometry(99, 99)).rotateX(-Math.PI / 2);
  for (const object of [turned, sprite, instances, floor]) {
    const game = new ThreeGame();
    const { x, y, width, height } = game.mirror.nodeOf(game.place('object', object, [-1, -1, 0])).worldBounds;
    const hits = Array.from({ length: 2400 }, (_, at) => ({ x: (at % 60) * 13, y: Math.floor(at / 60) * 13 })).filter(
      (point) => game.mirror.intersectionAt(point),
    );
    assert.ok(
      hits.length > 10 && hits.every((at) => at.x >= x && at.x <= x + width && at.y >= y && at.y <= y + height),
      `${object.type} is hit outside its area`,
    );
    assert.ok(object === floor || width * height < 8 * 13 * 13 * hits.length, `${object.type} has a loose area`);
    assert.is(object.geometry.boundingBox, null);
  }
});

test('meshes from a second copy of three are hit', async () => {
  // Later versions keep their classes in this file.
  const core = new URL('three.core.js', import.meta.resolve('three'));
  const copy = await import(`${existsSync(core) ? core.href : import.meta.resolve('three')}?copy`);
  const game = new ThreeGame();
  const group = game.place('group', new copy.Group(), [1, 0, 0]);
  game.on(game.place('mesh', new copy.Mesh(new copy.BoxGeometry()), [-1, 0, 0], group), CLICK);
  assert.equal([group instanceof THREE.Object3D, game.tap()], [false, ['mesh onClick']]);
});

test('bad arguments are refused by name, and change nothing', () => {
  const { scene, camera, window, mirror, dispatcher: busy } = new ThreeGame();
  const dispatcher = new EventDispatcher();
  const refuses = (pattern, ...all) => assert.throws(() => new ThreeMirror(...all), pattern);
  refuses(/The scene is undefined/, dispatcher);
  refuses(/Pass \{ camera, window \}/, dispatcher, scene);
  refuses(/"camra"/, dispatcher, scene, { camra: camera, window });
  refuses(/PerspectiveCamera/, dispatcher, scene, { camera: scene, window });
  refuses(/not the browser's/, dispatcher, scene, { camera, window: { innerWidth: 1 } });
  refuses(/already runs a scene/, busy, scene, { camera, window });
  assert.is(dispatcher.scene, null);
  assert.throws(() => mirror.nodeOf(new SceneNode()), /Object3D/);
  assert.throws(() => (mirror.camera = null), /camera is null/);
  assert.throws(() => mirror.intersectionAt({ x: 1 }), /y is undefined/);
  assert.throws(() => mirror.dragOf({}), /onDrag/);
  assert.equal([mirror.objectOf(new SceneNode()), mirror.camera === camera], [null, true]);
});

test.run();
