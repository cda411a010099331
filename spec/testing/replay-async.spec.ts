import { readFileSync } from 'node:fs';
import { setImmediate as turn } from 'node:timers/promises';
import { EventListenerController, EventListenerKeyboard, Layer } from 'praline-events';
import { HeadlessWindow, logEvents, Recorder, replay, replayInRealTime } from 'praline-events/testing';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { Game } from './games.js';

/** A story that logs the frame of each of its three lines. It awaits each through 50 async functions. */
function story(window?) {
  const game = new Game(window);
  const { dispatcher, listen } = game.scene();
  const next = () => dispatcher.dispatchCustomEvent('next');
  listen(new EventListenerKeyboard({ onKeyPressed: ({ code }) => code === 'Enter' && next() }));
  listen(new EventListenerController({ onButtonPressed: ({ button }) => button === 'south' && next() }));
  let frames = 0;
  game.app.pushLayer(new Layer()).onUpdate = () => frames++;
  const wait = async (depth) => await (depth ? wait(depth - 1) : dispatcher.waitForCustomEvent('next'));
  void (async () => {
    for (let line = 0; line < 3; line++) game.log.push(await wait(50).then(() => frames));
  })();
  return { ...game, listen };
}

async function recordStory(play) {
  const live = story();
  const recorder = new Recorder(live.app);
  await play(live.player);
  await turn();
  return { log: live.log, recording: recorder.save() };
}

async function threeLines(player) {
  for (let line = 0; line < 3; line++) {
    player.keyDown('Enter');
    await turn();
    player.keyUp('Enter');
    player.step();
  }
}

test('an awaited replay lets deeply nested async functions continue, from a file of either version', async () => {
  const { log, recording } = await recordStory(threeLines);
  assert.equal(log, [0, 1, 2]);
  for (const text of [recording, recording.replace('"version":2', '"version":1')]) {
    const again = story();
    await replay(again.app, text);
    assert.equal(again.log, log);
  }
});

test('an await continues where it did in play, and not between entries that ran in one task', async () => {
  const { log, recording } = await recordStory(async (player) => {
    player.pad().press('south');
    player.step(2);
    player.press('Enter');
    await turn();
    player.step();
    player.press('Enter');
  });
  const again = story();
  await replay(again.app, recording);
  assert.equal(log, [2, 3]);
  assert.equal(again.log, log);
});

test('a real-time replay lets an await continue before the next entry', async () => {
  const { recording } = await recordStory(threeLines);
  const { app, window, log } = story();
  const watching = replayInRealTime(app, recording);
  for (let frame = 0; frame < 6; frame++) await turn(window.advance(0.1));
  await watching;
  assert.equal(log, [0, 1, 2]);
});

test('a recording of format version 2 still plays', async () => {
  const { app, log } = story(new HeadlessWindow({ width: 400, height: 300 }));
  const events = logEvents(app);
  await replay(app, readFileSync(new URL('fixtures/recording-v2.json', import.meta.url), 'utf8'));
  assert.equal([log, events.length, events.at(-2)], [[1], 15, 'controllerAxisMoved pad 0 axis2 0.5']);
});

test('a throw after an await rejects the replay, and live input is heard again', async () => {
  const { recording } = await recordStory(threeLines);
  const { app, listen, log, player } = story();
  const crash = listen(new EventListenerKeyboard({ onKeyReleased: () => assert.unreachable('crash') }));
  assert.is(await replay(app, recording).catch((error) => error.message), 'crash');
  crash.dispose();
  await turn(player.press('Enter'));
  assert.equal(log, [0, 0]);
});

test('a game that awaits none of our promises replays at once, and what a listener rejects with fails it', async () => {
  const { recording } = await recordStory((player) => player.press('F1'));
  const game = new Game();
  const onKeyPressed = async () => {
    game.log.push('heard');
    await null;
    throw new Error('late');
  };
  game.scene().listen(new EventListenerKeyboard({ onKeyPressed }));
  const replaying = replay(game.app, recording);
  assert.equal(game.log, ['heard']);
  assert.is(await replaying.catch((error) => error.message), 'late');
});

test("what a listener rejects with reaches onError once, and fails the driver's next verb", async () => {
  const game = new Game();
  const { listen } = game.scene('world', { onError: (error) => game.log.push(error.message) });
  listen(new EventListenerKeyboard({ onKeyPressed: () => Promise.reject(new Error('late')) }));
  await turn(game.player.press('F1'));
  assert.throws(() => game.player.step(), /late/);
  game.player.step();
  assert.equal(game.log, ['late']);
});

test.run();
