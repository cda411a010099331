import * as assert from 'uvu/assert';
import { browserSuite, frames } from '../support/browser.js';
import { expose, withDemo } from './demo-page.js';

const test = browserSuite('The arena page');

const PHONE = { width: 390, height: 720, hasTouch: true, isMobile: true };

const readOut = async (page) => (await frames(page), page.$eval('output', (output) => output.value));

/** Opens the page with no wasps, so that a slow machine does not lose the game. It logs each shot to `fired`. */
async function openArena(open, viewport?) {
  const page = await open('pages/arena.html', viewport);
  await page.evaluate(() => {
    const rules = Object.getPrototypeOf(field.match);
    const { shoot, update } = rules;
    globalThis.fired = [];
    rules.shoot = function (hero, isCharged) {
      fired.push({ isCharged, angle: hero.angle });
      shoot.call(this, hero, isCharged);
    };
    rules.update = function (seconds) {
      this.wasps = globalThis.wasps ?? [];
      return update.call(this, seconds);
    };
  });
  return page;
}

async function middleOfRow(page, name) {
  await frames(page);
  return page.evaluate(
    (name) => menu.panel.children.find((row) => row.name === name).convertToWorldSpace({ x: 99, y: 20 }),
    name,
  );
}

async function choose(page, name) {
  const { x, y } = await middleOfRow(page, name);
  await page.mouse.click(x, y);
}

async function press(page, ...keys) {
  for (const key of keys) {
    await page.keyboard.press(key);
    await frames(page);
  }
}

/** Gives the page a pad, and returns a function that presses one of its buttons. */
async function plugIn(page, id) {
  await page.evaluate((id) => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
    const vibrationActuator = { playEffect: async () => pad.rumbles++ };
    globalThis.pad = {
      id,
      mapping: 'standard',
      connected: true,
      buttons,
      axes: [0, 0, 0, 0],
      vibrationActuator,
      rumbles: 0,
    };
    navigator.getGamepads = () => [pad];
  }, id);
  return async (...indexes) => {
    for (const index of indexes)
      for (const value of [1, 0]) {
        await page.evaluate((index, value) => (pad.buttons[index] = { pressed: !!value, value }), index, value);
        await frames(page);
      }
  };
}

test(
  'keys move the hero, the mouse aims, and a held right button charges a shot',
  withDemo(async ({ open }) => {
    const page = await openArena(open);
    assert.match(await readOut(page), 'Move: W A S D · Aim: Mouse');
    await page.keyboard.down('KeyA');
    await page.waitForFunction('field.match.heroes[0].x < 350');
    await page.keyboard.up('KeyA');
    await page.mouse.move(700, await page.evaluate('field.match.heroes[0].y'));
    await page.mouse.down();
    await page.mouse.up();
    await page.waitForFunction('fired.length > 0');
    await page.mouse.down({ button: 'right' });
    await page.waitForFunction("field.seats[0].controls.isPressed('charge')");
    await page.waitForFunction('field.match.shots.length === 0');
    await page.evaluate('wasps = [{ x: 600, y: field.match.heroes[0].y + 30, radius: 13 }]');
    await page.mouse.up({ button: 'right' });
    await page.waitForFunction('field.match.score > 0');
    const fired = await page.evaluate('[fired[0], fired.at(-1)]');
    assert.equal(
      fired.map(({ isCharged, angle }) => [isCharged, Math.abs(angle) < 0.01]),
      [
        [false, true],
        [true, true],
      ],
    );
  }),
);

test(
  'the menu rebinds by keys or by a click, swaps a clash, cancels on Escape, and saves',
  withDemo(async ({ open }) => {
    const page = await openArena(open);
    await press(page, 'Escape', 'ArrowDown', 'ArrowDown', 'ArrowDown');
    await press(page, 'Enter', 'Enter', 'KeyI');
    assert.equal(await page.evaluate('[menu.title, menu.focus.focused.name]'), ['Saved: I', 'Up']);
    await press(page, 'Enter', 'Escape');
    assert.is(await page.evaluate('menu.title'), 'Nothing was changed');
    await choose(page, 'Charge');
    await page.mouse.down();
    await page.mouse.up();
    await press(page, 'Escape', 'Escape');
    assert.equal(await page.evaluate('[menu.isAttached, fired.length]'), [false, 0]);
    await page.reload();
    await expose(page);
    assert.match(await readOut(page), /I A S D.*Fire: Right mouse button · Charge: hold Left mouse button/);
  }),
);

test(
  'a pad gets its own prompts, works the menu, and shakes when the hero is stung',
  withDemo(async ({ open }) => {
    const page = await openArena(open);
    const [SOUTH, EAST, NORTH, START, DOWN] = [0, 1, 3, 9, 13];
    const push = await plugIn(page, 'DualSense Wireless Controller');
    await push(START, DOWN, DOWN, DOWN, SOUTH, SOUTH, NORTH, EAST, START);
    assert.match(await readOut(page), /Pause: Options\n.*Fire: Triangle · Charge: hold R2/);
    await page.evaluate('wasps = [{ ...field.match.heroes[0] }]');
    await page.waitForFunction('menu.isAttached');
    assert.equal(await page.evaluate('[menu.title, pad.rumbles]'), ['Game over. You scored 0.', 3]);
    await page.evaluate('wasps = []');
    await push(SOUTH);
    assert.is(await page.evaluate('field.match.heroes[0].lives'), 3);
  }),
);

test(
  'two players join on one keyboard, and each moves their own hero',
  withDemo(async ({ open }) => {
    const page = await openArena(open);
    await press(page, 'Escape');
    await choose(page, 'New game for two');
    assert.match(await readOut(page), 'To join');
    await press(page, 'Enter', 'Space');
    await page.keyboard.down('ArrowDown');
    await page.keyboard.down('KeyW');
    await page.waitForFunction('field.match.heroes[0].y > 330 && field.match.heroes[1].y < 230');
    assert.is(await page.evaluate('fired.length'), 0);
    await page.mouse.click(700, 300);
    await page.waitForFunction('fired.length > 0');
  }),
);

test(
  'on a phone two thumbs move and shoot, a button charges, and another pauses',
  withDemo(async ({ open }) => {
    const page = await openArena(open, PHONE);
    assert.match(await readOut(page), 'Left thumb moves');
    const cdp = await page.createCDPSession();
    const touch = (type, ...points) =>
      cdp.send('Input.dispatchTouchEvent', { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
    await touch('touchStart', [90, 520], [290, 520]);
    await touch('touchMove', [90, 470], [240, 520]);
    await page.waitForFunction('field.match.heroes[0].y < 280 && fired.at(-1)?.angle === Math.PI');
    await touch('touchEnd');
    const bottom = (await page.evaluate('app.window.height')) - 48;
    await touch('touchStart', [342, bottom]);
    await page.waitForFunction("field.seats[0].controls.isPressed('charge')");
    await touch('touchEnd');
    await page.waitForFunction('fired.at(-1).isCharged');
    await page.touchscreen.tap(48, bottom);
    const { x, y } = await middleOfRow(page, 'New game for two');
    await page.touchscreen.tap(x, y);
    await page.touchscreen.tap(100, 400);
    assert.match(await readOut(page), 'Player 1 · Left thumb moves');
  }),
);

test.run();
