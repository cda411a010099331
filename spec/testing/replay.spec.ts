import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import * as praline from 'praline-events';
import { Driver, HeadlessWindow, logEvents, Recorder, replay, replayInRealTime } from 'praline-events/testing';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { damaged } from '../support/damaged-json.js';
import { Game, happyDomWindow } from './games.js';
import { startSampleGame } from './sample-game.js';

const SIZE = { width: 400, height: 300 };
const FIXTURE = readFileSync(new URL('fixtures/recording-v1.json', import.meta.url), 'utf8');

function start(window = new HeadlessWindow(SIZE)) {
  const game = startSampleGame(praline, window);
  return { ...game, window, log: logEvents(game.app) };
}

test('scripted input and three frames give the same log every time, and so does a recording of them', () => {
  const play = (window?) => {
    const { app, log, story } = start(window);
    const recorder = new Recorder(app);
    const player = new Driver(app);
    player.keyDown('ArrowRight');
    player.step();
    player.tap('card');
    player.step();
    player.keyUp('ArrowRight');
    player.step();
    return { log, story, recording: recorder.save() };
  };
  const first = play();
  assert.equal(first.story, ['enter', 'click 1', 'walked 3']);
  assert.equal(first.log.slice(1, 4), [
    'keyPressed ArrowRight',
    `frame ${1 / 60}`,
    'touchBegan #0 (50, 50) [consumed]',
  ]);
  assert.equal(play(), first);
  assert.equal(play(happyDomWindow(SIZE)), first);
  for (const { app, log, story } of [start(), start(happyDomWindow(SIZE))]) {
    replay(app, first.recording);
    app.close();
    assert.equal([log, story], [first.log, first.story]);
  }
});

test('every field of every kind of event survives', () => {
  const fieldsOf = (game) => {
    const all = [];
    game.app.pushLayer(
      game.spy('', /./, (event) =>
        all.push(JSON.stringify(event, (key, value) => (key[0] === '$' ? undefined : value))),
      ),
    );
    return all;
  };
  const [game, again] = [new Game(), new Game()];
  const [played, replayed] = [fieldsOf(game), fieldsOf(again)];
  const recorder = new Recorder(game.app, { keepText: true });
  const { player, window } = game;
  player.step(1, 0.123);
  for (const code of ['ShiftLeft', 'KeyA', 'KeyA', 'ControlLeft', 'AltLeft', 'MetaLeft']) player.keyDown(code);
  player.drag({ x: 0.1, y: -2 }, { x: 30, y: 40 }, { button: 'back' });
  player.scroll({ x: 0, y: 0 }, 1, 2);
  player.hover(null);
  const pen = new praline.TouchPoint(7, 1, 2, { pointerType: 'pen', pressure: 0, tiltX: 30, tiltY: -20 });
  window.send(new praline.EventMouse('mouseMoved', { locked: true, pointerType: 'pen', tiltX: 5, tiltY: 6 }));
  window.send(new praline.EventTouch('touchBegan', [pen, new praline.TouchPoint(8, 3, 4)]));
  window.startTextEntry();
  player.compose(['"\n'], '</script>\u2028');
  void window.requestMotion();
  player.accelerate(0, 1, 2);
  player.pad(2).pull('rightTrigger', 0.9);
  player.pad(2).unplug();
  window.pixelRatio = 2;
  player.resize(100, 50);
  window.setPosition(1, 2);
  player.blur();
  player.close();
  replay(again.app, recorder.save());
  assert.equal(replayed, played);
  assert.equal([again.window.width, again.app.isClosed], [100, true]);
});

test('what the game itself sends or does to its window happens once in a replay', () => {
  const build = () => {
    const game = new Game();
    const layer = game.spy('', /keyPressed/, ({ code }) => {
      if (code !== 'F1') return;
      game.window.setSize(500, 500);
      game.app.onEvent(new praline.EventKeyboard('keyPressed', { code: 'F2' }));
    });
    game.app.pushLayer(layer).onUpdate = () => game.window.setSize(200, 200);
    return { ...game, log: logEvents(game.app) };
  };
  const [game, again] = [build(), build()];
  const recorder = new Recorder(game.app);
  game.player.press('F1');
  game.player.step();
  replay(again.app, recorder.save());
  assert.equal(again.log, game.log);
  assert.is(game.log.filter((line) => /Resize|F2/.test(line)).length, 3);
});

test('a recording of format version 1 still plays', () => {
  const { app, story } = start();
  replay(app, FIXTURE);
  assert.equal(story, [
    'enter',
    'click 1',
    'dropped at 170 120',
    'wheel 40',
    'typed G',
    'typed o',
    'walked 5',
    'pinch 2',
  ]);
});

