import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { gamepad, happyGame } from './happy-game.js';

test('client coordinates are logical ones, also for a drag that goes on elsewhere', () => {
  const { view, canvas, fire, heard } = happyGame({ width: 100, height: 100 });
  fire(view.document.body, 'pointermove', { clientX: 1, clientY: 1 });
  fire(canvas, 'pointerdown', { clientX: 5, clientY: 6 });
  fire(view.document.body, 'pointermove', { clientX: 500, clientY: 6 });
  fire(view, 'pointerup', { clientX: 501, clientY: 6 });
  fire(canvas, 'pointerup');
  assert.equal(heard(/mouse/), [
    'mouseButtonPressed left (5, 6)',
    'mouseMoved (500, 6)',
    'mouseButtonReleased left (501, 6)',
  ]);
});

test('3 lines and 48 pixels are the same delta, a page is the window, and a wheel stays where the mouse is', () => {
  const { view, canvas, fire, heard } = happyGame({ width: 100, height: 80 });
  fire(canvas, 'pointermove', { clientX: 5, clientY: 6 });
  for (const [deltaMode, deltaY] of [48, 3, 1].entries())
    canvas.dispatchEvent(new view.WheelEvent('wheel', { deltaMode, deltaY }));
  assert.equal(
    heard(/Scrolled/),
    [48, 48, 80].map((pixels) => `mouseScrolled (5, 6) by (0, ${pixels})`),
  );
});

test('a release that the browser swallowed or cancelled is made up, at the last real position', () => {
  const { canvas, fire, heard } = happyGame();
  fire(canvas, 'pointerdown', { button: 2, buttons: 2, clientX: 1, clientY: 2 });
  fire(canvas, 'pointermove', { button: -1, clientX: 1, clientY: 2 });
  fire(canvas, 'pointerdown', { buttons: 1, clientX: 3, clientY: 4 });
  fire(canvas, 'pointercancel');
  assert.equal(heard(/Released/), ['mouseButtonReleased right (1, 2)!', 'mouseButtonReleased left (3, 4)!']);
});

test('a key lifted under Cmd is released when it is pressed again, or when Cmd lifts', () => {
  const { canvas, fire, heard } = happyGame();
  fire(canvas, 'keydown', { code: 'ShiftLeft', key: 'Shift' });
  fire(canvas, 'keydown', { code: 'MetaLeft', key: 'Meta', metaKey: true });
  heard();
  for (let twice = 0; twice < 2; twice++) fire(canvas, 'keydown', { code: 'KeyZ', key: 'z', metaKey: true });
  fire(canvas, 'keyup', { code: 'MetaLeft', key: 'Meta' });
  assert.equal(heard(), [
    'keyPressed KeyZ',
    'keyReleased KeyZ!',
    'keyPressed KeyZ',
    'keyReleased MetaLeft',
    'keyReleased KeyZ!',
  ]);
});

test('AltGr and Option type symbols; shortcuts and named keys type nothing', () => {
  const { canvas, fire, heard } = happyGame();
  for (const init of [
    { key: '@', ctrlKey: true, altKey: true },
    { key: 'å', altKey: true },
    { key: 'Q', shiftKey: true },
    { key: 'q', altKey: true },
    { key: 'q', ctrlKey: true },
    { key: 'Dead' },
    { key: 'F1' },
  ])
    fire(canvas, 'keydown', { code: 'KeyQ', ...init });
  assert.equal(heard(/Typed/), ['keyTyped "@"', 'keyTyped "å"', 'keyTyped "Q"']);
});

test('a draft is typed once when the last input follows compositionend, and its late Enter is no key', () => {
  const { win, view, fire, heard } = happyGame();
  win.startTextEntry();
  const field = view.document.activeElement;
  fire(field, 'compositionstart');
  field.value = '日本';
  for (const type of ['input', 'compositionend', 'input']) fire(field, type);
  fire(field, 'keydown', { code: 'Enter', key: 'Enter', keyCode: 229 });
  fire(field, 'keyup', { code: 'Enter', key: 'Enter' });
  assert.equal(heard(), ['windowFocus', 'textComposing "日本"', 'textComposing ""', 'keyTyped "日本"']);
});

test("a phone's Backspace is one key press, whether it edits the field or is a key with no code", () => {
  const { win, view, fire, heard } = happyGame();
  win.startTextEntry();
  const field = view.document.activeElement;
  for (const value of ['a👩‍👩‍👧', 'a']) {
    fire(field, 'keydown', { key: 'Unidentified', keyCode: 229 });
    field.value = value;
    fire(field, 'input');
  }
  fire(field, 'keydown', { key: 'Backspace' });
  assert.equal(heard(/Pressed/), ['keyPressed Backspace', 'keyPressed Backspace']);
});

test('only a handled event is consumed, whatever the callback returns', () => {
  const { canvas, fire, react } = happyGame();
  react('keyPressed', () => true);
  assert.not(fire(canvas, 'keydown', { code: 'F2', key: 'F2' }).defaultPrevented);
  react('keyPressed', (event) => event.stopPropagation());
  assert.ok(fire(canvas, 'keydown', { code: 'F2', key: 'F2' }).defaultPrevented);
});

