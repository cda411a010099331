// three.js owns the canvas and the loop. Praline takes the presses on the chocolates and the HUD, and OrbitControls the rest.
import * as THREE from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';
import { Application, CanvasWindow, DispatcherLayer, EventDispatcher } from 'praline-events';
import { EventListenerPointer, SceneNode } from 'praline-events';
import { ThreeMirror } from 'praline-events/three';

const UP = new THREE.Vector3(0, 1, 0);
const TABLE_RADIUS = 4.4;
const DISH_RADIUS = 1.7;
const SIZE = 0.42;
const COLOURS = { dark: '#4a2616', milk: '#96592f', white: '#f3e2bd', ruby: '#c9566b' };
const SHAPES = {
  truffle: new THREE.SphereGeometry(SIZE),
  cup: new THREE.CylinderGeometry(1.15 * SIZE, 0.85 * SIZE, 2 * SIZE, 12),
};

const main = document.querySelector('main');
const canvas = document.querySelector('canvas');
const output = document.querySelector('output');
if (!main || !canvas || !output) throw new Error('The page needs a <main>, a <canvas> and an <output>.');

// The three.js game, as it would be without Praline.

const renderer = new THREE.WebGLRenderer({ canvas, antialias: true });
renderer.shadowMap.enabled = true;
renderer.autoClear = false;
const scene = new THREE.Scene();
scene.background = new THREE.Color('#1d100c');
export const camera = new THREE.PerspectiveCamera(40);
camera.position.set(0, 10, 10);
const controls = new OrbitControls(camera, canvas);
Object.assign(controls, { enablePan: false, maxPolarAngle: 1.25, minDistance: 7, maxDistance: 24 });

const sun = new THREE.DirectionalLight('white', 2.2);
sun.position.set(1.5, 10, 2);
sun.castShadow = true;
scene.add(sun, new THREE.HemisphereLight('white', '#705040', 1.4));

function addMesh(name: string, geometry: THREE.BufferGeometry, color: string) {
  const mesh = new THREE.Mesh(geometry, new THREE.MeshStandardMaterial({ color, roughness: 0.45 }));
  scene.add(Object.assign(mesh, { name, castShadow: true, receiveShadow: true }));
  return mesh;
}

addMesh('table', new THREE.CylinderGeometry(TABLE_RADIUS, TABLE_RADIUS, 0.3, 64), '#2c5652').position.y = -0.15;
export const dish = addMesh('dish', new THREE.CylinderGeometry(DISH_RADIUS, 1.5, 0.2, 48), '#c99a45');
dish.position.y = 0.1;
export const chocolates = Object.entries(SHAPES).flatMap(([shape, geometry]) =>
  Object.entries(COLOURS).map(([flavour, colour]) => addMesh(`${flavour} ${shape}`, geometry, colour)),
);

/** Each chocolate has a place of its own round the table, and another on the dish. */
function put(chocolate: (typeof chocolates)[number], parent: THREE.Object3D): void {
  const angle = (2 * Math.PI * (chocolates.indexOf(chocolate) + 0.5)) / chocolates.length;
  parent.add(chocolate);
  chocolate.position.setFromCylindricalCoords(parent === dish ? 1.2 : 3.2, angle, parent === dish ? SIZE + 0.1 : SIZE);
}

const showCount = (): void => {
  const count = dish.children.length;
  output.value = count
    ? `${count} of ${chocolates.length} on the dish.`
    : 'Drag a chocolate to the dish. Drag the table to look around.';
};

function reset(): void {
  for (const chocolate of chocolates) put(chocolate, scene);
  showCount();
}
reset();

// Input for the scene.

const window = new CanvasWindow({ canvas, sizedBy: 'renderer' });
const app = new Application({ window });
const world = app.pushLayer(new DispatcherLayer(new EventDispatcher())).dispatcher;
const mirror = new ThreeMirror(world, scene, { camera, window });

