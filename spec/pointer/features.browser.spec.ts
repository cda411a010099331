import * as assert from 'uvu/assert';
import { browserSuite, frames } from '../support/browser.js';

// Only Chromium's driver has a pen, and lets a spec choose the time of an event.
const test = browserSuite('Pointer features by finger, pen and mouse');

function startGame() {
  const { Application, CanvasWindow, DispatcherLayer, EventDispatcher, EventListenerPointer, SceneNode } = praline;
  const app = new Application({ window: new CanvasWindow({ width: 400, height: 300 }) });
  const { dispatcher } = app.pushLayer(new DispatcherLayer(new EventDispatcher()));
  dispatcher.runScene(new SceneNode({ name: 'root' }));
  // Roomy times, since a busy machine is slow to send the next event.
  praline.configureGestures(app, { doubleClickSeconds: 2, restSeconds: 0.5 });
  Object.assign(globalThis, { log: [], last: {}, root: dispatcher.scene });
  globalThis.add = (name, [x, y, width, height], callbacks, options, parent = root) => {
    const node = parent.addChild(new SceneNode({ name, x, y, width, height }));
    const logging = callbacks.map((key) => [key, (event) => (log.push(`${name} ${key}`), (last[key] = event))]);
    node.addListener(new EventListenerPointer({ ...Object.fromEntries(logging), ...options }));
    return node;
  };
  app.run();
}

async function openGame(open, pointerType, build) {
  const page = await open();
  await page.evaluate(startGame);
  await page.evaluate(build, pointerType);
  await frames(page);
  const cdp = await page.createCDPSession();
  const send = (phase, x, y, timestamp?) =>
    pointerType === 'touch'
      ? cdp.send('Input.dispatchTouchEvent', {
          type: ['touchStart', 'touchMove', 'touchEnd'][phase],
          touchPoints: phase === 2 ? [] : [{ x, y, force: 0.5 }],
          timestamp,
        })
      : cdp.send('Input.dispatchMouseEvent', {
          type: ['mousePressed', 'mouseMoved', 'mouseReleased'][phase],
          ...{ x, y, pointerType, timestamp, button: 'left', buttons: phase === 2 ? 0 : 1, force: 0.5 },
        });
  const [down, move, up] = [0, 1, 2].map((phase) => send.bind(null, phase));
  const read = async (expression = 'log.splice(0)') => (await frames(page), page.evaluate(expression));
  const tap = async (x, y) => [await down(x, y), await up(x, y)];
  return { page, down, move, up, tap, read };
}

for (const type of ['touch', 'pen', 'mouse']) {
  test(`a card is dropped on a slot, with the velocity of its last moves (${type})`, async ({ open }) => {
    const { down, move, up, read } = await openGame(open, type, () => {
      add('slot', [200, 0, 100, 100], ['onDragEnter', 'onDrop', 'onDragLeave']);
      const card = add('card', [0, 0, 100, 100], ['onDragEnd'], { onDrag: ({ deltaX }) => (card.x += deltaX) });
    });
    const start = Date.now() / 1000;
    await down(50, 50, start);
    for (let step = 1; step <= 10; step++) await move(50 + 20 * step, 50, start + step / 50);
    await up(250, 50, start + 0.21);
    assert.equal(await read(), ['slot onDragEnter', 'slot onDrop', 'card onDragEnd', 'slot onDragLeave']);
    const [name, velocity] = await read('[last.onDragEnd.dropTarget.name, last.onDragEnd.velocityX]');
    assert.is(name, 'slot');
    assert.ok(Math.abs(velocity - 1000) < 50, `${velocity} pixels a second`);
  });

  test(`two taps are a double click, heard on the way down and through a tooltip (${type})`, async ({ open }) => {
    const { tap, read } = await openGame(open, type, () => {
      const panel = add('panel', [0, 0, 0, 0], ['onClick'], { capture: true });
      add('icon', [0, 0, 100, 100], ['onClick', 'onDoubleClick'], {}, panel);
      add('tip', [0, 0, 100, 100], ['onClick'], { passThrough: true });
    });
    await tap(50, 50);
    await tap(50, 50);
    assert.equal(await read(), ['tip onClick', 'panel onClick', 'tip onClick', 'panel onClick', 'icon onDoubleClick']);
  });

  test(`a held row lifts, and its moves follow it off the node (${type})`, async ({ open }) => {
    const { page, down, move, up, read } = await openGame(open, type, () => {
      const list = add('list', [0, 0, 400, 300], ['onDragStart']);
      add('row', [0, 0, 100, 50], ['onDragStart', 'onPointerMove', 'onDragEnd'], { dragAfter: 0.2 }, list);
    });
    await down(50, 25);
    await page.waitForFunction('log.includes("row onDragStart")');
    await read();
    await move(300, 200);
    await up(300, 200);
    assert.equal(await read(), ['row onPointerMove', 'row onDragEnd']);
  });

  test(`a listener that is limited to one type of pointer hears that type, with its pressure (${type})`, async ({
    open,
  }) => {
    const { tap, read } = await openGame(open, type, () => {
      for (const name of ['touch', 'pen', 'mouse'])
        add(name, [0, 0, 100, 100], ['onPointerDown'], { pointerTypes: [name] });
    });
    await tap(50, 50);
    assert.equal(await read('[...log, last.onPointerDown.pressure]'), [`${type} onPointerDown`, 0.5]);
  });
}

test.run();
