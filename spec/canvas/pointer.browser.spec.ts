import * as assert from 'uvu/assert';
import { browserSuite, EVERY_BROWSER, frames } from '../support/browser.js';
import { heard, openGame, startGame } from './game-page.js';

const test = browserSuite('CanvasWindow pointers', EVERY_BROWSER);
const TALL = '<canvas></canvas><div style="height:3000px"></div>';

test.notWebKit('left down, right down, left up, right up are two presses and two releases', async (context) => {
  const page = await openGame(context);
  await page.evaluate(() => (consume = /right/));
  await page.mouse.move(30, 40);
  await page.mouse.down({ button: 'left' });
  await page.mouse.down({ button: 'right' });
  await page.mouse.up({ button: 'left' });
  await page.mouse.up({ button: 'right' });
  await page.evaluate(() => win.dispose());
  assert.equal(await heard(page, /mouseButton|touch/), [
    'mouseButtonPressed left (30, 40)',
    'mouseButtonPressed right (30, 40)',
    'mouseButtonReleased left (30, 40)',
    'mouseButtonReleased right (30, 40)',
  ]);
});

test.chromium('consumed middle, back and forward buttons are named, and do not navigate', async (context) => {
  const page = await openGame(context);
  await page.evaluate(() => (consume = /Pressed/));
  for (const button of ['middle', 'back', 'forward'] as const) await page.mouse.click(5, 6, { button });
  assert.equal(
    await heard(page, /Released/),
    ['middle', 'back', 'forward'].map((button) => `mouseButtonReleased ${button} (5, 6)`),
  );
});

test('a drag that leaves the canvas is followed, ends once, and then the mouse has left', async (context) => {
  const page = await openGame(context);
  await page.mouse.move(30, 40);
  await page.mouse.down();
  await heard(page);
  await page.mouse.move(600, 500);
  await page.mouse.up();
  await page.mouse.move(610, 500);
  assert.equal(await heard(page), [
    'mouseMoved (600, 500)',
    'mouseButtonReleased left (600, 500)',
    'mouseLeft (600, 500)',
  ]);
});

test.chromium('a drag that is released outside the iframe ends once, consumed or not', async ({ open, serve }) => {
  const page = await open({ html: `<iframe src="${serve()}" width="420" height="320" style="border:0"></iframe>` });
  const frame = page.frames()[1];
  await frame.evaluate(startGame, { width: 400, height: 300 });
  for (const pattern of ['nothing', '.']) {
    await frame.evaluate((pattern) => void (consume = RegExp(pattern)), pattern);
    await page.mouse.move(30, 40);
    await page.mouse.down();
    await page.mouse.move(600, 500, { steps: 3 });
    await page.mouse.up();
    assert.equal(await heard(frame, /Released/), ['mouseButtonReleased left (600, 500)']);
  }
});

test.notWebKit('the context menu is prevented only after a consumed right press', async (context) => {
  const page = await openGame(context);
  await page.evaluate(() => {
    globalThis.prevented = [];
    addEventListener('contextmenu', (event) => {
      prevented.push(event.defaultPrevented);
      event.preventDefault();
    });
    consume = /Pressed right \(10,/;
  });
  await page.mouse.click(10, 10, { button: 'right' });
  await page.mouse.click(90, 10, { button: 'right' });
  await frames(page);
  assert.equal(await page.evaluate(() => prevented), [true, false]);
});

test('a consumed wheel leaves the page still, and an unconsumed one scrolls it', async (context) => {
  const page = await openGame(context, { html: TALL });
  await page.evaluate(() => (consume = /Scrolled \(50,/));
  await page.mouse.move(50, 200);
  await page.mouse.wheel({ deltaY: 48 });
  await page.waitForFunction(() => events.some((event) => event.type === 'mouseScrolled'));
  assert.equal(await heard(page, /Scrolled/), ['mouseScrolled (50, 200) by (0, 48)']);
  assert.is(await page.evaluate(() => scrollY), 0);
  await page.mouse.move(300, 200);
  await page.mouse.wheel({ deltaY: 30 });
  await page.waitForFunction(() => scrollY === 30);
});

test.notWebKit('fingers are independent, and give no mouse events', async (context) => {
  const page = await openGame(context, { html: TALL });
  const first = await page.touchscreen.touchStart(10, 200);
  const second = await page.touchscreen.touchStart(100, 200);
  await first.move(10, 50);
  await page.waitForFunction(() => events.some((event) => event.type === 'touchMoved'));
  await second.end();
  await first.end();
  await page.touchscreen.tap(7, 8);
  await frames(page);
  const ids = await page.evaluate(() => events.flatMap((event) => event.touches?.[0].id ?? []));
  assert.ok(ids[0] >= 0 && ids[1] >= 0 && ids[0] !== ids[1]);
  const lines = await heard(page, /touch|mouse/);
  // Firefox also repeats the position of a finger that did not move.
  assert.equal(
    [...new Set(lines)].filter((line) => line !== 'touchMoved (100, 200)'),
    [
      'touchBegan (10, 200)',
      'touchBegan (100, 200)',
      'touchMoved (10, 50)',
      'touchEnded (100, 200)',
      'touchEnded (10, 50)',
      'touchBegan (7, 8)',
      'touchEnded (7, 8)',
    ],
  );
});

test.chromium('a finger that the browser cancels gets one cancel, at its last real position', async (context) => {
  const page = await openGame(context);
  const cdp = await page.createCDPSession();
  await cdp.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x: 10, y: 20 }] });
  await cdp.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [{ x: 70, y: 80 }] });
  await cdp.send('Input.dispatchTouchEvent', { type: 'touchCancel', touchPoints: [] });
  assert.equal(await heard(page, /touch/), ['touchBegan (10, 20)', 'touchMoved (70, 80)', 'touchCancelled (70, 80)!']);
});

