import * as assert from 'uvu/assert';
import { browserSuite, frames } from '../support/browser.js';
import { click, drag, dragFingers, expose, locate, press, withDemo } from './demo-page.js';
import { look, solve } from './observe.js';

const test = browserSuite('Who hears input in the demo');

const shifted = ({ x, y }, dx, dy) => ({ x: x + dx, y: y + dy });
const camera = (page) => page.evaluate(() => ['x', 'y', 'scaleX'].map((key) => game.world.camera[key]));

function assertNear(actual, expected) {
  assert.ok(
    Math.hypot(actual.x - expected.x, actual.y - expected.y) < 1.5,
    `${JSON.stringify(actual)} is not ${JSON.stringify(expected)}`,
  );
}

/** Drops the top piece of the heap half over the next, away from the rest. */
async function overlapTwo(page) {
  const [{ piece: upper }, { piece: lower }] = await page.evaluate(solve);
  const at = { upper: { x: 700, y: 130 }, lower: { x: 640, y: 130 } };
  await drag(page, await locate(page, upper), { x: 500, y: 130 });
  await drag(page, await locate(page, lower), at.lower);
  await drag(page, { x: 500, y: 130 }, at.upper);
  return { upper, lower, at, both: { x: 670, y: 130 } };
}

test(
  'of two overlapping pieces the upper one hears, and a dragged one rises',
  withDemo(async ({ open }) => {
    const page = await open();
    const { upper, lower, at, both } = await overlapTwo(page);
    const view = await camera(page);
    await click(page, both);
    assert.is((await page.evaluate(look)).held, upper);

    await drag(page, shifted(at.lower, -10, 0), shifted(at.lower, -10, 20));
    assertNear(await locate(page, lower), shifted(at.lower, 0, 20));
    assertNear(await locate(page, upper), at.upper);
    await click(page, both);
    assert.is((await page.evaluate(look)).held, lower);
    assert.equal(await camera(page), view);
  }),
);

test(
  'the table pans under a drag and zooms under a pinch',
  withDemo(async ({ open }) => {
    const page = await open();
    const box = await locate(page, 'Little Treat');
    await drag(page, box, shifted(box, 30, -40));
    const centre = shifted(box, 30, -40);
    assertNear(await locate(page, 'Little Treat'), centre);

    const [, , scale] = await camera(page);
    await dragFingers(page, ...[-1, 1].map((side) => [shifted(centre, side * 50, 0), shifted(centre, side * 100, 0)]));
    assert.is(((await camera(page))[2] / scale).toFixed(2), '2.00');
    assertNear(await locate(page, 'Little Treat'), centre);
  }),
);

test(
  'the pause menu hides input from the table, and a drag scrolls its list without a click',
  withDemo(async ({ open }) => {
    const page = await open();
    const [{ piece }] = await page.evaluate(solve);
    const [at, view] = [await locate(page, piece), await camera(page)];
    await press(page, 'Escape', 'h');
    await drag(page, at, shifted(at, 60, 60));
    await page.mouse.wheel({ deltaY: 200 });
    await click(page, 'Hint');
    assert.equal([await locate(page, piece), await camera(page)], [at, view]);

    await click(page, 'Choose a box');
    const row = await locate(page, 'Valentine');
    await drag(page, row, shifted(row, 0, -150));
    assertNear(await locate(page, 'Valentine'), shifted(row, 0, -150));
    const { menu, left } = await page.evaluate(look);
    assert.equal([menu, left], ['Choose a box', 5]);
    await click(page, 'Opera');
    assert.is((await page.evaluate(look)).box, 'Opera');
  }),
);

test(
  'a rebound key takes the place of the old one, also after a reload',
  withDemo(async ({ open }) => {
    const page = await open();
    await press(page, 'Escape', 'ArrowDown', 'ArrowDown', 'ArrowDown', 'Enter', 'Enter', 'j');
    await page.reload();
    await expose(page);
    await press(page, 'h');
    assert.is((await page.evaluate(look)).left, 5);
    await press(page, 'j');
    await frames(page);
    assert.is((await page.evaluate(look)).left, 4);
  }),
);

test(
  'F2 shows the inspector, which names the piece that took a click and the one that it covered',
  withDemo(async ({ open }) => {
    const page = await open();
    const { upper, lower, both } = await overlapTwo(page);
    await page.evaluate(() => {
      const { context } = game.world.stage;
      const fillText = context.fillText.bind(context);
      globalThis.written = new Set();
      context.fillText = (text, ...rest) => (written.add(text), fillText(text, ...rest));
    });
    await press(page, 'F2');
    await click(page, both);
    const { takenBy, layers } = await page.evaluate(() => game.debug.inspector.lastPress);
    assert.match(takenBy, upper);
    const { passedOver } = layers.find(({ layer }) => layer.includes('world'));
    assert.is(passedOver.find(({ listener }) => listener.includes(lower)).reason, 'covered');
    assert.match(await page.evaluate(() => [...written].join()), upper);

    await press(page, 'Escape', 'F2');
    assert.is(await page.evaluate(() => game.debug.inspector), null);
  }),
);

test(
  'Ctrl+H, Ctrl+D and Ctrl+S are left to the browser, and fire no action',
  withDemo(async ({ open }) => {
    const page = await open();
    const view = await camera(page);
    await page.evaluate(() => {
      globalThis.prevented = [];
      addEventListener('keydown', (event) => {
        if (event.key !== 'Control') prevented.push(event.defaultPrevented);
        // The browser's own dialogs would hold up the spec.
        event.preventDefault();
      });
    });
    await page.keyboard.down('Control');
    for (const key of 'hds') await page.keyboard.press(key, { delay: 60 });
    await page.keyboard.up('Control');
    assert.equal(await page.evaluate('prevented'), [false, false, false]);
    assert.equal([(await page.evaluate(look)).left, await camera(page)], [5, view]);
  }),
);

test(
  'the name has a caret that a click places, a selection, and a draft that is kept on leaving',
  withDemo(async ({ open }) => {
    const page = await open();
    const name = () => page.evaluate(() => game.saves.name);
    await press(page, ...'hhhhh');
    await click(page, 'Sign your name');
    await page.keyboard.type('da');
    const start = shifted(await locate(page, 'Sign your name'), -155, 0);
    await click(page, start);
    await page.keyboard.type('A');
    assert.is(await name(), 'Ada');
    await drag(page, shifted(start, 200, 0), start);
    await page.keyboard.type('Bo');
    assert.is(await name(), 'Bo');
    await page.keyboard.down('Control');
    await page.keyboard.press('a');
    await page.keyboard.up('Control');
    const cdp = await page.createCDPSession();
    await cdp.send('Input.imeSetComposition', { text: '한', selectionStart: 1, selectionEnd: 1 });
    await click(page, 'Next box');
    assert.equal([await name(), (await page.evaluate(look)).box], ['한', 'Thank You']);
  }),
);

test(
  'where the browser blocks storage and locks, the game plays and says that it cannot save',
  withDemo(async ({ open }) => {
    const page = await open();
    await page.evaluateOnNewDocument(`{
      const refuse = () => { throw new DOMException('Access is denied.', 'SecurityError'); };
      Object.defineProperty(window, 'localStorage', { get: refuse });
      navigator.locks.request = async () => refuse();
    }`);
    await page.reload();
    await expose(page);
    assert.match(await page.$eval('[aria-live]', (region) => region.textContent), 'cannot save');
    await press(page, 'h');
    assert.is((await page.evaluate(look)).left, 4);
  }),
);

test.run();
