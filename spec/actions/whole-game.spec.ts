import { setImmediate as turn } from 'node:timers/promises';
import { BindingLabels, captureControl, LocalPlayers, OnScreenStick } from 'praline-events';
import { Recorder, replay } from 'praline-events/testing';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { button, key, World } from './world.js';

/** A game that uses every feature, and logs what its players' maps read in each frame. */
function start() {
  const world = new World();
  const maps = [];
  const definitions = {
    charge: { ...button(key('KeyC'), { padButton: 'button1' }), hold: 0.1, repeat: { delay: 0.05 } },
    dash: { ...button({ letter: 'z' }), taps: 2 },
    rebind: button(key('F1')),
    look: { vector: [{ mouseMove: 'xy' }, { stick: 'left' }] },
    zoom: { axis: [{ wheel: 'y' }] },
  };
  const players = new LocalPlayers(world.dispatcher, {
    onJoin(player) {
      const map = world.map(definitions, { player });
      map.listen('rebind', {
        onPressed: async () => map.replaceBinding('charge', 0, await captureControl(world.dispatcher)),
      });
      maps.push([map, new BindingLabels(map)]);
    },
  });
  world.button('join', { x: 300 }, undefined, { onClick: () => players.joinByTouch() });
  world.listen(new OnScreenStick({ stick: 'left' }), world.node('stick'));
  world.app.onFrameEnd = () => {
    for (const [map, labels] of maps)
      world.log.push(
        [
          map.lastDevice,
          labels.prompt('charge'),
          map.progress('charge'),
          map.vector('look').x,
          map.axis('zoom'),
        ].join(),
      );
  };
  return world;
}

test('a replay gives the same players, timing, motion, prompts and rebinding', async () => {
  const live = start();
  const { player } = live;
  const recorder = new Recorder(live.app);
  player.setKeyboardLayout({ KeyW: 'z' });
  player.press('Space');
  const pad = player.pad(0, { raw: { buttons: 2, axes: [] } });
  pad.press('button0');
  player.tap('join');
  player.touchDown({ x: 75, y: 50 });
  pad.buttonDown('button1');
  player.scroll({ x: 500, y: 500 }, 40);
  player.moveMouseBy(7, 0);
  player.wait(0.2);
  pad.unplug();
  for (const code of ['KeyW', 'KeyW', 'F1', 'KeyW']) player.press(code);
  await turn();
  player.keyDown('KeyW');
  player.wait(0.2);
  for (const line of ['+dash', '+zoom', '-charge!', 'keyboard,Z,1,0,0', 'pad,Button 1,1,0,0', 'touch,Button 1,0,0.5,0'])
    assert.ok(live.log.includes(line), line);
  const again = start();
  await replay(again.app, recorder.save());
  assert.equal(again.log.slice(0, live.log.length), live.log);
});

test("what any async callback rejects with reaches the dispatcher's onError once", async () => {
  const errors = [];
  const world = new World(undefined, { onError: (error) => errors.push(error.message) });
  const failing = (...names) => Object.fromEntries(names.map((name) => [name, () => Promise.reject(new Error(name))]));
  new LocalPlayers(world.dispatcher, failing('onJoin', 'onDisconnect', 'onReconnect'));
  const map = world.map({ jump: button(key('KeyJ')) }, failing('onDeviceChanged'));
  map.listen('jump', failing('onPressed', 'onReleased', 'onChanged'));
  world.player.press('KeyJ');
  world.player.pad().press('south');
  world.player.pad().unplug();
  world.player.pad();
  await turn();
  assert.is(
    errors.sort().join(' '),
    'onChanged onChanged onDeviceChanged onDisconnect onJoin onPressed onReconnect onReleased',
  );
  assert.throws(() => world.player.step(), /onPressed/);
});

test('a release whose callback disposes the map still reports its rejection', async () => {
  const errors = [];
  const world = new World(undefined, { onError: (error) => errors.push(error.message) });
  const map = world.map({ jump: button(key('KeyJ')) });
  map.listen('jump', { onReleased: () => (map.dispose(), Promise.reject(new Error('late'))) });
  await turn(world.player.press('KeyJ'));
  assert.equal(errors, ['late']);
});

test.run();