test('a file that an editor saved with a byte-order mark, CRLF and indentation plays the same', () => {
  const [plain, edited] = [start(), start()];
  replay(plain.app, FIXTURE);
  replay(edited.app, `\uFEFF${JSON.stringify(JSON.parse(FIXTURE), null, 2).replaceAll('\n', '\r\n')}`);
  assert.equal(edited.log, plain.log);
});

test('a full recorder keeps the beginning within its bound, and a stopped one takes no more', () => {
  const { app, log } = start();
  const [small, stopped] = [new Recorder(app, { maxLength: 1000 }), new Recorder(app)];
  const player = new Driver(app);
  player.step(2);
  stopped.stop();
  player.type('x'.repeat(50));
  player.step();
  assert.equal([small.isFull, stopped.isFull, JSON.parse(stopped.save()).entries.length], [true, false, 3]);
  assert.ok(small.save().length <= 1000 && small.save().length > 900);
  const again = start();
  replay(again.app, small.save());
  assert.equal(again.log, log.slice(0, JSON.parse(small.save()).entries.length));
  assert.throws(() => new Recorder(app, { maxLength: Infinity }), /maxLength is Infinity/);
  assert.throws(() => new Recorder(app, { maxLength: 6e7 }), /to 50000000/);
  assert.throws(() => new Recorder(app, { keeptext: true }), /"keeptext"/);
  assert.throws(() => new Recorder(app.window), /an Application/);
});

