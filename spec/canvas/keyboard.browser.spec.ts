import * as assert from 'uvu/assert';
import { browserSuite, EVERY_BROWSER, frames } from '../support/browser.js';
import { chord, heard, openGame } from './game-page.js';

const test = browserSuite('CanvasWindow keys and text', EVERY_BROWSER);
const FORM = { html: '<input id="before"><canvas></canvas><input id="after"><div style="height:3000px"></div>' };
const focused = (page) => page.evaluate(() => document.activeElement.id || document.activeElement.localName);

test.notWebKit('keys arrive without a first click, with repeats and their text', async (context) => {
  const page = await openGame(context);
  await page.keyboard.down('w');
  await page.keyboard.down('w');
  await page.keyboard.up('w');
  await page.keyboard.press('Backspace');
  assert.equal(await heard(page, /key/), [
    'keyPressed KeyW',
    'keyTyped "w"',
    'keyPressed KeyW (repeat)',
    'keyTyped "w"',
    'keyReleased KeyW',
    'keyPressed Backspace',
    'keyReleased Backspace',
  ]);
});

test('typing in a form field gives no presses, and a key held before it gets one release', async (context) => {
  const page = await openGame(context, FORM);
  await page.keyboard.down('ShiftLeft');
  await page.click('#after');
  await page.keyboard.up('ShiftLeft');
  await page.keyboard.type('a b');
  assert.equal(await heard(page, /key/), ['keyPressed ShiftLeft', 'keyReleased ShiftLeft!']);
  assert.is(await page.evaluate(() => after.value), 'a b');
});

test('the Enter with which a form field hands the focus to the game is no game key', async (context) => {
  const page = await openGame(context, FORM);
  await page.evaluate(() => (after.onkeydown = () => win.focus()));
  await page.focus('#after');
  await page.keyboard.press('Enter');
  assert.equal(await heard(page, /key|windowFocus/), ['windowFocus']);
});

test('a form field that a press callback focuses keeps the focus', async (context) => {
  const page = await openGame(context, FORM);
  await page.evaluate(() => (react = (event) => event.type === 'mouseButtonPressed' && after.focus()));
  await page.click('canvas');
  assert.is(await focused(page), 'after');
});

test('space and arrows scroll the page only while the canvas lacks the focus', async (context) => {
  const page = await openGame(context, FORM);
  await page.click('canvas');
  await page.evaluate(() => {
    globalThis.prevented = [];
    addEventListener('keydown', (event) => prevented.push(event.defaultPrevented));
  });
  for (const key of [' ', 'ArrowDown', 'x'] as const) await page.keyboard.press(key);
  assert.equal(await page.evaluate(() => [scrollY, ...prevented]), [0, true, true, false]);
  await page.evaluate(() => win.canvas.blur());
  await page.keyboard.press(' ');
  await page.waitForFunction(() => scrollY > 0);
});

test.chromium('a numpad arrow does not scroll the page', async (context) => {
  const page = await openGame(context, FORM);
  await page.click('canvas');
  await page.evaluate(() => addEventListener('keydown', (event) => (globalThis.prevented = event.defaultPrevented)));
  const cdp = await page.createCDPSession();
  await cdp.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', code: 'Numpad8', key: 'ArrowUp', isKeypad: true });
  assert.ok(await page.evaluate(() => prevented));
});

test('a consumed Tab stays, and an unconsumed one leaves, also during text entry', async (context) => {
  const page = await openGame(context, FORM);
  await page.click('canvas');
  await page.evaluate(() => (consume = /Tab/));
  await page.keyboard.press('Tab');
  assert.is(await focused(page), 'canvas');
  await page.evaluate(() => (consume = null));
  await page.keyboard.press('Tab');
  assert.is(await focused(page), 'after');
  await page.evaluate(() => win.startTextEntry());
  await chord(page, 'Shift', 'Tab');
  assert.is(await focused(page), 'before');
  await page.keyboard.press('Tab');
  assert.is(await focused(page), 'textarea');
});

test('reload and developer keys are left alone when every key is consumed', async (context) => {
  const page = await openGame(context);
  await page.evaluate(() => {
    consume = /./;
    globalThis.allowed = [];
    addEventListener('keydown', (event) => {
      if (!event.defaultPrevented) allowed.push(event.code);
      event.preventDefault();
    });
  });
  for (const keys of ['F5', 'F12', 'F2', 'r', 'Control r', 'Control s', 'Control Shift I'])
    await chord(page, ...keys.split(' '));
  assert.equal(await page.evaluate(() => allowed), ['F5', 'F12', 'KeyR', 'KeyI']);
});

test.notWebKit('switching tabs releases the key, the button and the finger, once each', async (context) => {
  const page = await openGame(context);
  await page.mouse.move(5, 6);
  await page.mouse.down();
  await page.touchscreen.touchStart(7, 8);
  await page.keyboard.down('ArrowUp');
  await heard(page);
  await context.open();
  await page.waitForFunction(() => !win.isVisible, { polling: 20 });
  await page.bringToFront();
  await page.waitForFunction(() => events.some((event) => event.type === 'windowFocus'));
  await page.keyboard.up('ArrowUp');
  await page.mouse.up();
  assert.equal(await heard(page, /Released|Cancelled|Focus/), [
    'keyReleased ArrowUp!',
    'mouseButtonReleased left (5, 6)!',
    'touchCancelled (7, 8)!',
    'windowLostFocus',
    'windowFocus',
  ]);
});

