// Paths that no peer has. What matters is how each grows.
import { callback, note, range, seeded, SIZES } from '../work.mjs';

function alone(title, sizes, work) {
  const praline = async (size) => work(await import('praline-events'), size);
  return { title, sizes, contenders: { praline } };
}

function sceneOf(lib, size, listenerFor) {
  const dispatcher = new lib.EventDispatcher();
  dispatcher.runScene(new lib.SceneNode());
  const columns = Math.ceil(Math.sqrt(size));
  for (let index = 0; index < size; index++) {
    const node = new lib.SceneNode({
      x: (index % columns) * 40,
      y: Math.floor(index / columns) * 40,
      width: 32,
      height: 32,
    });
    dispatcher.addEventListenerWithSceneGraphPriority(listenerFor(index), dispatcher.scene.addChild(node));
  }
  return dispatcher;
}

function focusCase(title, codes) {
  return alone(title, SIZES, (lib, size) => {
    const random = seeded();
    const dispatcher = sceneOf(lib, size, (index) => new lib.EventListenerFocus({ onFocus: callback(index) }));
    return () => dispatcher.dispatchEvent(new lib.EventKeyboard('keyPressed', { code: codes[random(codes.length)] }));
  });
}

async function stackOf(lib, size) {
  const { HeadlessWindow } = await import('praline-events/testing');
  const app = new lib.Application({ window: new HeadlessWindow() });
  for (const index of range(size)) {
    const dispatcher = sceneOf(lib, 100, (id) => new lib.EventListenerPointer({ onClick: callback(id) }));
    dispatcher.addEventListenerWithFixedPriority(new lib.EventListenerKeyboard({ onKeyPressed: callback(index) }), 1);
    app.pushLayer(new lib.DispatcherLayer(dispatcher));
  }
  return app;
}

export default {
  'touch-move': alone('One move of a claimed touch among N touch listeners', SIZES, (lib, size) => {
    const dispatcher = sceneOf(
      lib,
      size,
      (index) =>
        new lib.EventListenerTouchOneByOne({
          onTouchBegan: () => index === size / 2,
          onTouchMoved: ({ x }) => note(x),
        }),
    );
    dispatcher.dispatchEvent(new lib.EventTouch('touchBegan', [new lib.TouchPoint(0, 0, 0)]));
    let x = 0;
    return () => dispatcher.dispatchEvent(new lib.EventTouch('touchMoved', [new lib.TouchPoint(0, x++ & 1023, 0)]));
  }),
  'focus-arrow': focusCase('An arrow key among N focusable nodes', ['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight']),
  'focus-tab': focusCase('Tab among N focusable nodes', ['Tab']),
  'focus-idle': alone(
    'An idle frame with a screen-reader tree of N controls, in happy-dom',
    [100, 10_000],
    async (lib, size) => {
      const page = new (await import('happy-dom')).Window();
      const canvas = page.document.body.appendChild(page.document.createElement('canvas'));
      const app = new lib.Application({ window: new lib.CanvasWindow({ canvas, width: 800, height: 600 }) });
      const dispatcher = sceneOf(lib, size, (index) => new lib.EventListenerFocus({ label: `Tile ${index}` }));
      app.pushLayer(new lib.DispatcherLayer(dispatcher));
      app.step(1 / 60);
      if (page.document.querySelectorAll('[role=button]').length !== size) throw new Error('The tree was not built.');
      return () => app.step(1 / 60);
    },
  ),
  'layers-key': alone('A key press and release through N layers', [5, 50], async (lib, size) => {
    const app = await stackOf(lib, size);
    return () => {
      for (const type of ['keyPressed', 'keyReleased']) app.onEvent(new lib.EventKeyboard(type, { code: 'KeyA' }));
    };
  }),
  'layers-frame': alone('An idle frame of N layers', [5, 50], async (lib, size) => {
    const app = await stackOf(lib, size);
    app.onEvent(new lib.EventMouse('mouseMoved', { x: 36, y: 36 }));
    return () => app.step(1 / 60);
  }),
};
