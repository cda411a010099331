import { ActionMap, LocalPlayers } from 'praline-events';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { button, key, World } from './world.js';

/** Each player who joins gets a map whose one action is named after the player. */
function lobby(options?) {
  const world = new World();
  const maps = [];
  const players = new LocalPlayers(world.dispatcher, {
    joinKeys: ['Space', 'Enter'],
    onJoin(player) {
      world.log.push(`join${player.index}`);
      const fire = button(key(player.keyboard ? 'Enter' : 'Space'), { mouse: 'left' }, { padButton: 'south' });
      maps.push(world.map({ [`fire${player.index}`]: fire }, { player }));
    },
    onDisconnect: ({ index }) => world.log.push(`lost${index}`),
    onReconnect: ({ index }) => world.log.push(`back${index}`),
    ...options,
  });
  return { world, driver: world.player, players, maps };
}

test("the press that joins fires no action, and each pad then drives only its player's map", () => {
  const { world, driver, maps } = lobby();
  for (const slot of [2, 0, 0, 2]) driver.pad(slot).press('south');
  driver.click({ x: 5, y: 5 });
  assert.is(world.said(), 'join0 join1 +fire1 -fire1 +fire0 -fire0');
  maps[0].rumble();
  assert.equal(
    [0, 2].map((slot) => driver.pad(slot).rumbles.length),
    [0, 1],
  );
});

test('two players share the keyboard, and the first join key has the mouse', () => {
  const { world, driver } = lobby();
  for (const code of ['Enter', 'Space', 'Enter']) driver.press(code);
  driver.click({ x: 5, y: 5 });
  assert.is(world.said(), 'join0 join1 +fire0 -fire0 +fire1 -fire1');
});

test('a pad that is plugged in again returns to its player, in another slot and under a modal', () => {
  const { world, driver, players } = lobby();
  ['Red', 'Blue'].forEach((name, slot) => driver.pad(slot, { name }).press('start'));
  driver.pad(1).buttonDown('south');
  const menu = world.modal();
  for (const slot of [0, 1]) driver.pad(slot).unplug();
  driver.pad(0, { name: 'Blue' });
  menu.close();
  driver.pad(0).press('south');
  assert.is(world.said(), 'join0 join1 +fire1 lost0 -fire1! lost1 back1 +fire1 -fire1');
  assert.equal(
    players.players.map(({ pad }) => pad),
    [null, 0],
  );
});

test('with no room nobody joins, but another pad can stand in for a lost one', () => {
  const { world, driver, players } = lobby({ max: 1 });
  for (const slot of [0, 1]) driver.pad(slot, { name: `Pad ${slot}` }).press('south');
  driver.press('Space');
  assert.is(players.joinByTouch(), null);
  driver.pad(0).unplug();
  driver.pad(1).press('south');
  assert.is(world.said(), 'join0 lost0 back0');
});

test('a player who leaves lets go of everything, and frees the place', () => {
  const { world, driver, players } = lobby();
  driver.press('Space');
  driver.press('Enter');
  driver.keyDown('Space');
  players.players[0].leave();
  driver.step();
  assert.is(players.joinByTouch().device, 'touch');
  assert.is(world.said(), 'join0 join1 +fire0 -fire0! join0');
});

test("a player's map starts from the player's device, and a wrong option is refused by name", () => {
  const { world, driver, maps } = lobby();
  driver.pad().press('south');
  assert.is(maps[0].lastDevice, 'pad');
  assert.throws(() => lobby({ onJoined() {} }), /"onJoined"/);
  assert.throws(() => lobby({ joinKeys: ['space'] }), /joinKeys\[0\].*"space"/);
  assert.throws(() => new ActionMap(world.dispatcher, {}, { player: 0 }), /player is 0/);
});

test.run();
