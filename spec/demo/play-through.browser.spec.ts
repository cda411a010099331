import * as assert from 'uvu/assert';
import { browserSuite, frames } from '../support/browser.js';
import { click, drag, dragFingers, expose, locate, press, withDemo } from './demo-page.js';
import { look, solve } from './observe.js';

const test = browserSuite('Playing the demo');

test(
  'the mouse packs a box, an input method signs it, and the score outlasts a reload',
  withDemo(async ({ open }) => {
    const page = await open();
    for (const { piece, hollow } of await page.evaluate(solve))
      await drag(page, await locate(page, piece), await locate(page, hollow));
    assert.equal(await page.evaluate(look), {
      box: 'Little Treat',
      score: 500,
      left: 0,
      menu: 'Beautifully packed',
      focused: 'Next box',
      held: null,
    });

    const field = () => page.evaluate(() => [game.menu.focus.focused.text, game.menu.focus.focused.draft]);
    const cdp = await page.createCDPSession();
    await click(page, 'Sign your name');
    await page.keyboard.type('Ha x');
    await press(page, 'Backspace');
    for (const text of ['ㅎ', '하', '한'])
      await cdp.send('Input.imeSetComposition', { text, selectionStart: 1, selectionEnd: 1 });
    assert.equal(await field(), ['Ha 한', [3, 4]]);
    await cdp.send('Input.insertText', { text: '한' });
    const [text, [draftStart, draftEnd]] = await field();
    assert.equal([text, draftEnd - draftStart], ['Ha 한', 0]);
    await press(page, 'Enter');
    assert.is((await page.evaluate(look)).focused, 'Next box');

    await click(page, 'Play again');
    const { box, left, menu } = await page.evaluate(look);
    assert.equal([box, left, menu], ['Little Treat', 5, null]);

    await page.reload();
    await expose(page);
    await click(page, 'Menu');
    await click(page, 'Choose a box');
    assert.is(await page.evaluate(() => game.menu.focus.focused.detail), '★ 500 Ha 한');
  }),
);

test(
  'the keyboard alone packs a box and opens the next, with no click first',
  withDemo(async ({ open }) => {
    const page = await open();
    async function tabTo(name) {
      const passed = [];
      for (let focused; (focused = (await page.evaluate(look)).focused) !== name; passed.push(focused)) {
        assert.ok(passed.length < 9, `Tab went through ${passed.join('; ')} but not ${name}`);
        await page.keyboard.press('Tab');
      }
    }
    // Tab order is the reverse of the heap's.
    for (const { piece, hollow } of (await page.evaluate(solve)).reverse()) {
      await tabTo(piece);
      await page.keyboard.press('Enter');
      await tabTo(hollow);
      await press(page, 'Space');
    }
    assert.is((await page.evaluate(look)).score, 500);
    await press(page, 'ArrowUp', 'h', 'i', 'Enter', 'Enter');
    const { box, left, focused } = await page.evaluate(look);
    assert.equal([box, left], ['Thank You', 7]);
    assert.is(await page.evaluate(() => document.activeElement.ariaLabel), focused);
    assert.type(focused, 'string');
    assert.is(await page.evaluate(() => game.saves.name), 'hi');
  }),
);

test(
  'a finger packs a box on a phone at pixel ratio 2',
  withDemo(async ({ open }) => {
    const page = await open(undefined, {
      width: 360,
      height: 640,
      deviceScaleFactor: 2,
      isMobile: true,
      hasTouch: true,
    });
    const [box, doily] = [await locate(page, 'Little Treat'), await locate(page, 'doily')];
    assert.ok(box.x === doily.x && box.y < doily.y, 'the heap is below the box');
    assert.equal(
      await page.evaluate(() => [document.querySelector('canvas').width, document.documentElement.scrollHeight]),
      [720, 640],
    );
    for (const { piece, hollow } of await page.evaluate(solve))
      await dragFingers(page, [await locate(page, piece), await locate(page, hollow)]);
    await frames(page);
    assert.is((await page.evaluate(look)).menu, 'Beautifully packed');
  }),
);

test.run();
