import { pixi, praline, scatter, sideFor } from '../stages.mjs';
import { contenders, note, range, seeded, SIZES } from '../work.mjs';

// Each contender is a stage whose `frameWithMouse` ends a frame, and notes the sprite that the mouse has come to.

async function application() {
  const lib = await import('praline-events');
  const { HeadlessWindow } = await import('praline-events/testing');
  const stage = await praline();
  const window = new HeadlessWindow();
  const app = new lib.Application({ window });
  app.pushLayer(new lib.DispatcherLayer(stage.dispatcher));
  return {
    ...stage,
    listen(node, id) {
      const listener = new lib.EventListenerPointer({ onPointerEnter: () => note(id) });
      stage.dispatcher.addEventListenerWithSceneGraphPriority(listener, node);
    },
    frameWithMouse(x, y) {
      window.send(new lib.EventMouse('mouseMoved', { x, y }));
      app.step(1 / 60);
    },
  };
}

function noteChanges(hitTest) {
  let last;
  return (x, y) => {
    const id = hitTest(x, y)?.id;
    if (id !== last && id !== undefined) note(id);
    last = id;
  };
}

/** Only its transform update and one hit test. */
async function pixiFrame() {
  const stage = await pixi();
  return {
    ...stage,
    listen: (sprite, id) => Object.assign(sprite, { eventMode: 'static', id }),
    frameWithMouse: noteChanges((x, y) => (stage.update(), stage.hitTest(x, y))),
  };
}

/** Plain objects, with no tree, transforms or events. This is the limit for a frame in which all move. */
function handWritten() {
  const sprites = [];
  return {
    group() {},
    update() {},
    sprite: (_, x, y) => (sprites[sprites.length] = { x, y, id: sprites.length }),
    listen() {},
    frameWithMouse: noteChanges((x, y) => {
      for (let index = sprites.length - 1; index >= 0; index--) {
        const sprite = sprites[index];
        if (x >= sprite.x && x < sprite.x + 32 && y >= sprite.y && y < sprite.y + 32) return sprite;
      }
    }),
  };
}

/** In each frame, every `stride`-th sprite moves. With `rotates`, they are different ones from frame to frame. */
function frame(title, stride, rotates = false) {
  const work = (stage, size) => {
    const random = seeded();
    const sprites = scatter(stage, size, random);
    const speeds = range(size, () => (random(2000) - 1000) / 997);
    let frames = 0;
    return () => {
      // The sprites go to and fro, which keeps their density.
      const direction = ++frames % 200 < 100 ? 1 : -1;
      for (let index = rotates ? frames % stride : 0; stride && index < size; index += stride) {
        const sprite = sprites[index];
        sprite.x += speeds[index] * direction;
        sprite.y -= speeds[index] * direction;
      }
      stage.frameWithMouse(random(sideFor(size)) + 0.5, random(sideFor(size)) + 0.5);
    };
  };
  const makers = { praline: application, PixiJS: pixiFrame, 'hand-written': handWritten };
  return { title, sizes: SIZES, contenders: contenders(makers, work) };
}

export default {
  'frame-all': frame('A frame in which N sprites and the mouse move, through Application and HeadlessWindow', 1),
  'frame-tenth': frame('The same with a tenth moving', 10),
  'frame-other-tenth': frame('The same with a different tenth moving each time', 10, true),
  'frame-none': frame('The same with none moving', 0),
  'frame-queries': {
    title: 'A frame in which N sprites move, and then nodesAt is called a thousand times',
    sizes: SIZES,
    contenders: contenders({ praline }, (stage, size) => {
      const random = seeded();
      const sprites = scatter(stage, size, random);
      let step = 0.7;
      return () => {
        step = -step;
        for (const sprite of sprites) sprite.x += step;
        for (let count = 0; count < 1000; count++)
          note(stage.nodesAt(random(sideFor(size)), random(sideFor(size))).length);
      };
    }),
  },
  'drop-search': {
    title: 'One move of a drag over N drop targets',
    sizes: SIZES.slice(1),
    contenders: contenders({ praline }, async (stage, size) => {
      const { EventListenerPointer, EventTouch, TouchPoint } = await import('praline-events');
      const random = seeded();
      const listen = (node, id) =>
        node.addListener(new EventListenerPointer({ onDragOver: () => note(id), onDrop() {} }));
      scatter({ ...stage, listen }, size, random);
      stage.sprite(stage.root, 0, 0).addListener(new EventListenerPointer({ onDrag() {} }));
      let time = 0;
      const send = (type, x, y) =>
        stage.dispatcher.dispatchEvent(new EventTouch(type, [new TouchPoint(0, x, y)], { time: (time += 1 / 60) }));
      send('touchBegan', 5, 5);
      return () => send('touchMoved', random(sideFor(size)) + 0.5, random(sideFor(size)) + 0.5);
    }),
  },
  marquee: {
    title: 'nodesIn with a rectangle that overlaps about 50 of N sprites',
    sizes: SIZES.slice(1),
    contenders: contenders({ praline }, (stage, size) => {
      const random = seeded();
      scatter(stage, size, random);
      return () => note(stage.nodesIn(random(sideFor(size) - 200), random(sideFor(size) - 200), 200, 200).length);
    }),
  },
};