const withLast = (entry) => FIXTURE.replace(/\s*]\s*}\s*$/, `,${entry}]}`);
const FAULTS = {
  'is cut short': [FIXTURE.slice(0, -40), /cut short/],
  'is empty': ['', /cut short/],
  'is another kind of file': ['{"format":"praline-bindings"}', /format is "praline-bindings"/],
  'is newer': [FIXTURE.replace(/"version": ?1/, '"version":3,"more":1'), /version is 3.*newer praline-events/],
  'was parsed already': [JSON.parse(FIXTURE), /text that a Recorder's save/],
  'has another size': [FIXTURE.replace(/"width": ?400/, '"width":640'), /640 by 300.*400 by 300/],
  'has a negative frame': [withLast(-1), /Entry \d+: It is -1/],
  'has an endless frame': [withLast('1e999'), /It is Infinity/],
  'has a null entry': [withLast(null), /It is null. It must be an object/],
  'has an event without a type': [withLast('{}'), /type is missing/],
  'has a frame of over an hour': [withLast(3601), /Entry \d+: It is 3601.*0 to 3600/],
  'lasts over a day': [withLast(Array(24).fill(3600)), /time of the frames.*at most 86400/],
  'is over 50 million characters': [FIXTURE.padEnd(50_000_001), /length is 50000001/],
  'has over 5 million entries': [withLast('0,'.repeat(5_000_000) + 0), /at most 5000000/],
  'has a task inside a task': [withLast('[0,[0]]'), /It is an array of 1/],
  'has an unknown event': [withLast('{"type":"custom"}'), /type is "custom"/],
  'lacks a field': [withLast('{"type":"mouseMoved","x":1}'), /y is missing/],
  'has a misspelt field': [withLast('{"type":"keyPressed","code":"F1","shift":true}'), /"shift".*shiftKey/],
  'has a number as text': [withLast('{"type":"mouseMoved","x":"1","y":1}'), /x is "1"/],
  'has an unknown button': [withLast('{"type":"mouseButtonPressed","x":1,"y":1,"button":"top"}'), /"top"/],
  'has a bad finger': [withLast('{"type":"touchBegan","touches":[{"id":0,"x":1,"y":1,"pointerType":"toe"}]}'), /"toe"/],
};
for (const [fault, [text, cause]] of Object.entries(FAULTS)) {
  test(`a recording that ${fault} is refused whole`, () => {
    const { app, log } = start();
    assert.throws(() => replay(app, text), cause);
    assert.equal(log, []);
  });
}

test("a player's crash fails the replay where it happened", () => {
  const { app, story } = start();
  app.pushOverlay(new praline.Layer()).onEvent = (event) => event.route('mouseScrolled', () => event.missing.field);
  assert.throws(() => replay(app, FIXTURE), /reading 'field'/);
  assert.is(story.at(-1), 'wheel 40');
});

test('a replay into a hidden window says so', () => {
  const { app, player } = new Game(new HeadlessWindow(SIZE));
  player.hide();
  assert.throws(() => replay(app, FIXTURE), /window is hidden/);
});

function holdingAKey() {
  const { app, player } = new Game(new HeadlessWindow(SIZE));
  const recorder = new Recorder(app);
  player.keyDown('F1');
  player.step(4, 0.0625);
  return recorder.save();
}

test('a real-time replay keeps the pace, ignores live input, and then hands the game back', async () => {
  const { app, window, log } = start();
  const live = () => window.send(new praline.EventKeyboard('keyPressed', { code: 'F2' }));
  const watching = replayInRealTime(app, holdingAKey());
  for (let frame = 0; frame < 4; frame++) window.advance(0.03125);
  live();
  assert.equal(log.splice(0), ['keyPressed F1', 'frame 0.0625', 'frame 0.0625']);
  for (let frame = 0; frame < 4; frame++) window.advance(0.03125);
  await watching;
  live();
  window.advance(1);
  assert.equal(log.slice(2), ['keyReleased F1 [synthetic]', 'keyPressed F2', 'frame 0']);
});

test('a real-time replay ends on abort and on close', async () => {
  const [aborted, closed] = [start(), start()];
  const controller = new AbortController();
  const watching = [aborted, closed].map(({ app }, index) =>
    replayInRealTime(app, holdingAKey(), index ? {} : { signal: controller.signal }).catch((error) => error.name),
  );
  aborted.window.advance(0);
  controller.abort();
  closed.app.close();
  assert.equal(await Promise.all(watching), ['AbortError', undefined]);
  assert.not(aborted.app.input.isKeyPressed('F1'));
});

test('closing the page ends a real-time replay, though other live input is ignored', async () => {
  const { app, window } = start();
  const watching = replayInRealTime(app, FIXTURE);
  window.send(new praline.EventWindow('windowClose'));
  await watching;
  assert.ok(app.isClosed);
});

test('a recording with a wrong entry, pointer type or long value is refused in few words', () => {
  const withEntry = (entry) => JSON.stringify({ ...JSON.parse(FIXTURE), entries: [entry] });
  const refuses = (entry, cause) => assert.throws(() => replay(start().app, withEntry(entry)), cause);
  refuses({ type: 'touchBegan', touches: [{ id: 0, x: 1, y: 1, pointerType: 'paw' }] }, /pointerType is "paw"/);
  refuses({ type: 'touchBegan', touches: [null] }, /touches\[0] is null. It must be an object/);
  refuses({ type: 'touchBegan', touches: 'x'.repeat(999) }, /touches is "x{59}…. It must be an array/);
});

test('a replay into a closed application says so', () => {
  const { app } = start();
  app.close();
  assert.throws(() => replay(app, FIXTURE), /application is closed/);
});

test('a recorder leaves out the messages that a game sends down its stack', () => {
  const { app } = start();
  const recorder = new Recorder(app);
  app.onEvent(new praline.EventCustom('score'));
  assert.equal(JSON.parse(recorder.save()).entries, []);
});

test('a recorded frame waits while the window is hidden', async () => {
  const { app, window, log } = start();
  const watching = replayInRealTime(app, holdingAKey());
  const framesAfter = (isVisible) => {
    window.isVisible = isVisible;
    for (let frame = 0; frame < 8; frame++) window.advance(0.0625);
    return log.filter((line) => line.startsWith('frame')).length;
  };
  assert.equal([false, true].map(framesAfter), [0, 4]);
  await watching;
});

test('a recorder stops before an entry that a replay would refuse', () => {
  for (const spoil of [
    ({ player }) => player.step(1, 3601),
    ({ player }) => player.step(25, 3600),
    ({ window }) => window.send(new praline.EventMouse('mouseScrolled', { time: NaN })),
  ]) {
    const game = new Game(new HeadlessWindow(SIZE));
    const recorder = new Recorder(game.app);
    game.player.keyDown('F1');
    spoil(game);
    const again = start();
    replay(again.app, recorder.save());
    assert.equal([recorder.isFull, again.log[0]], [true, 'keyPressed F1']);
  }
});

test('a damaged recording is played whole, or refused before any of it is played', () => {
  const outcomes = new Set();
  const v2 = readFileSync(new URL('fixtures/recording-v2.json', import.meta.url), 'utf8');
  const property = fc.property(fc.oneof(damaged(FIXTURE), damaged(v2)), (text) => {
    const app = new praline.Application({ window: new HeadlessWindow(SIZE) });
    const log = logEvents(app);
    try {
      replay(app, text);
    } catch (error) {
      outcomes.add('refused');
      assert.match(error.message, /^The recording was not replayed\. /);
      assert.not.match(error.message, /Cannot read|is not a function|is not iterable/);
      return log.length === 0;
    }
    outcomes.add('played');
    const entries = JSON.parse(text).entries.flat();
    const frames = (lines) => lines.filter((line) => /^frame/.test(line));
    assert.equal(frames(log), frames(entries.map((entry) => (typeof entry === 'number' ? `frame ${entry}` : ''))));
    return log.length >= entries.length;
  });
  fc.assert(property, { seed: 11, numRuns: 600 });
  assert.is(outcomes.size, 2);
});

test.run();
