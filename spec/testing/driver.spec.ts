import fc from 'fast-check';
import { Application, EventKeyboard, EventListenerPointer, Layer } from 'praline-events';
import { Driver, HeadlessWindow } from 'praline-events/testing';
import { test as once } from 'uvu';
import * as assert from 'uvu/assert';
import { Game, happyDomWindow, onBothWindows } from './games.js';

const test = onBothWindows('Driver');

function watched(window, only?, react?) {
  const game = new Game(window);
  game.app.pushLayer(game.spy('', only, react));
  return game;
}

test('a tap is a finger, and a click is the mouse', (create) => {
  const game = watched(create(), /^(mouse|touch)/);
  game.player.tap({ x: 5, y: 6 });
  assert.equal(game.heard(), ['touchBegan #0 (5, 6)', 'touchEnded #0 (5, 6)']);
  game.player.click({ x: 7, y: 8 }, 'right');
  assert.equal(game.heard(), [
    'mouseMoved (7, 8)',
    'mouseButtonPressed right (7, 8)',
    'mouseButtonReleased right (7, 8)',
  ]);
});

test('a long tap is a long press, and two quick taps are a double click', (create) => {
  const game = new Game(create());
  const { log, player } = game;
  const callbacks = { onClick: (event) => log.push(event.clickCount), onLongPress: () => log.push('long') };
  game.scene().button('button', {}, undefined, callbacks);
  player.tap('button');
  player.tap('button');
  player.wait(1);
  player.tap('button');
  player.tap('button', { seconds: 0.6 });
  assert.equal(log, [1, 2, 1, 'long']);
});

test('a drag carries a node to another, by finger or by mouse', (create) => {
  for (const options of [{}, { button: 'left' }, { seconds: 0.25 }]) {
    const game = new Game(create());
    const { node, button } = game.scene();
    node('slot', { x: 300, y: 200 });
    const card = button('card', {}, undefined, {
      onDrag: ({ x, y }) => Object.assign(card, { x: x - 50, y: y - 50 }),
      onDragEnd: (event) => game.log.push(event.pointerType),
    });
    game.player.drag('card', 'slot', options);
    assert.equal([card.x, card.y, ...game.log], [300, 200, options.button ? 'mouse' : 'touch']);
    assert.is(game.player.time.toFixed(6), (options.seconds ?? 0).toFixed(6));
  }
});

test('a pinch scales and turns, and refuses to start with its fingers off the node', (create) => {
  const game = new Game(create());
  const onPinchEnd = ({ scale, rotation }) => game.log.push(scale.toFixed(3), rotation.toFixed(3));
  game.scene().button('board', { width: 400, height: 400 }, undefined, { onPinchEnd });
  game.player.pinch('board', { from: 100, to: 200, rotation: 1 });
  assert.equal(game.heard(), ['2.000', '1.000']);
  assert.throws(() => game.player.pinch('board', { from: 500, to: 100 }), /"board".*misses it/);
  assert.is(game.app.input.touches.length, 0);
});

test('hover enters and leaves, and the wheel has its place and its modifiers', (create) => {
  const game = new Game(create());
  const { log, player } = game;
  game.scene().button('map', { x: 100 }, undefined, {
    onPointerEnter: () => log.push('enter'),
    onPointerLeave: () => log.push('leave'),
    onWheel: ({ x, deltaX, deltaY, ctrlKey }) => log.push([x, deltaX, deltaY, ctrlKey]),
  });
  player.hover('map');
  player.hover(null);
  player.keyDown('ControlLeft');
  player.scroll('map', 48, -3);
  assert.equal(log, ['enter', 'leave', 'enter', [150, -3, 48, true]]);
});

test('it remembers what is held', (create) => {
  const game = watched(create(), /^key(Pressed|Typed)|touchBegan/);
  const { player, app } = game;
  player.keyDown('ShiftRight');
  player.keyDown('Digit1');
  player.keyDown('Digit1');
  player.touchDown({ x: 1, y: 1 });
  player.tap({ x: 2, y: 2 });
  assert.equal(game.heard().slice(1), [
    ...['keyPressed Digit1', 'keyTyped "!"', 'keyPressed Digit1 (repeat)', 'keyTyped "!"'],
    ...['touchBegan #0 (1, 1)', 'touchBegan #1 (2, 2)'],
  ]);
  assert.ok(app.input.isKeyPressed('Digit1'));
  assert.throws(() => player.touchDown({ x: 1, y: 1 }), /Finger 0 is already down/);
  assert.throws(() => player.touchUp(3), /Finger 3 is not down/);
  assert.throws(() => player.keyUp('KeyQ'), /"KeyQ" is not down/);
  assert.throws(() => player.mouseUp(), /left mouse button is not down/);
});

test('lifting Cmd releases the other keys, but not the modifiers', (create) => {
  const game = watched(create(), /^keyReleased/);
  const { player, app } = game;
  for (const code of ['ShiftLeft', 'MetaLeft', 'KeyZ']) player.keyDown(code);
  player.keyUp('MetaLeft');
  assert.equal(game.heard(), ['keyReleased MetaLeft', 'keyReleased KeyZ!']);
  player.keyUp('KeyZ');
  assert.equal([game.heard(), app.input.isKeyPressed('ShiftLeft')], [[], true]);
});

