import { pixi, scatter, sideFor } from '../stages.mjs';
import { contenders, note, range, seeded, SIZES } from '../work.mjs';

// Each contender has PixiJS's containers, and a `frameWith` that moves the mouse, if there is one, and ends the frame.

async function adapter() {
  const lib = await import('praline-events');
  const { PixiMirror } = await import('praline-events/pixi');
  const { HeadlessWindow } = await import('praline-events/testing');
  const stage = await pixi();
  const dispatcher = new lib.EventDispatcher();
  const mirror = new PixiMirror(dispatcher, stage.root);
  const window = new HeadlessWindow();
  const app = new lib.Application({ window });
  app.pushLayer(new lib.DispatcherLayer(dispatcher));
  return {
    ...stage,
    listen(container, id) {
      mirror.nodeOf(container).addListener(new lib.EventListenerPointer({ onPointerEnter: () => note(id) }));
    },
    frameWith(mouse) {
      if (mouse) window.send(new lib.EventMouse('mouseMoved', mouse));
      app.step(1 / 60);
      stage.update();
    },
  };
}

/** Its `EventBoundary`, with global move events off, which is its fastest setting. */
async function ownEvents() {
  const stage = await pixi();
  return {
    ...stage,
    listen(container, id) {
      container.eventMode = 'static';
      container.on('pointerover', () => note(id));
    },
    frameWith(mouse) {
      stage.update();
      if (mouse) stage.hover(mouse.x, mouse.y);
    },
  };
}

/** Makes each listening container a button, with a background and a label in it. */
function withButtons(stage) {
  return {
    ...stage,
    sprite(parent, x, y) {
      const button = stage.group(parent);
      button.position.set(x, y);
      stage.sprite(button, 0, 0);
      stage.sprite(button, 8, 8).setSize(16);
      return button;
    },
  };
}

/** Makes each an empty container with a `hitArea`, which can change without PixiJS counting it. */
function withHitAreas(stage) {
  return {
    ...stage,
    sprite(parent, x, y) {
      const container = stage.group(parent);
      container.position.set(x, y);
      container.hitArea = new stage.Rectangle(0, 0, 32, 32);
      return container;
    },
  };
}

/** In each frame, every `stride`-th container moves. */
function frame(
  title,
  stride,
  { hasMouse = true, makers = { adapter, PixiJS: ownEvents }, adapt = (stage) => stage } = {},
) {
  const work = (stage, size) => {
    const random = seeded();
    const containers = scatter(adapt(stage), size, random);
    const speeds = range(size, () => (random(2000) - 1000) / 997);
    const place = () => random(sideFor(size)) + 0.5;
    let frames = 0;
    return () => {
      // The containers go to and fro, which keeps their density.
      const direction = ++frames % 200 < 100 ? 1 : -1;
      for (let index = 0; stride && index < size; index += stride) {
        containers[index].x += speeds[index] * direction;
        containers[index].y -= speeds[index] * direction;
      }
      stage.frameWith(hasMouse ? { x: place(), y: place() } : null);
    };
  };
  return { title, sizes: SIZES, contenders: contenders(makers, work) };
}

export default {
  'pixi-none': frame('A frame in which the mouse moves over N listening PixiJS sprites, transform update included', 0),
  'pixi-tenth': frame('The same with a tenth of them moving', 10),
  'pixi-all': frame('The same with all of them moving', 1),
  'pixi-buttons': frame('The same with N resting containers of two sprites each', 0, { adapt: withButtons }),
  'pixi-areas': frame('The same with N resting containers that have hit areas', 0, { adapt: withHitAreas }),
  'pixi-areas-all': frame('The same with all of those moving', 1, { adapt: withHitAreas }),
  'pixi-away': frame('A frame with no pointer over N listening PixiJS sprites', 0, {
    hasMouse: false,
    makers: { adapter },
  }),
};
