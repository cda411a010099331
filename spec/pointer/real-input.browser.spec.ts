import * as assert from 'uvu/assert';
import { browserSuite, frames } from '../support/browser.js';

const test = browserSuite('Pointer listeners and focus on real input');

function startGame() {
  const win = new praline.CanvasWindow({ canvas: document.querySelector('canvas'), width: 400, height: 300 });
  const dispatcher = new praline.EventDispatcher();
  dispatcher.runScene(new praline.SceneNode());
  const board = dispatcher.scene.addChild(new praline.SceneNode({ width: 400, height: 200 }));
  const card = board.addChild(new praline.SceneNode({ width: 50, height: 50 }));
  Object.assign(globalThis, { card, log: [] });
  const onBoard = {
    onPinchEnd: ({ scale }) => log.push(`pinch ${scale}`),
    onWheel: () => log.push('wheel'),
    onClick: () => log.push('click'),
  };
  const onCard = {
    cursor: 'grab',
    onPointerEnter: () => log.push('enter'),
    onPointerLeave: () => log.push('leave'),
    onDrag: ({ deltaX }) => (card.x += deltaX),
  };
  for (const [node, options, label] of [
    [board, onBoard, 'Board'],
    [card, onCard, '<b>Card</b>'],
  ]) {
    dispatcher.addEventListenerWithSceneGraphPriority(new praline.EventListenerPointer(options), node);
    dispatcher.addEventListenerWithSceneGraphPriority(new praline.EventListenerFocus({ label }), node);
  }
  const app = new praline.Application({ window: win });
  app.pushLayer(new praline.DispatcherLayer(dispatcher));
  app.run();
}

async function openGame(open) {
  const page = await open({ html: '<canvas></canvas><input><div style="height: 3000px"></div>' });
  await page.evaluate(startGame);
  const read = async (expression) => {
    await frames(page);
    return page.evaluate(expression);
  };
  await frames(page);
  return { page, read };
}

test('the mouse hovers and drags a node, and hover follows the scene', async ({ open }) => {
  const { page, read } = await openGame(open);
  const state = '[...log.splice(0), card.x, document.querySelector("canvas").style.cursor]';
  await page.mouse.move(20, 20);
  assert.equal(await read(state), ['enter', 0, 'grab']);
  await page.mouse.down();
  await page.mouse.move(120, 20, { steps: 5 });
  await page.mouse.up();
  assert.equal(await read(state), [100, 'grab']);
  await page.evaluate('card.visible = false');
  assert.equal(await read(state), ['leave', 100, '']);
});

test('two fingers that spread from 100 to 200 pixels are a pinch of scale 2', async ({ open }) => {
  const { page, read } = await openGame(open);
  const fingers = [await page.touchscreen.touchStart(150, 100), await page.touchscreen.touchStart(250, 100)];
  await fingers[0].move(100, 100);
  await fingers[1].move(300, 100);
  for (const finger of fingers) await finger.end();
  assert.equal(await read('log'), ['pinch 2']);
});

test('the page stays under a wheel that a node consumes, and scrolls under one over empty space', async ({ open }) => {
  const { page, read } = await openGame(open);
  await page.mouse.move(200, 100);
  await page.mouse.wheel({ deltaY: 60 });
  await page.waitForFunction('log.length > 0');
  assert.equal(await read('[...log, scrollY]'), ['wheel', 0]);
  await page.mouse.move(200, 280);
  await page.mouse.wheel({ deltaY: 30 });
  await page.waitForFunction('scrollY === 30');
  assert.equal(await read('log'), ['wheel']);
});

test('Tab focuses an element that names each control as text, Enter clicks, and Tab past the last leaves the canvas', async ({
  open,
}) => {
  const { page, read } = await openGame(open);
  const press = async (key) => {
    await page.keyboard.press(key);
    return read('[document.activeElement.tagName, document.activeElement.ariaLabel, ...log]');
  };
  assert.equal(await press('Tab'), ['DIV', 'Board']);
  assert.equal(await press('Tab'), ['DIV', '<b>Card</b>']);
  assert.equal(await press('Enter'), ['DIV', '<b>Card</b>', 'click']);
  assert.is((await press('Tab'))[0], 'INPUT');
});

test.run();
