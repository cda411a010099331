// What other systems and devices send, made by hand in the order and with the fields that they give it.
import { Driver } from 'praline-events/testing';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { happyGame } from './happy-game.js';

function gameOn(platform = 'Linux') {
  const game = happyGame();
  Object.defineProperty(game.view.navigator, 'platform', { value: platform });
  game.win.focus();
  game.heard();
  const down = (code, key, init = {}) => game.fire(game.canvas, 'keydown', { code, key, ...init });
  const up = (code, key, init = {}) => game.fire(game.canvas, 'keyup', { code, key, ...init });
  return { ...game, down, up };
}

test('a key, a press, a move or a wheel whose flags deny a modifier releases it on both sides', () => {
  for (const [type, init] of [
    ['keydown', { code: 'F2', key: 'F2' }],
    ['keydown', { code: 'KeyK', key: 'Process', isComposing: true }],
    ['keyup', { code: 'F2', key: 'F2' }],
    ['pointerdown', { buttons: 1 }],
    ['pointermove', { button: -1 }],
    ['wheel', { shiftKey: false, deltaX: 0, deltaY: 1 }],
  ])
    for (const [name, flag] of Object.entries({
      Shift: 'shiftKey',
      Control: 'ctrlKey',
      Alt: 'altKey',
      Meta: 'metaKey',
    })) {
      const { canvas, fire, down, heard } = gameOn();
      for (const side of ['Left', 'Right']) down(name + side, name, { [flag]: true });
      fire(canvas, type, { ...init, [flag]: true });
      assert.equal(heard(/Released [SCAM]/), []);
      fire(canvas, type, { ...init, [flag]: false });
      assert.equal(heard(/Released [SCAM]/), [`keyReleased ${name}Left!`, `keyReleased ${name}Right!`], type);
    }
});

test('a remapped modifier goes by its meaning, and a denied Cmd takes with it the keys that it hid', () => {
  const { down, heard } = gameOn();
  down('CapsLock', 'Control', { ctrlKey: true });
  down('AltLeft', 'Meta', { ctrlKey: true, altKey: true });
  down('MetaLeft', 'Meta', { altKey: true, metaKey: true });
  down('KeyZ', 'z', { altKey: true, metaKey: true });
  assert.equal(heard(/Released/), ['keyReleased CapsLock!']);
  down('F2', 'F2');
  assert.equal(heard(/Released/).sort(), ['keyReleased AltLeft!', 'keyReleased KeyZ!', 'keyReleased MetaLeft!']);
});

test("each half of a Mac's Caps Lock is a whole press, and elsewhere the key can be held", () => {
  const mac = gameOn('MacIntel');
  mac.down('CapsLock', 'CapsLock');
  assert.equal(mac.heard(), ['keyPressed CapsLock', 'keyReleased CapsLock!']);
  mac.up('CapsLock', 'CapsLock');
  assert.equal(mac.heard(), ['keyPressed CapsLock', 'keyReleased CapsLock']);
  const linux = gameOn();
  linux.down('CapsLock', 'CapsLock');
  assert.equal(linux.heard(), ['keyPressed CapsLock']);
});

test("Windows's false Control ends as AltGr goes down, and does not come back as AltGr repeats", () => {
  const { down, heard } = gameOn('Win32');
  for (const repeat of [false, true]) {
    down('ControlLeft', 'Control', { ctrlKey: true, altKey: repeat, repeat });
    down('AltRight', 'AltGraph', { ctrlKey: true, altKey: true, repeat });
  }
  assert.equal(heard(), [
    'keyPressed ControlLeft',
    'keyReleased ControlLeft!',
    'keyPressed AltRight',
    'keyPressed AltRight (repeat)',
  ]);
});

test('a key with no code ends under the name that it began with, and an event with no key is ignored', () => {
  const { view, down, up, heard } = gameOn();
  for (const [pressed, released, keyCode] of [
    ['A', 'a', 0],
    ['!', '1', 49],
    ['?', '/', 0],
  ]) {
    down('', pressed, { keyCode });
    up('', released, { keyCode });
    assert.match(heard(/Released/).join(), `keyReleased ${pressed}`);
  }
  for (const type of ['keydown', 'keyup']) view.document.body.dispatchEvent(new view.Event(type, { bubbles: true }));
  assert.equal(heard(), []);
});