test('both windows refuse the same bad arguments, and report only changes', (create) => {
  const window = create();
  const game = watched(window, /^window(Resize|Moved)/);
  assert.throws(() => window.setTitle(3), /title is 3/);
  assert.throws(() => window.setEventCallback('log'), /callback is "log"/);
  assert.throws(() => window.startTextEntry({ x: 1, y: NaN }), /y is NaN/);
  for (let twice = 0; twice < 2; twice++) {
    window.setSize(40, 30);
    window.setPosition(1, 2);
  }
  assert.equal(game.heard(), ['windowResize 40x30', 'windowMoved (1, 2)']);
});

test('a wrong finger, slot, tilt or key list is named', (create) => {
  const { player } = new Game(create());
  assert.throws(() => player.touchDown({ x: 1, y: 1 }, -1), /The finger is -1/);
  assert.throws(() => player.pad(0.5), /The slot is 0.5/);
  assert.throws(() => player.pad().tilt('left', 2, 0), /x is 2/);
  assert.throws(() => player.press(), /The key is ""/);
});

test('an input method stops when its first draft ends the text entry', (create) => {
  const window = create();
  const game = watched(window, /^(keyTyped|textComposing)/, () => window.stopTextEntry());
  window.startTextEntry();
  game.player.compose(['k', 'ka'], 'か');
  assert.equal(game.heard(), ['textComposing "k"', 'textComposing ""', 'keyTyped "k"']);
});

test('Shift makes a capital, and a tab in typed text is the Tab key', (create) => {
  const game = watched(create(), /^keyTyped|^keyPressed/);
  game.player.press('ShiftLeft', 'KeyA');
  game.player.type('\t');
  assert.equal(game.heard().slice(1), ['keyPressed KeyA', 'keyTyped "A"', 'keyPressed Tab']);
});

test('typed text arrives whole, with or without text entry', (create) => {
  for (const entry of [false, true]) {
    const game = new Game(create());
    game.app.pushLayer(new Layer()).onEvent = (event) => event.route('keyTyped', ({ text }) => game.log.push(text));
    if (entry) game.window.startTextEntry();
    game.player.type('Hi, é👩‍🚀\n');
    game.player.press('ControlLeft', 'KeyZ');
    assert.equal(game.log, ['H', 'i', ',', ' ', 'é', '👩‍🚀']);
  }
});

test('an input method shows drafts and commits, during text entry only', (create) => {
  const game = watched(create(), /^(text|key)/);
  assert.throws(() => game.player.compose(['ㅎ'], '한'), /startTextEntry/);
  game.window.startTextEntry();
  game.player.compose(['ㅎ', '하'], '한');
  assert.equal(game.log, ['textComposing "ㅎ"', 'textComposing "하"', 'textComposing ""', 'keyTyped "한"']);
});

test('a pad connects, goes through the dead zone, and lets go when it is unplugged', (create) => {
  const game = watched(create({ deadZone: 0.5 }), /^controller/);
  const pad = game.player.pad(1);
  pad.tilt('left', 0.4, 0);
  pad.tilt('right', 0, -0.75);
  pad.buttonDown('south');
  game.player.step();
  pad.unplug();
  assert.equal(game.log, [
    'controllerConnected pad 1 Virtual pad',
    'controllerAxisMoved pad 1 rightY -0.5',
    'controllerButtonPressed pad 1 south',
    'controllerButtonReleased pad 1 south!',
    'controllerAxisMoved pad 1 rightY 0!',
    'controllerDisconnected pad 1 Virtual pad',
  ]);
  game.player.pad(1).pull('leftTrigger', 1);
  assert.equal(
    [game.app.input.controllerAxis('leftTrigger', 1), game.app.input.isControllerButtonPressed('south', 1)],
    [1, false],
  );
});

test("a blur releases once, and the player's own release is not heard after it", (create) => {
  const game = watched(create(), /Released|Focus/);
  game.player.keyDown('ArrowUp');
  game.player.blur();
  game.player.keyUp('ArrowUp');
  game.player.press('Escape');
  assert.equal(game.log, ['keyReleased ArrowUp!', 'windowLostFocus', 'windowFocus', 'keyReleased Escape']);
});

test('event times come from the stepped clock', (create) => {
  const times = [];
  const { player } = watched(create(), /Pressed|Released|Began|Typed/, (event) => times.push(event.time));
  player.step(2, 0.25);
  player.keyDown('KeyA');
  player.step(1, 0.25);
  player.tap({ x: 0, y: 0 });
  player.pad().buttonDown('east');
  player.step(1, 0.25);
  player.blur();
  assert.equal(times, [0.5, 0.5, 0.75, 0.75, 1, 1]);
});