test('of two games on a page, one hears each key', async (context) => {
  const page = await openGame(context);
  await page.evaluate(() => {
    globalThis.others = [];
    const on = { keyPressed: (event) => others.push(event.code) };
    new praline.CanvasWindow({ width: 100, height: 100, left: 500, top: 0, on });
  });
  await page.keyboard.press('a');
  await page.mouse.click(550, 50);
  await page.keyboard.press('b');
  assert.equal([await heard(page, /keyPressed/), await page.evaluate(() => others)], [['keyPressed KeyA'], ['KeyB']]);
});

for (const mode of ['open', 'closed'] as const)
  test(`a canvas in a shadow tree (${mode}) takes clicks, keys and text`, async (context) => {
    const page = await context.open({ html: '<div id="host"></div>' });
    await page.evaluate((mode) => {
      const canvas = host.attachShadow({ mode }).appendChild(document.createElement('canvas'));
      Object.assign(globalThis, { events: [], win: new praline.CanvasWindow({ canvas, width: 99, height: 99 }) });
      win.setEventCallback((event) => events.push(event));
    }, mode);
    await page.mouse.click(5, 6);
    await page.keyboard.type('a');
    await page.evaluate(() => win.startTextEntry());
    await page.keyboard.type('b');
    assert.equal(await heard(page, /Typed|ButtonPressed|Lost/), [
      'mouseButtonPressed left (5, 6)',
      'keyTyped "a"',
      'keyTyped "b"',
    ]);
  });

for (const [trigger, act] of Object.entries({
  mouseButtonPressed: (page) => page.mouse.click(5, 5),
  touchBegan: (page) => page.touchscreen.tap(5, 5),
  touchEnded: (page) => page.touchscreen.tap(5, 5),
  keyPressed: (page) => page.keyboard.press('t'),
}))
  (trigger.startsWith('touch') ? test.notWebKit : test)(
    `text entry started from ${trigger} keeps the focus, and types under a modal`,
    async (context) => {
      const page = await openGame(context);
      await page.evaluate((trigger) => (react = (event) => event.type === trigger && win.startTextEntry()), trigger);
      await act(page);
      await frames(page);
      assert.is(await focused(page), 'textarea');
      await page.evaluate(() => (consume = /./));
      await page.keyboard.type('a b');
      await page.keyboard.press('Backspace');
      await page.keyboard.press('Enter');
      await page.evaluate(() => win.stopTextEntry());
      assert.is(await focused(page), 'canvas');
      assert.equal(await heard(page, /Typed|Focus|!|Pressed (Back|.*Enter)/), [
        'windowFocus',
        'keyTyped "a"',
        'keyTyped " "',
        'keyTyped "b"',
        'keyPressed Backspace',
        // Firefox's driver presses the one on the keypad.
        context.name === 'firefox' ? 'keyPressed NumpadEnter' : 'keyPressed Enter',
      ]);
    },
  );

async function openIme(context) {
  const page = await openGame(context);
  const cdp = await page.createCDPSession();
  await page.evaluate(() => win.startTextEntry({ x: 100, y: 50 }));
  await heard(page);
  return {
    page,
    draft: (text, range = {}) =>
      cdp.send('Input.imeSetComposition', { text, selectionStart: text.length, selectionEnd: text.length, ...range }),
    commit: (text) => cdp.send('Input.insertText', { text }),
    enter: (type, windowsVirtualKeyCode, text?) =>
      cdp.send('Input.dispatchKeyEvent', { type, key: 'Enter', code: 'Enter', windowsVirtualKeyCode, text }),
  };
}

test.chromium('a syllable, an accent and a joined emoji are each typed once, whole', async (context) => {
  const { page, draft, commit, enter } = await openIme(context);
  for (const text of ['ㅎ', '하', '한']) await draft(text);
  await enter('rawKeyDown', 229);
  await commit('한');
  await enter('keyDown', 13, '\r');
  await enter('keyUp', 13);
  await draft('´');
  await commit('é');
  await commit('👩‍👩‍👧');
  assert.equal(await heard(page), [
    ...['ㅎ', '하', '한', ''].map((text) => `textComposing "${text}"`),
    'keyTyped "한"',
    ...['´', 'é', ''].map((text) => `textComposing "${text}"`),
    'keyTyped "é"',
    'keyTyped "👩‍👩‍👧"',
  ]);
  const field = await page.evaluate(() => document.activeElement.getBoundingClientRect().toJSON());
  assert.equal([field.right, field.bottom], [100, 50]);
});

test.chromium(
  'a keyboard that corrects earlier text sends a Backspace for each character it takes back',
  async (context) => {
    const { page, draft, commit } = await openIme(context);
    await commit('teh');
    await draft('the', { replacementStart: 0, replacementEnd: 3 });
    await commit('the');
    assert.equal(await heard(page, /Typed|Pressed/), [
      'keyTyped "teh"',
      'keyPressed Backspace',
      'keyPressed Backspace',
      'keyTyped "he"',
    ]);
  },
);

test.chromium('stopping text entry commits the draft', async (context) => {
  const { page, draft, commit } = await openIme(context);
  await draft('か');
  await page.evaluate(() => {
    win.stopTextEntry();
    win.startTextEntry();
  });
  await commit('x');
  assert.equal(await heard(page), ['textComposing "か"', 'textComposing ""', 'keyTyped "か"', 'keyTyped "x"']);
});

test('pasted text is typed, even when every key is consumed', async (context) => {
  const page = await openGame(context, FORM);
  await page.type('#after', 'nut');
  await chord(page, 'Control', 'a');
  await chord(page, 'Control', 'c');
  await page.evaluate(() => {
    consume = /./;
    win.startTextEntry();
  });
  await chord(page, 'Control', 'v');
  assert.equal(await heard(page, /Typed/), ['keyTyped "nut"']);
});

test.run();