test('a context menu releases keys and buttons, even if its event is stopped, but not if anyone prevents it', async () => {
  const { view, canvas, fire, down, heard } = gameOn();
  down('KeyW', 'w');
  fire(canvas, 'pointerdown', { button: 2, buttons: 2 });
  view.addEventListener('contextmenu', (event) => event.preventDefault(), { once: true });
  fire(canvas, 'contextmenu');
  await view.happyDOM.waitUntilComplete();
  assert.equal(heard(/Released/), []);
  view.document.body.addEventListener('contextmenu', (event) => event.stopPropagation());
  fire(view.document.body, 'contextmenu');
  await view.happyDOM.waitUntilComplete();
  assert.equal(heard(/Released/), ['keyReleased KeyW!', 'mouseButtonReleased right (0, 0)!']);
});

test("a Mac's Control-click is cancelled even when the game keeps the menu shut", () => {
  const { canvas, fire, heard, react } = gameOn('MacIntel');
  react('mouseButtonPressed', (event) => event.stopPropagation());
  fire(canvas, 'pointerdown', { buttons: 1, ctrlKey: true });
  assert.ok(fire(canvas, 'contextmenu', { ctrlKey: true }).defaultPrevented);
  fire(canvas, 'pointerup', { ctrlKey: true });
  assert.equal(heard(/Released/), ['mouseButtonReleased left (0, 0)!']);
});

test("Safari's trackpad pinch is a wheel with ctrlKey, heard once, and two fingers on a screen are not", () => {
  const { canvas, fire, react, heard } = gameOn('MacIntel');
  let scale = 1;
  react('mouseScrolled', (event) => {
    if (event.ctrlKey) scale *= Math.exp(-event.deltaY / 100);
    event.stopPropagation();
  });
  const at = { clientX: 7, clientY: 8 };
  assert.ok(fire(canvas, 'gesturestart', { ...at, scale: 1 }).defaultPrevented);
  for (const scale of [1.5, 3]) fire(canvas, 'gesturechange', { ...at, scale });
  fire(canvas, 'wheel', { ctrlKey: true, deltaX: 0, deltaY: -50 });
  fire(canvas, 'gestureend', { scale: 3 });
  assert.is(scale.toFixed(6), '3.000000');
  assert.match(heard().at(-1), 'mouseScrolled (7, 8)');
  fire(canvas, 'pointerdown', { pointerType: 'touch' });
  fire(canvas, 'gesturechange', { ...at, scale: 2 });
  assert.equal(heard(/Scrolled/), []);
});

test('one pose gives one reading on every phone, however its screen is turned, also through a driver', async () => {
  for (const [platform, sign] of [
    ['Linux', 1],
    ['iPhone', -1],
  ])
    for (const [angle, x, y] of [
      [0, 1, 9],
      [90, 9, -1],
      [180, -1, -9],
      [270, -9, 1],
    ]) {
      const { view, win, fire, heard } = gameOn(platform);
      view.DeviceMotionEvent = {};
      Object.defineProperty(view.screen, 'orientation', { value: { angle } });
      await win.requestMotion();
      fire(view, 'devicemotion', { accelerationIncludingGravity: { x: x * sign, y: y * sign, z: 4 * sign } });
      new Driver(win).accelerate(1, 9, 4);
      assert.equal(heard(), ['acceleration (1, 9, 4)', 'acceleration (1, 9, 4)'], `${platform} ${angle}`);
    }
});

test('every merged sample of a stroke is reported with its own tilt, and a hover only at its end', () => {
  const { view, canvas, fire, heard, react } = gameOn();
  const tilts = [];
  react('touchMoved', ({ touches }) => tilts.push(touches[0].tiltX));
  react('mouseMoved', ({ pointerType, tiltX }) => pointerType === 'pen' && tilts.push(tiltX));
  function move(init) {
    const samples = [1, 2, 3].map(
      (clientX) => new view.PointerEvent('pointermove', { ...init, button: -1, clientX, tiltX: clientX * 10 }),
    );
    canvas.dispatchEvent(Object.assign(samples[2], { getCoalescedEvents: () => samples }));
    return heard(/Moved/).length;
  }
  assert.is(move({ pointerType: 'pen' }), 1);
  fire(canvas, 'pointerdown', { pointerType: 'pen' });
  assert.is(move({ pointerType: 'pen' }), 3);
  assert.equal(tilts, [30, 10, 20, 30]);
  fire(canvas, 'pointerdown', { buttons: 1 });
  assert.is(move({ buttons: 1 }), 3);
});

test.run();
