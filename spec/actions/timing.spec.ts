import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { button, key, World } from './world.js';

function timed(timings) {
  const world = new World();
  const entries = Object.entries(timings).map(([name, timing]) => [name, { ...button(key('KeyF')), ...timing }]);
  const hold = (seconds) => {
    world.player.keyDown('KeyF');
    world.player.wait(seconds);
    world.player.keyUp('KeyF');
    return world.said();
  };
  return { world, player: world.player, actions: world.map(Object.fromEntries(entries)), hold };
}

test('a hold shows its progress, and presses in the update that completes it', () => {
  const { world, player, actions, hold } = timed({ charge: { hold: 0.5 } });
  assert.is(hold(0.4), '');
  player.keyDown('KeyF');
  player.step(1, 0.25);
  assert.equal([actions.progress('charge').toFixed(6), actions.isPressed('charge')], ['0.500000', false]);
  player.step(15);
  assert.equal([actions.progress('charge'), actions.wasPressed('charge'), world.said()], [1, true, '+charge']);
  player.step();
  assert.not(actions.wasPressed('charge'));
  player.keyUp('KeyF');
  assert.equal([actions.progress('charge'), world.said()], [0, '-charge']);
});

test('a modal, a blur or a disabled map ends a hold that is not complete', () => {
  const ways = [
    ({ world }) => world.modal().close(),
    ({ player }) => player.blur(),
    ({ actions }) => [false, true].forEach((enabled) => (actions.enabled = enabled)),
  ];
  for (const interrupt of ways) {
    const game = timed({ charge: { hold: 0.5 }, tap: { taps: 1 } });
    game.player.keyDown('KeyF');
    game.player.wait(0.1);
    interrupt(game);
    game.player.wait(1);
    assert.equal([game.world.said(), game.actions.progress('charge')], ['', 0]);
  }
});

test('a tap and a hold can share a key, and only one of them fires', () => {
  const { hold } = timed({ reload: { taps: 1 }, swap: { hold: 0.4 } });
  assert.equal([hold(0.1), hold(0.5)], ['+reload -reload', '+swap -swap']);
});

test('a double tap fires at its second press, and not after a pause or at a third', () => {
  const { player, hold } = timed({ dash: { taps: 2 } });
  assert.equal([hold(0.1), hold(0.1), hold(0.1)], ['', '+dash -dash', '']);
  player.wait(0.4);
  assert.equal([hold(0.5), hold(0.1), hold(0.1)], ['', '', '+dash -dash']);
});

test("a button repeats by its own times, whatever the keyboard's repeats do", () => {
  const { world, player, actions } = timed({ next: { repeat: { delay: 0.5, interval: 0.25 } } });
  const frames = [];
  for (let frame = 1; frame <= 8; frame++) {
    player.keyDown('KeyF');
    player.step(1, 0.125);
    if (actions.wasPressed('next')) frames.push(frame);
  }
  assert.equal([frames, world.said()], [[1, 4, 6, 8], '+next +next +next +next']);
});

test('a buffered press is consumed once, and only within its time', () => {
  const { player, actions, hold } = timed({ jump: { buffer: 0.2 }, plain: {} });
  hold(0.15);
  assert.equal([actions.consume('jump'), actions.consume('jump'), actions.consume('plain')], [true, false, false]);
  hold(0.25);
  assert.not(actions.consume('jump'));
  player.press('KeyF');
  player.step();
  assert.equal([actions.consume('plain'), actions.consume('plain')], [true, false]);
  actions.enabled = false;
  assert.not(actions.consume('jump'));
});

test('wrong timing is refused by name', () => {
  assert.throws(() => timed({ a: { hold: -1 } }), /a\.hold is -1/);
  assert.throws(() => timed({ a: { taps: 1.5 } }), /a\.taps is 1\.5/);
  assert.throws(() => timed({ a: { repeat: { dely: 1 } } }), /"dely"/);
  assert.throws(() => timed({ a: { held: 1 } }), /"held"/);
});

test.run();
