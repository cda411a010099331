import { rewalk } from '../rewalk.mjs';
import { callback, contenders, note, range, seeded, shuffled, SIZES } from '../work.mjs';

async function praline() {
  const { EventDispatcher, SceneNode } = await import('praline-events');
  const dispatcher = new EventDispatcher();
  const root = new SceneNode();
  dispatcher.runScene(root);
  return {
    root,
    add: (parent) => parent.addChild(new SceneNode()),
    destroy: (node) => node.dispose(),
    setZ: (node, z) => (node.localZOrder = z),
    listen: (node, handler) => dispatcher.addCustomEventListener('tick', handler, { node }),
    pause: (node, paused) =>
      dispatcher[paused ? 'pauseEventListenersForTarget' : 'resumeEventListenersForTarget'](node, true),
    emit: () => dispatcher.dispatchCustomEvent('tick'),
  };
}

const stopper = (id) => (event) => {
  note(id);
  event.stopPropagation();
};

function populate(scene, size, handler, groupSize = 100) {
  let group;
  return range(size, (index) => {
    if (index % groupSize === 0) group = scene.add(scene.root);
    const node = scene.add(group);
    scene.listen(node, handler(index));
    return node;
  });
}

function against(title, work, more) {
  return { title, sizes: SIZES, contenders: contenders({ praline, 're-walk': rewalk }, work), ...more };
}

export default {
  reorder: against(
    'One z-order change among N listening nodes, then a dispatch that the first stops',
    (scene, size) => {
      const random = seeded();
      const nodes = populate(scene, size, stopper);
      let z = 0;
      return () => {
        scene.setZ(nodes[random(size)], ++z);
        scene.emit();
      };
    },
  ),
  'y-sort': against('Give each of N siblings a slightly different z, then dispatch', (scene, size) => {
    const random = seeded();
    const nodes = populate(scene, size, stopper, Infinity);
    const heights = range(size, () => 1e6 + random(size));
    return () => {
      for (let index = 0; index < size; index++) scene.setZ(nodes[index], (heights[index] += random(9) - 4));
      scene.emit();
    };
  }),
  flat: against('Add N listening children to one parent, dispatch, destroy them in random order', (scene, size) => {
    const order = shuffled(range(size), seeded());
    return () => {
      const nodes = populate(scene, size, callback, Infinity);
      scene.emit();
      for (const index of order) scene.destroy(nodes[index]);
    };
  }),
  spawn: against('A dispatch whose first listener destroys 10 of N nodes, spawns 10 and stops it', (scene, size) => {
    const random = seeded();
    const groups = range(size / 100, () => scene.add(scene.root));
    const spawn = () => {
      const node = scene.add(groups[random(groups.length)]);
      scene.listen(node, (event) => {
        for (let count = 0; count < 10; count++) {
          const index = random(size);
          scene.destroy(nodes[index]);
          nodes[index] = spawn();
          note(index);
        }
        event.stopPropagation();
      });
      return node;
    };
    const nodes = range(size, spawn);
    return () => scene.emit();
  }),
  pool: {
    title: 'Detach a subtree of N listening nodes, add it back, dispatch',
    sizes: SIZES,
    contenders: contenders({ praline }, (scene, size) => {
      const pool = scene.add(scene.root);
      populate({ ...scene, root: pool }, size, callback);
      return () => {
        pool.removeFromParent();
        scene.root.addChild(pool);
        scene.emit();
      };
    }),
  },
  chain: {
    title: 'One z-order change near the end of a chain N deep, then a dispatch that the first stops',
    sizes: SIZES,
    contenders: contenders({ praline }, (scene, size) => {
      let node = scene.root;
      for (let index = 0; index < size; index++) scene.listen((node = scene.add(node)), stopper(index));
      let z = 1;
      return () => {
        scene.setZ(node.parent, (z = -z));
        scene.emit();
      };
    }),
  },
  'scene-broadcast': against('One message to N listening nodes', (scene, size) => {
    populate(scene, size, callback);
    return () => scene.emit();
  }),
  pause: against('Pause N nodes recursively, dispatch, resume, dispatch', (scene, size) => {
    populate(scene, size, callback);
    return () => {
      for (const paused of [true, false]) {
        scene.pause(scene.root, paused);
        scene.emit();
      }
    };
  }),
};