for (const chocolate of chocolates) {
  mirror.nodeOf(chocolate).addListener(
    new EventListenerPointer({
      cursor: 'grab',
      onPointerEnter: () => chocolate.material.emissive.set('#40301a'),
      onPointerLeave: () => chocolate.material.emissive.set('black'),
      onDragStart: () => {
        scene.attach(chocolate);
        chocolate.position.y = 1.1;
      },
      onDrag: (event) => {
        const { x, z } = mirror.dragOf(event, { normal: UP }).position;
        const onTable = new THREE.Vector2(x, z).clampLength(0, TABLE_RADIUS - SIZE);
        chocolate.position.set(onTable.x, chocolate.position.y, onTable.y);
      },
      onDragEnd: ({ dropTarget }) => {
        const isAboveDish = Math.hypot(chocolate.position.x, chocolate.position.z) < DISH_RADIUS + SIZE;
        if (dropTarget) put(chocolate, dish);
        else if (isAboveDish) put(chocolate, scene);
        else chocolate.position.y = SIZE;
        showCount();
      },
    }),
  );
}

mirror.nodeOf(dish).addListener(
  new EventListenerPointer({
    // The dish only takes drops, so a press on it is left to OrbitControls.
    passThrough: true,
    onDragEnter: () => dish.material.emissive.set('#604010'),
    onDragLeave: () => dish.material.emissive.set('black'),
  }),
);

// The HUD is a 2D scene in a layer above. three.js draws it too, with a camera whose units are the window's pixels.

const hudScene = new THREE.Scene();
const hudCamera = new THREE.OrthographicCamera(0, 1, 0, -1, -1, 1);
const hud = new SceneNode();
app.pushOverlay(new DispatcherLayer(new EventDispatcher())).dispatcher.runScene(hud);

function addButton(label: string, x: number, onClick: () => void): SceneNode {
  const node = hud.addChild(new SceneNode({ name: label, x, y: -60, width: 130, height: 44 }));
  const picture = Object.assign(document.createElement('canvas'), { width: 3 * node.width, height: 3 * node.height });
  const context = picture.getContext('2d');
  if (!context) throw new Error('Canvas 2D is not available.');
  context.fillStyle = '#e2b866';
  context.roundRect(0, 0, picture.width, picture.height, 40);
  context.fill();
  Object.assign(context, { fillStyle: '#1d100c', font: '600 48px system-ui', textAlign: 'center' });
  context.fillText(label, picture.width / 2, picture.height / 2 + 17);

  const map = Object.assign(new THREE.CanvasTexture(picture), { colorSpace: THREE.SRGBColorSpace });
  const sprite = new THREE.Sprite(new THREE.SpriteMaterial({ map }));
  sprite.center.set(0, 1);
  sprite.scale.set(node.width, node.height, 1);
  sprite.position.set(node.x, -node.y, 0);
  hudScene.add(sprite);
  node.addListener(
    new EventListenerPointer({
      cursor: 'pointer',
      onPointerEnter: () => sprite.material.color.setScalar(1.3),
      onPointerLeave: () => sprite.material.color.setScalar(1),
      onClick,
    }),
  );
  return node;
}

export const buttons = [
  addButton('Start again', -136, reset),
  addButton('Reset view', 6, controls.reset.bind(controls)),
];

const resize = (): void => {
  const { clientWidth: width, clientHeight: height } = main;
  renderer.setPixelRatio(Math.min(devicePixelRatio, 2));
  renderer.setSize(width, height);
  // A narrow screen zooms out, to keep the whole table in view.
  Object.assign(camera, { aspect: width / height, zoom: Math.min(1, width / height) }).updateProjectionMatrix();
  Object.assign(hudCamera, { right: width, bottom: -height }).updateProjectionMatrix();
  hud.x = hudScene.position.x = width / 2;
  hud.y = height;
  hudScene.position.y = -height;
};
new ResizeObserver(resize).observe(main);

renderer.setAnimationLoop((milliseconds) => {
  app.stepTo(milliseconds / 1000);
  renderer.render(scene, camera);
  renderer.clearDepth();
  renderer.render(hudScene, hudCamera);
});