test('a running application gets only the frames that are stepped', async (create) => {
  const window = create();
  const app = new Application({ window });
  const frames = [];
  app.pushLayer(new Layer()).onUpdate = (seconds) => frames.push(seconds);
  app.run();
  const player = new Driver(app);
  for (let turn = 0; turn < 5; turn++) await new Promise(setImmediate);
  player.step(2, 0.5);
  assert.equal([frames, app.isRunning], [[0.5, 0.5], true]);
});

test('a window alone can be driven, and its own frames are stepped', async (create) => {
  const log = [];
  const window = create({ on: { touchBegan: () => log.push('touch'), acceleration: ({ z }) => log.push(z) } });
  const player = new Driver(window);
  window.requestFrame((time) => log.push(time));
  player.accelerate(0, 0, 1);
  assert.is(await window.requestMotion(), 'granted');
  player.accelerate(0, 0, 9.8);
  player.tap({ x: 1, y: 1 });
  player.step(2, 0.5);
  assert.equal(log, [9.8, 'touch', 0.5]);
});

test('bad arguments are named, and leave nothing held', (create) => {
  const game = watched(create());
  const { player } = game;
  assert.throws(() => player.press('ShiftLeft', 'a'), /"a".*KeyboardEvent\.code/);
  assert.throws(() => player.tap({ x: 1 }), /The target/);
  assert.throws(() => player.click({ x: 1, y: 1 }, 0), /button is 0/);
  assert.throws(() => player.step(0.5), /wait\(seconds\)/);
  assert.throws(() => player.drag({ x: 1, y: 1 }, 'nowhere'), /"nowhere"/);
  assert.throws(() => player.drag({ x: 1, y: 1 }, { x: 9, y: 9 }, { seconds: -1 }), /seconds is -1/);
  assert.throws(() => player.pinch({ x: 1, y: 1 }), /The span/);
  assert.throws(() => new Driver({}), /HeadlessWindow/);
  assert.equal(game.log, []);
  player.hide();
  assert.throws(() => player.press('Space'), /hidden.*show\(\)/);
});

once('any script gives the same events headless as through the DOM', () => {
  const point = fc.record({ x: fc.nat(799), y: fc.nat(599) });
  const key = fc.constantFrom('KeyA', 'ShiftLeft', 'ControlLeft', 'Space', 'Enter', 'F1', 'F2');
  const button = fc.constantFrom('left', 'right', 'middle');
  const finger = fc.nat(2);
  const verb = (names, ...values) => fc.tuple(fc.constantFrom(...names.split(' ')), ...values);
  const step = fc.oneof(
    verb('keyDown keyUp press', key),
    verb('mouseDown click', point, button),
    verb('mouseUp', button),
    verb('hover tap', point),
    verb('scroll', point, fc.constant(30)),
    verb('touchDown touchMove', point, finger),
    verb('touchUp touchCancel', finger),
    verb('blur focus step step hide show show'),
    verb('type', fc.constantFrom('aB', 'é')),
    verb('compose', fc.constant(['k', 'ka']), fc.constantFrom('か', '')),
  );
  const play = (window, script) => {
    const log = [];
    const { player } = watched(window, undefined, (event) => {
      // A browser reports a second button as a move, and after a blur that is all that is left of it.
      if (event.type === 'mouseMoved' && !event.movementX && !event.movementY) return;
      log.push(JSON.stringify(event, (name, value) => (name[0] === '$' ? undefined : (value?.toFixed?.(6) ?? value))));
      if (event.type === 'keyPressed' && event.code === 'F1') window.startTextEntry();
      if (event.type === 'keyPressed' && event.code === 'F2') window.stopTextEntry();
    });
    for (const [name, ...values] of script) {
      try {
        player[name](...values);
      } catch (error) {
        log.push(error.message);
      }
    }
    player.close();
    return log;
  };
  fc.assert(
    fc.property(fc.array(step, { maxLength: 40, size: 'max' }), (script) => {
      assert.equal(play(new HeadlessWindow(), script), play(happyDomWindow(), script));
    }),
    { seed: 6, numRuns: 150, includeErrorInReport: true },
  );
});

once('a headless window keeps what the game asked of it', async () => {
  const window = new HeadlessWindow({ title: 'Before' });
  const game = watched(window, /^(window|key)/);
  const { node, listen } = game.scene();
  listen(new EventListenerPointer({ cursor: 'grab' }), node('card'));
  window.setTitle('After');
  window.setCursor('crosshair');
  window.announce('Your turn');
  await Promise.all([window.setFullscreen(true), window.setPointerLock(true)]);
  assert.equal(
    [window.title, window.announcements, window.isFullscreen, window.isPointerLocked],
    ['After', ['Your turn'], true, true],
  );
  await window.setPointerLock(false);
  game.player.hover('card');
  assert.is(window.cursor, 'grab');
  game.player.hover(null);
  assert.is(window.cursor, 'crosshair');
  window.setPosition(3, 4);
  window.send(new EventKeyboard('keyPressed', { code: 'KeyA' }));
  window.dispose();
  window.send(new EventKeyboard('keyPressed', { code: 'KeyB' }));
  assert.equal(game.log, ['windowMoved (3, 4)', 'keyPressed KeyA', 'keyReleased KeyA!']);
});

test.run();
once.run();
