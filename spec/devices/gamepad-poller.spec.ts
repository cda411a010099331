import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { gamepad, happyGame } from '../canvas/happy-game.js';

function withPads(options = {}) {
  const game = happyGame(options);
  function poll(...pads) {
    game.view.navigator.getGamepads = () => pads;
    game.win.poll();
    return game.heard(/controller/);
  }
  return { ...game, poll };
}

test('empty slots are skipped, and unplugging releases and centres before it disconnects', () => {
  const { poll } = withPads();
  assert.equal(poll(null, null), []);
  const held = gamepad({ pressed: [0], axes: [1, 0] });
  assert.equal(poll(null, held), [
    'controllerConnected pad 1 Pad',
    'controllerButtonPressed pad 1 south',
    'controllerAxisMoved pad 1 leftX 1',
  ]);
  assert.equal(poll(null, held), []);
  assert.equal(poll(), [
    'controllerButtonReleased pad 1 south!',
    'controllerAxisMoved pad 1 leftX 0!',
    'controllerDisconnected pad 1 Pad',
  ]);
});

test('pads are independent, and another device in the same slot is another pad', () => {
  const { poll } = withPads();
  poll(gamepad({ pressed: [12] }), gamepad({ pressed: [12] }));
  assert.equal(poll(gamepad(), gamepad({ pressed: [12] })), ['controllerButtonReleased pad 0 dpadUp']);
  assert.equal(poll(gamepad({ id: 'Wheel' }), { ...gamepad(), connected: false }), [
    'controllerDisconnected pad 0 Pad',
    'controllerConnected pad 0 Wheel',
    'controllerButtonReleased pad 1 dpadUp!',
    'controllerDisconnected pad 1 Pad',
  ]);
});

test('the dead zone is a circle, and the travel beyond it is rescaled and keeps its direction', () => {
  const { poll } = withPads({ deadZone: 0.5 });
  poll(gamepad());
  assert.equal(poll(gamepad({ axes: [0.3, -0.3, NaN, 0] })), []);
  assert.equal(poll(gamepad({ axes: [0, 0, 0.45, -0.6] })), [
    'controllerAxisMoved pad 0 rightX 0.3',
    'controllerAxisMoved pad 0 rightY -0.4',
  ]);
  assert.equal(poll(gamepad({ axes: [0, 0, 1, 1] })), [
    'controllerAxisMoved pad 0 rightX 0.707',
    'controllerAxisMoved pad 0 rightY 0.707',
  ]);
});

test('a trigger is a button and an axis', () => {
  const { poll } = withPads();
  assert.equal(poll(gamepad({ pressed: [7] })).slice(1), [
    'controllerButtonPressed pad 0 rightTrigger',
    'controllerAxisMoved pad 0 rightTrigger 1',
  ]);
});

test('blur releases the pad; back in focus a stick resumes, and a held button waits for its next press', () => {
  const { poll, view, fire, heard } = withPads();
  const held = gamepad({ pressed: [1], axes: [0, -1] });
  poll(held);
  fire(view, 'blur');
  assert.equal(heard(/controller/), ['controllerButtonReleased pad 0 east!', 'controllerAxisMoved pad 0 leftY 0!']);
  assert.equal(poll(held), []);
  fire(view, 'focus');
  assert.equal(poll(held), ['controllerAxisMoved pad 0 leftY -1']);
  assert.equal(poll(gamepad({ axes: [0, -1] })), []);
  assert.equal(poll(held), ['controllerButtonPressed pad 0 east']);
});

test('disposing from the first of two presses releases that one, and reports nothing more', () => {
  const { poll, win, react } = withPads();
  react('controllerButtonPressed', () => win.dispose());
  assert.equal(poll(gamepad({ pressed: [0, 1] })).slice(1), [
    'controllerButtonPressed pad 0 south',
    'controllerButtonReleased pad 0 south!',
  ]);
});

test('polling without the Gamepad API reports nothing', () => {
  const { win, heard } = happyGame();
  win.poll();
  assert.equal(heard(), []);
});

const raw = (axes, pressed = []) => gamepad({ mapping: '', axes, pressed });

test('an untouched pad without the standard mapping gives no input, wherever its axes rest', () => {
  const { poll } = withPads();
  assert.equal(poll(raw([0.05, -1, 1, 0.6, 3.29, 0])), ['controllerConnected pad 0 Pad']);
  assert.equal(poll(raw([0, -0.98, 1, 0.62, 3.29, 1.29])), []);
});

test('such a pad has numbered buttons and axes, and its trigger runs from 0 to 1', () => {
  const { poll } = withPads({ deadZone: 0 });
  poll(raw([0, -1]));
  assert.equal(poll(raw([-0.5, 0], [3])), [
    'controllerButtonPressed pad 0 button3',
    'controllerAxisMoved pad 0 axis0 -0.5',
    'controllerAxisMoved pad 0 axis1 0.5',
  ]);
  assert.equal(poll(raw([-0.5, 1], [3])), ['controllerAxisMoved pad 0 axis1 1']);
});

test('a hat switch is the D-pad', () => {
  const { poll } = withPads();
  poll(raw([3.29]));
  assert.equal(
    [-1, -5 / 7, 1 / 7, 1, 3.29].map((hat) => `${poll(raw([hat]))}`.replace(/controllerButton|ed pad 0|dpad/g, '')),
    [
      'Press Up',
      'Press Right',
      'Releas Up,Releas Right,Press Down',
      'Press Up,Releas Down,Press Left',
      'Releas Up,Releas Left',
    ],
  );
});

test('a stick that was pushed as its pad appeared finds its centre once it is let go', () => {
  const { poll, view } = withPads();
  let now = 0;
  view.performance = { now: () => (now += 300) };
  poll(raw([-1, 0.5]));
  const heard = [0, 1, 2].flatMap(() => poll(raw([0, 0])));
  assert.is(heard.at(-1), 'controllerAxisMoved pad 0 axis0 0');
  assert.equal(poll(raw([-1, 1])), ['controllerAxisMoved pad 0 axis0 -1', 'controllerAxisMoved pad 0 axis1 1']);
});

test.run();
