import { setImmediate as turn } from 'node:timers/promises';
import { captureControl } from 'praline-events';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { button, key, World } from './world.js';

const SPOT = { x: 50, y: 50 };

/** The control that a capture gives after some play, the name of its error, or "waiting". */
async function captured(play, before?, options?) {
  const world = new World();
  const menu = world.modal();
  before?.(world.player);
  const capture = captureControl(menu.dispatcher, options).catch((error) => error.name);
  play(world.player, menu);
  return Promise.race([capture, turn('waiting')]);
}

test('a capture takes a key, a button or the wheel, with the modifiers that went down first', async () => {
  const shift = key('ShiftLeft');
  const withShift = (play) => captured((player) => (player.keyDown('ShiftLeft'), play(player)));
  assert.equal(await withShift((player) => player.keyUp('ShiftLeft')), shift);
  assert.equal(await withShift((player) => player.press('AltLeft', 'KeyK')), {
    chord: [shift, key('AltLeft'), key('KeyK')],
  });
  assert.equal(await withShift((player) => player.click(SPOT, 'right')), { chord: [shift, { mouse: 'right' }] });
  assert.equal(await captured((player) => player.scroll(SPOT, -100)), { wheel: 'up' });
  assert.equal(await captured((player) => player.click(SPOT)), { mouse: 'left' });
  const raw = { buttons: 2, axes: [0, 1] };
  assert.equal(await captured((player) => player.pad(0, { raw }).moveAxis(1, -1)), { padAxis: 'axis1', direction: -1 });
});

test("Escape, its layer's pop and its dispatcher's disposal each cancel a capture", async () => {
  const ways = [
    (player) => player.press('ControlLeft', 'Escape'),
    (_, menu) => menu.close(),
    (_, menu) => menu.dispatcher.dispose(),
  ];
  for (const way of ways) assert.is(await captured(way), 'AbortError');
});

test('a capture ignores what was held or off centre until it has come back', async () => {
  const before = (player) => {
    player.keyDown('Enter');
    player.keyDown('ShiftLeft');
    player.pad().tilt('left', 0.6, 0);
    player.pad().pull('leftTrigger', 0.4);
  };
  const goOn = (player) => {
    player.keyDown('Enter');
    player.keyUp('ShiftLeft');
    player.pad().tilt('left', 1, 0);
    player.pad().tilt('left', 0.7, 0.7);
    player.pad().pull('leftTrigger', 1);
  };
  assert.is(await captured(goOn, before), 'waiting');
  const again = (player) => [0, -1].forEach((x) => player.pad().tilt('left', x, 0));
  assert.equal(await captured(again, before), { padAxis: 'leftX', direction: -1 });
});

test('a blur while a modifier is down captures nothing', async () => {
  assert.is(await captured((player) => (player.keyDown('AltLeft'), player.blur())), 'waiting');
});

test('a capture for one pad ignores the others', async () => {
  const play = (player) => (player.pad(0).press('west'), player.pad(1).press('north'));
  assert.equal(await captured(play, undefined, { pad: 1 }), { padButton: 'north' });
});

test('neither the captured press nor the Escape that cancels fires an action', async () => {
  const world = new World();
  const actions = world.map({ pause: button(key('Escape')), jump: button(key('Space')) });
  const cancelled = captureControl(world.dispatcher).catch(() => null);
  world.player.press('Escape');
  const capture = captureControl(world.dispatcher);
  world.player.keyDown('KeyJ');
  actions.setBindings('jump', [await capture]);
  world.player.keyDown('KeyJ');
  world.player.keyUp('KeyJ');
  assert.equal([await cancelled, world.said()], [null, '']);
  world.player.press('KeyJ');
  assert.is(world.said(), '+jump -jump');
});

test('a second capture cancels the first', async () => {
  const { dispatcher, player } = new World();
  const captures = [0, 1].map(() => captureControl(dispatcher).catch((error) => error.name));
  player.press('KeyK');
  assert.equal(await Promise.race([Promise.all(captures), turn('waiting')]), ['AbortError', key('KeyK')]);
});

test.run();