test('a handler hears its type after the callback, and can consume', () => {
  const order = [];
  const keyTyped = (event) => {
    order.push(`handler ${event.text}`);
    event.stopPropagation();
  };
  const { canvas, fire, react } = happyGame({ on: { keyTyped } });
  react('keyTyped', () => order.push('callback'));
  assert.ok(fire(canvas, 'keydown', { code: 'Slash', key: '/' }).defaultPrevented);
  assert.equal(order, ['callback', 'handler /']);
});

test('events that a callback causes wait until it returns, except the releases of dispose', () => {
  for (const [act, during] of [
    [(win) => win.canvas.blur(), []],
    [(win) => win.dispose(), ['keyReleased F2!']],
  ]) {
    const { win, canvas, fire, heard, react } = happyGame();
    const seen = [];
    win.focus();
    react('keyPressed', () => {
      act(win);
      seen.push(heard(/Released/));
    });
    fire(canvas, 'keydown', { code: 'F2', key: 'F2' });
    assert.equal(seen, [during]);
    assert.equal([...during, ...heard(/Released/)], ['keyReleased F2!']);
  }
});

test('a hidden page releases what is held', () => {
  const { win, view, canvas, fire, heard } = happyGame();
  fire(canvas, 'pointerdown', { pointerType: 'touch', pointerId: 3, clientX: 1, clientY: 2 });
  Object.defineProperty(view.document, 'visibilityState', { value: 'hidden' });
  fire(view.document, 'visibilitychange');
  assert.not(win.isVisible);
  assert.equal(heard(/touch/), ['touchBegan #3 (1, 2)', 'touchCancelled #3 (1, 2)!']);
});

test('under any input, blur and disposal, also from callbacks, every press ends exactly once', () => {
  const pick = (...values) => fc.constantFrom(...values);
  const pointer = fc.record({
    pointerType: pick('mouse', 'touch', 'pen'),
    pointerId: pick(1, 2),
    button: pick(-1, 0, 1, 2, 5),
    buttons: fc.nat(7),
  });
  const key = fc.record({
    code: pick('KeyA', 'Enter', 'MetaLeft'),
    repeat: fc.boolean(),
    isComposing: pick(false, true),
  });
  const step = fc.oneof(
    fc.tuple(pick('pointerdown', 'pointermove', 'pointerup', 'pointercancel'), pointer),
    fc.tuple(pick('keydown', 'keyup'), key),
    fc.tuple(pick('pad'), fc.option(fc.subarray([0, 1, 9]))),
    fc.tuple(pick('blur', 'focus', 'startTextEntry', 'stopTextEntry')),
  );
  const reaction = pick('', '', '', '', '', 'blur', 'startTextEntry', 'stopTextEntry');
  let presses = 0;

  const property = fc.property(
    fc.array(step, { minLength: 20, maxLength: 60 }),
    fc.array(reaction, { minLength: 1 }),
    fc.nat(60),
    (steps, reactions, disposeAt) => {
      const { win, view, canvas, fire } = happyGame();
      const held = new Set();
      const faults = [];
      let count = 0;
      let depth = 0;
      function act(name, detail) {
        if (name === 'pad') {
          view.navigator.getGamepads = () => [detail && gamepad({ pressed: detail })];
          win.poll();
        } else if (detail) fire(canvas, name, detail);
        else if (name === 'blur') fire(view, name);
        else if (name) win[name]();
      }
      win.setEventCallback((event) => {
        const id = event.code ?? event.button ?? event.touches?.[0].id;
        if (depth++ > 0 && count <= disposeAt) faults.push(`${event} came during a callback`);
        if (/Pressed|Began/.test(event.type) && !event.repeat) {
          if (held.has(id)) faults.push(`${event} came twice`);
          held.add(id);
          presses++;
        } else if (/Released|Ended|Cancelled/.test(event.type) && !held.delete(id))
          faults.push(`${event} has no press`);
        if (count++ === disposeAt) win.dispose();
        else act(reactions[count % reactions.length]);
        depth--;
      });
      for (const [name, detail] of steps) act(name, detail);
      win.dispose();
      assert.equal([...faults, ...held], []);
      assert.match(view.document.body.innerHTML, /^<canvas( style="")?><\/canvas>$/);
    },
  );
  fc.assert(property, { seed: 24, numRuns: 150 });
  assert.ok(presses > 300, `only ${presses} presses`);
});

test('a sensor with one axis reports 0 for the others, and one with no reading reports nothing', async () => {
  const { view, win, fire, heard, react } = happyGame();
  const readings = [];
  react('acceleration', ({ x, y, z }) => readings.push([x, y, z]));
  view.DeviceMotionEvent = {};
  await win.requestMotion();
  fire(view, 'devicemotion', { accelerationIncludingGravity: null });
  assert.equal(heard(), []);
  fire(view, 'devicemotion', { accelerationIncludingGravity: { x: 3, y: null, z: null } });
  assert.equal(readings, [[3, 0, 0]]);
});

test.run();
