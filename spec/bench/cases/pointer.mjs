import { adapter, pixi, praline, scatter, sideFor } from '../stages.mjs';
import { contenders, note, range, seeded, SIZES } from '../work.mjs';

function against(title, work) {
  const prepared = (stage, size) => {
    const random = seeded();
    const place = () => random(sideFor(size));
    return work({ stage, size, random, place, tap: () => stage.tap(place() + 0.5, place() + 0.5) });
  };
  return {
    title,
    sizes: SIZES,
    contenders: contenders({ praline, PixiJS: pixi, 'PixiJS adapter': adapter }, prepared),
  };
}

/** Moves a random tenth of the boxes, and then asks what is at a point. */
function indexWork(index, size) {
  const random = seeded();
  const place = () => random(sideFor(size));
  const boxes = range(size, () => index.add(place(), place()));
  return () => {
    for (let count = 0; count < size / 10; count++) index.move(boxes[random(size)], place(), place());
    note(index.count(place() + 0.5, place() + 0.5));
  };
}

const boxAt = (x, y) => ({ minX: x, minY: y, maxX: x + 32, maxY: y + 32 });

const INDEXES = {
  async praline() {
    const { EventDispatcher, nodesAt, SceneNode } = await import('praline-events');
    const dispatcher = new EventDispatcher();
    dispatcher.runScene(new SceneNode());
    return {
      add: (x, y) => dispatcher.scene.addChild(new SceneNode({ x, y, width: 32, height: 32 })),
      move(node, x, y) {
        node.x = x;
        node.y = y;
      },
      count: (x, y) => nodesAt(dispatcher, { x, y }).length,
    };
  },
  async flatbush() {
    const { default: Flatbush } = await import('flatbush');
    const boxes = [];
    return {
      add: (x, y) => (boxes[boxes.length] = { x, y }),
      move(box, x, y) {
        box.x = x;
        box.y = y;
      },
      count(pointX, pointY) {
        const tree = new Flatbush(boxes.length);
        for (const { x, y } of boxes) tree.add(x, y, x + 32, y + 32);
        tree.finish();
        return tree.search(pointX, pointY, pointX, pointY).length;
      },
    };
  },
  async rbush() {
    const tree = new (await import('rbush')).default();
    const insert = (box) => (tree.insert(box), box);
    return {
      add: (x, y) => insert(boxAt(x, y)),
      move: (box, x, y) => tree.remove(box).insert(Object.assign(box, boxAt(x, y))),
      count: (x, y) => tree.search({ minX: x, minY: y, maxX: x, maxY: y }).length,
    };
  },
};

export default {
  tap: against('Press and release on N sprites, in groups of 100', ({ stage, size, random, tap }) => {
    scatter(stage, size, random);
    return tap;
  }),
  'tap-moved': against(
    'The same after a random tenth have moved, transform updates included',
    ({ stage, size, random, place, tap }) => {
      const sprites = scatter(stage, size, random);
      return () => {
        for (let count = 0; count < size / 10; count++) {
          const sprite = sprites[random(size)];
          sprite.x = place();
          sprite.y = place();
        }
        stage.update();
        tap();
      };
    },
  ),
  pan: against('Pan the root of N sprites, then press and release', ({ stage, size, random, tap }) => {
    const world = stage.group(stage.root);
    scatter(stage, size, random, world);
    return () => {
      world.x = random(64);
      stage.update();
      tap();
    };
  }),
  hover: against('A frame in which one of N sprites moves, under a still pointer', ({ stage, size, random, place }) => {
    const sprites = scatter(stage, size, random);
    stage.hover(place() + 0.5, place() + 0.5);
    return () => {
      sprites[random(size)].x = place();
      stage.update();
      stage.frame();
    };
  }),
  idle: against('A frame in which nothing moves, under a still pointer', ({ stage, size, random, place }) => {
    scatter(stage, size, random);
    stage.hover(place() + 0.5, place() + 0.5);
    return () => stage.frame();
  }),
  build: against(
    'Build a scene of N listening sprites, tap it, and tear it down',
    ({ stage, size, random, tap }) =>
      () => {
        const world = stage.group(stage.root);
        scatter(stage, size, random, world);
        tap();
        stage.destroy(world);
      },
  ),
  index: {
    title: 'Move a tenth of N boxes, then query a point: our grid with its transforms, beside the trees on bare boxes',
    sizes: SIZES,
    contenders: contenders(INDEXES, indexWork),
  },
};
