// Seeded scenes that mix odd shapes, layouts and motions. The index spec checks them, and the benchmark times them.
import { EventDispatcher, SceneNode } from 'praline-events';

/** Each gives the parent for the next sprite, and may make groups on the way. */
const TREES = {
  flat: ({ camera }) => camera,
  pairs: ({ camera, group }) => group(camera),
  'groups of 7': ({ camera, group, groups }, index) => (index % 7 ? groups.at(-1) : group(camera)),
  'groups of 100': ({ camera, group, groups }, index) => (index % 100 ? groups.at(-1) : group(camera)),
  nested: ({ group, groups, pick }, index) => (index % 10 ? groups.at(-1) : group(pick(groups))),
  chain: ({ group, groups }, index) => (index % 20 ? groups.at(-1) : group(groups.at(-1))),
};

/** Each gives the options for a sprite. `side` is that of a square which holds them all. */
const LAYOUTS = {
  tiles: ({ side }, index) => ({ x: (index * 32) % side, y: Math.floor((index * 32) / side) * 32 }),
  scattered: ({ spot }) => spot(),
  sparse: ({ spot }) => ({ ...spot(), width: 0.5, height: 0.5 }),
  rows: (_, index) => ({ y: index * 2, width: 5000, height: 2 }),
  'mixed sizes': ({ spot, between }) => ({ ...spot(), width: 2 ** between(-4, 7), height: 2 ** between(-4, 7) }),
  turned: ({ spot, between }) => ({ ...spot(), rotation: between(-4, 4), anchorX: 0.5, scaleY: -1 }),
  'off centre': ({ spot }) => ({ hitShape: { ...spot(), width: 32, height: 32 } }),
};

/** Each gives the camera's options, and how far from the origin the sprites are. */
const CAMERAS = {
  plain: [{}, 0],
  turned: [{ rotation: 0.7, scaleX: 3, scaleY: -0.5 }, 0],
  microscope: [{ scaleX: 1e-6, scaleY: 1e-6 }, 0],
  far: [{ x: -1e9, y: -1e9 }, 1e9],
};

function nudge({ between }, node) {
  node.x += between(-3, 3);
  node.y += between(-3, 3);
}

/** Each makes one frame's changes. */
const MOTIONS = {
  still() {},
  'all move': (scene) => scene.sprites.forEach((node) => nudge(scene, node)),
  'a tenth move': (scene) => scene.tenthOf(scene.sprites).forEach((node) => nudge(scene, node)),
  'one moves': (scene) => nudge(scene, scene.pick(scene.sprites)),
  'a tenth spin': ({ tenthOf, sprites }) => tenthOf(sprites).forEach((node) => (node.rotation += 0.001)),
  'a tenth pulse': ({ tenthOf, sprites, between }) =>
    tenthOf(sprites).forEach((node) => (node.scaleX = between(0.999, 1))),
  'a tenth blink': ({ tenthOf, sprites }) => tenthOf(sprites).forEach((node) => (node.visible = !node.visible)),
  'groups move': (scene) => scene.groups.forEach((node) => nudge(scene, node)),
  'one group moves': (scene) => nudge(scene, scene.pick(scene.groups)),
  'groups and sprites move': (scene) => [scene.groups, scene.sprites].flat().forEach((node) => nudge(scene, node)),
  pan: (scene) => nudge(scene, scene.camera),
  'one changes parent': ({ pick, groups, sprites }) => pick(groups).addChild(pick(sprites)),
  'one leaves and returns'({ pick, sprites }) {
    const node = pick(sprites);
    const { parent } = node;
    node.removeFromParent();
    parent?.addChild(node);
  },
};

export function oddScene(seed, count) {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  function next() {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    return (Math.imul(state ^ (state >>> 15), 0x85ebca6b) >>> 0) / 2 ** 32;
  }
  const between = (low, high) => low + next() * (high - low);
  const pick = (items) => items[Math.floor(next() * items.length)];
  const [tree, layout, view, motion] = [TREES, LAYOUTS, CAMERAS, MOTIONS].map((table) => pick(Object.keys(table)));
  const [cameraOptions, far] = CAMERAS[view];
  const side = 32 * Math.ceil(Math.sqrt(count));
  const dispatcher = new EventDispatcher();
  const root = new SceneNode({ name: 'root' });
  dispatcher.runScene(root);
  const camera = root.addChild(new SceneNode({ name: 'camera', ...cameraOptions }));
  const [groups, sprites] = [[camera], []];
  const scene = {
    ...{ dispatcher, root, camera, groups, sprites, side, between, pick },
    title: `${tree}, ${layout}, ${view} camera`,
    motion,
    step: () => MOTIONS[motion](scene),
    spot: () => ({ x: between(0, side), y: between(0, side) }),
    tenthOf: (nodes) => Array.from({ length: nodes.length / 10 }, () => pick(nodes)),
    group: (parent) => (groups[groups.length] = parent.addChild(new SceneNode({ name: `group ${groups.length}` }))),
    /** A world point well inside a sprite. */
    pointIn(node) {
      const { x, y, width, height } = node.hitShape ?? { x: 0, y: 0, width: node.width, height: node.height };
      return node.convertToWorldSpace({ x: x + width * between(0.2, 0.8), y: y + height * between(0.2, 0.8) });
    },
  };
  for (let index = 0; index < count; index++) {
    const node = new SceneNode({ name: `${index}`, width: 32, height: 32, ...LAYOUTS[layout](scene, index) });
    node.x += far;
    node.y += far;
    sprites.push(TREES[tree](scene, index).addChild(node));
  }
  return scene;
}
