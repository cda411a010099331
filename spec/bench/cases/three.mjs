import { contenders, note, range, seeded } from '../work.mjs';

// Each contender makes a function that takes the mouse to a point, and returns the nearest mesh there.

const WINDOW = { width: 1280, height: 720 };
const toNdc = (x, y, target) => target.set((x / WINDOW.width) * 2 - 1, 1 - (y / WINDOW.height) * 2);

/** A whole mouse event through the dispatcher. The matrices need no update, so none is counted. */
async function praline() {
  const { EventDispatcher, EventListenerPointer, EventMouse } = await import('praline-events');
  const { ThreeMirror } = await import('praline-events/three');
  const setUp = (scene, camera, meshes) => {
    const dispatcher = new EventDispatcher();
    const mirror = new ThreeMirror(dispatcher, scene, { camera, window: WINDOW });
    let found;
    for (const mesh of meshes)
      mirror.nodeOf(mesh).addListener(new EventListenerPointer({ onPointerMove: () => (found = mesh) }));
    return (x, y) => {
      found = undefined;
      dispatcher.dispatchEvent(new EventMouse('mouseMoved', { x, y }));
      return found;
    };
  };
  return { setUp, three: await import('three') };
}

async function raycaster() {
  const three = await import('three');
  const setUp = (scene, camera) => {
    const caster = new three.Raycaster();
    const ndc = new three.Vector2();
    return (x, y) => {
      caster.setFromCamera(toNdc(x, y, ndc), camera);
      return caster.intersectObjects(scene.children)[0]?.object;
    };
  };
  return { setUp, three, needsMatrices: true };
}

/** Only its search, with no events. */
async function pmndrs() {
  const { Pointer, ScreenRayIntersector } = await import('@pmndrs/pointer-events');
  const setUp = (scene, camera, meshes) => {
    for (const mesh of meshes) mesh.addEventListener('pointermove', note);
    const intersector = new ScreenRayIntersector(({ x, y }, ndc) => (toNdc(x, y, ndc), camera), {});
    const pointer = new Pointer(1, 'mouse', {}, intersector, () => camera);
    return (x, y) => {
      const { object } = pointer.computeIntersection('pointer', scene, { x, y });
      return object.isMesh ? object : undefined;
    };
  };
  return { setUp, three: await import('three'), needsMatrices: true };
}

/**
 * @param groupSize How many meshes share a turned parent. With 0 they are children of the scene.
 * @param isModel Whether the parent is what is placed, with its mesh near its origin.
 * @param isFrozen Whether the meshes have `matrixAutoUpdate` off.
 * @param moves Whether all move before each pick. The rivals then also pay for the matrices that they need.
 */
function picks(title, { groupSize = 0, isModel = false, isFrozen = false, moves = false } = {}) {
  const work = ({ three, setUp, needsMatrices }, size) => {
    const random = seeded();
    const within = (span) => (random(10_001) / 10_000 - 0.5) * span;
    const side = 4 * Math.cbrt(size);
    const scene = new three.Scene();
    const camera = new three.PerspectiveCamera(50, WINDOW.width / WINDOW.height, 0.1, 10 * side);
    camera.position.z = 1.2 * side;
    const geometries = [new three.BoxGeometry(), new three.SphereGeometry(0.6, 12, 8)];
    const material = new three.MeshBasicMaterial();
    let parent = scene;
    const meshes = range(size, (index) => {
      if (groupSize && index % groupSize === 0) {
        scene.add((parent = new three.Group()));
        parent.rotation.y = within(6);
      }
      const mesh = new three.Mesh(geometries[random(2)], material);
      if (isModel) mesh.position.y = 0.5;
      (isModel ? parent : mesh).position.set(within(side), within(side), within(side));
      mesh.rotation.set(within(6), within(6), 0);
      mesh.scale.setScalar(1 + within(1));
      mesh.updateMatrix();
      mesh.matrixAutoUpdate = !isFrozen;
      mesh.userData.id = index;
      parent.add(mesh);
      return mesh;
    });
    const pick = setUp(scene, camera, meshes);
    scene.updateMatrixWorld();
    camera.updateMatrixWorld();
    let step = 0.05;
    return () => {
      if (moves) {
        step = -step;
        for (const mesh of meshes) mesh.position.x += step;
        if (needsMatrices) scene.updateMatrixWorld();
      }
      note(pick(random(WINDOW.width) + 0.5, random(WINDOW.height) + 0.5)?.userData.id ?? -1);
    };
  };
  const makers = { praline, intersectObjects: raycaster, '@pmndrs/pointer-events': pmndrs };
  return { title, sizes: [100, 1_000, 10_000], contenders: contenders(makers, work) };
}

export default {
  'three-still': picks('The nearest of N listening three.js meshes under the mouse'),
  'three-frozen': picks('The same with matrixAutoUpdate off', { isFrozen: true }),
  'three-groups': picks('The same in groups of ten', { groupSize: 10 }),
  'three-models': picks('The same with each mesh in a group of its own, as models are', {
    groupSize: 1,
    isModel: true,
  }),
  'three-orbits': picks('The same with each mesh far from the origin of its group', { groupSize: 1 }),
  'three-moving': picks('The same after all have moved, with the moves counted', { moves: true }),
};