test.chromium('where CSS allows panning, only an unconsumed finger scrolls the page', async (context) => {
  const page = await openGame(context, { html: `<style>canvas { touch-action: pan-y }</style>${TALL}` });
  await page.evaluate(() => (consume = /touchBegan #\d+ \(50,/));
  for (const x of [50, 300]) {
    const finger = await page.touchscreen.touchStart(x, 250);
    for (const y of [200, 150, 100]) await finger.move(x, y);
    await finger.end();
  }
  await page.waitForFunction(() => scrollY > 0);
  const [kept, taken] = await heard(page, /Ended|Cancelled/);
  assert.is(kept, 'touchEnded (50, 100)');
  assert.match(taken, /^touchCancelled \(300, /);
});

test.chromium('a pen is a mouse move while it hovers, and a finger with pressure while it touches', async (context) => {
  const page = await openGame(context);
  const cdp = await page.createCDPSession();
  const pen = (type, x, rest = {}) =>
    cdp.send('Input.dispatchMouseEvent', { type, x, y: 9, pointerType: 'pen', ...rest });
  await pen('mouseMoved', 10);
  await pen('mousePressed', 10, { button: 'left', buttons: 1, clickCount: 1, force: 0.75, tiltX: 30, tiltY: -20 });
  await pen('mouseMoved', 20, { button: 'left', buttons: 1, force: 0.75 });
  await pen('mouseReleased', 20, { button: 'left', clickCount: 1 });
  const touch = await page.evaluate(() => ({ ...events.find((event) => event.touches).touches[0] }));
  assert.equal([touch.pointerType, touch.pressure, touch.tiltX, touch.tiltY], ['pen', 0.75, 30, -20]);
  assert.equal(await heard(page, /mouse|touch/), [
    'mouseMoved (10, 9)',
    'touchBegan (10, 9)',
    'touchMoved (20, 9)',
    'touchEnded (20, 9)',
  ]);
});

test.notWebKit('a stroke that is faster than the frames keeps its samples, each in its place', async (context) => {
  const page = await openGame(context, { html: '<canvas style="margin:50px;border:5px solid"></canvas>' });
  await page.mouse.move(65, 155);
  await page.mouse.down();
  await heard(page);
  await page.evaluate(() => {
    globalThis.samples = 0;
    addEventListener('pointermove', (event) => (samples += event.getCoalescedEvents().length));
  });
  const xs = Array.from({ length: 60 }, (_, index) => 11 + index);
  await Promise.all(xs.map((x) => page.mouse.move(55 + x, 155)));
  const moves = await heard(page);
  assert.is(moves.length, await page.evaluate(() => samples));
  for (const move of moves)
    assert.ok(
      xs.some((x) => move === `mouseMoved (${x}, 100)`),
      move,
    );
  assert.is(new Set(moves).size, moves.length);
});

test('events carry the modifiers, and the time in seconds', async (context) => {
  const page = await openGame(context);
  await page.evaluate(() => addEventListener('pointerdown', (event) => (globalThis.stamp = event.timeStamp)));
  await page.keyboard.down('Shift');
  await page.mouse.click(5, 5);
  await page.keyboard.up('Shift');
  const press = await page.evaluate(() => {
    const { shiftKey, ctrlKey, time } = events.find((event) => event.button);
    return [shiftKey, ctrlKey, time === stamp / 1000];
  });
  assert.equal(press, [true, false, true]);
});

test('a press ends once when the canvas leaves the page under it', async (context) => {
  const page = await openGame(context, { html: TALL });
  await page.mouse.move(30, 40);
  await page.mouse.down();
  await page.evaluate(() => win.canvas.remove());
  await page.mouse.move(60, 40);
  await page.mouse.up();
  assert.equal(
    (await heard(page, /Released/)).map((line) => line.replace('!', '')),
    ['mouseButtonReleased left (30, 40)'],
  );
});

test.chromium('a refused pointer lock is reported, and a later request succeeds', async (context) => {
  const page = await openGame(context, { html: '<canvas></canvas>' });
  const refusal = await page.evaluate(async () => {
    win.canvas.remove();
    const message = await win.setPointerLock(true).catch((error) => error.message);
    document.body.append(win.canvas);
    react = (event) => event.type === 'mouseButtonReleased' && (globalThis.locking ??= win.setPointerLock(true));
    return message;
  });
  assert.match(refusal, 'Pointer lock was refused');
  await page.mouse.click(30, 40);
  assert.ok(await page.evaluate(() => locking.then(() => win.isPointerLocked)));
  await heard(page);
  await page.mouse.click(30, 40);
  assert.is((await heard(page, /mouseButton/)).length, 2);
  await page.evaluate(() => win.dispose());
  await page.waitForFunction(() => !document.pointerLockElement);
});

test.run();
