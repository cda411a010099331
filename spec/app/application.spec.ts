import { Application, EventWindow, Layer, Ref } from 'praline-events';
import { Driver, HeadlessWindow } from 'praline-events/testing';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { Game } from '../testing/games.js';

/** An application on its own loop, which `window.advance` paces. */
function running(options = {}) {
  const window = new HeadlessWindow();
  const app = new Application({ window, ...options });
  const updates = [];
  app.pushLayer(new Layer()).onUpdate = (seconds) => updates.push(seconds);
  app.run();
  const advance = (...times) => (times.forEach((seconds) => window.advance(seconds)), updates.splice(0));
  return { window, app, advance };
}

test('a frame is begin, tick, update, render and end, and then the pool drains', () => {
  const note = (line) => () => game.log.push(line);
  const game = new Game(undefined, { onFrameBegin: note('begin'), onFrameEnd: note('end') });
  Object.assign(game.app.pushLayer(game.spy('', /app/)), {
    onUpdate: () => [note('update')(), (new Ref().autorelease().onDispose = note('drained'))],
    onRender: note('render'),
  });
  game.player.step();
  assert.is(game.log.join(' '), 'begin appTick appUpdate update appRender render end drained');
});

test("a game's own loop gets the same frames from stepTo, and none while a driver makes them", () => {
  const { app, advance } = running();
  for (const time of [8, 8.0625, 40]) app.stepTo(time);
  assert.equal(advance(), [0, 0.0625, 0.1]);
  assert.throws(() => app.stepTo(), /time is undefined/);
  new Driver(app);
  assert.equal([app.stepTo(41), advance()], [false, []]);
});

test('the timestep is 0 on the first frame and is clamped after a stall', () => {
  assert.equal(running().advance(8, 0.0625, 30, 0.0625), [0, 0.0625, 0.1, 0.0625]);
  assert.equal(running({ maxTimestep: 2 }).advance(1, 30), [0, 2]);
});

test('running twice makes one loop', () => {
  const { app, advance } = running();
  app.run();
  assert.equal(advance(1), [0]);
});

test('a hidden or zero-size window stops updates, even if a layer consumes the resize, and its time is not made up', () => {
  const { app, window, advance } = running();
  app.pushOverlay(new Layer()).onEvent = (event) => event.route('windowResize', () => true);
  advance(1);
  window.isVisible = false;
  assert.equal([advance(1), app.step(1)], [[], false]);
  window.isVisible = true;
  assert.equal(advance(1, 0.0625), [0, 0.0625]);
  window.send(new EventWindow('windowResize', { width: 800, height: 0 }));
  assert.equal(advance(1), []);
  window.setSize(10, 10);
  assert.equal(advance(1), [0]);
});

test('a window that shrinks to nothing as it is polled gets no frame', () => {
  const { window, advance } = running();
  window.poll = () => window.send(new EventWindow('windowResize', { width: 0, height: 0 }));
  assert.equal(advance(1), []);
});

test('a fixed timestep updates as often as fits, keeps the rest, and renders once', () => {
  const game = new Game(undefined, { fixedTimestep: 0.25 });
  Object.assign(game.app.pushLayer(new Layer()), {
    onUpdate: (seconds) => game.log.push(seconds),
    onRender: () => game.log.push(`render ${game.app.interpolation}`),
  });
  for (const seconds of [0.125, 0.6875, 0.1875]) game.player.step(1, seconds);
  assert.equal(game.log, ['render 0.5', 0.25, 0.25, 0.25, 'render 0.25', 0.25, 'render 0']);
});

test('frames as long as the fixed timestep each get one update, despite rounding', () => {
  const { advance } = running({ fixedTimestep: 1 / 60 });
  advance(1000);
  for (let frame = 0; frame < 2000; frame++) assert.is(advance(1 / 60).length, 1);
});

test('what a layer or a hook throws is reported once, and stops neither the others nor the loop', () => {
  const errors = [];
  const fail = (name) => () => assert.unreachable(name);
  const onError = ({ message }) => errors.push(message);
  const { app, advance } = running({ onError, onFrameBegin: fail('begin'), onFrameEnd: fail('end') });
  const hooks = ['Attach', 'Update', 'Render', 'Detach'].map((hook) => [`on${hook}`, fail(hook)]);
  app.pushOverlay(
    Object.assign(new Layer(), Object.fromEntries(hooks), {
      onEvent: (event) => event.route('appTick', fail('Event')),
    }),
  );
  app.pushOverlay(new Layer()).onRender = () => errors.push('ok');
  assert.is(advance(1, 1).length, 2);
  app.close();
  assert.is(errors.join(' '), `Attach ${'begin Event Update Render ok end '.repeat(2)}Detach`);
});

test('layers hear windowClose, cannot veto it, and are then detached from the top down', () => {
  const game = new Game();
  for (const name of ['low', 'top']) {
    const layer = game.app.pushLayer(game.spy(name, /Close/, (event) => event.stopPropagation()));
    layer.onDetach = () => game.log.push(`${name} detached`);
  }
  game.player.close();
  assert.equal(game.log, ['top:windowClose', 'top detached', 'low detached']);
  assert.equal([game.app.isClosed, game.window.isDisposed, [...game.app.layers]], [true, true, []]);
});

test('close() from inside an update runs no other layer, leaves no frame requested, and is final', () => {
  const requests = new Set();
  const window = new HeadlessWindow();
  window.requestFrame = (callback) => (requests.add(callback), () => requests.delete(callback));
  const app = new Application({ window, onError: assert.unreachable });
  const log = [];
  app.pushLayer(new Layer()).onUpdate = () => app.close();
  Object.assign(app.pushLayer(new Layer()), { onUpdate: () => log.push('update'), onRender: () => log.push('render') });
  app.run();
  [...requests][0](0);
  app.close();
  assert.equal([log, requests.size, app.isRunning, app.step(1)], [[], 0, false, false]);
  assert.throws(() => app.run(), /is closed/);
  assert.throws(() => app.pushLayer(new Layer()), /is closed/);
});

test('an application that a polled device closes begins no frame', () => {
  const log = [];
  const { app, window, advance } = running({ onFrameBegin: () => log.push('begin') });
  window.poll = () => app.close();
  advance(1);
  assert.equal([log, app.isClosed], [[], true]);
});

test('close() from inside an event does not dispose what was autoreleased until the event is over', () => {
  const game = new Game();
  let ref;
  const quit = () => {
    ref = new Ref().autorelease();
    game.app.close();
    assert.not(ref.isDisposed);
  };
  game.app.pushLayer(game.spy('', /keyPressed/, quit));
  game.player.press('Escape');
  assert.ok(ref.isDisposed);
});

test('two applications do not interfere', () => {
  const [first, second] = [new Game(), new Game()];
  second.app.pushLayer(second.spy('', /key|Update/));
  first.player.keyDown('F1');
  second.player.keyDown('F2');
  first.player.step();
  first.app.close();
  second.player.step();
  assert.equal([second.log, second.app.input.isKeyPressed('F1')], [['keyPressed F2', 'appUpdate'], false]);
});

test('bad options and bad steps are named', () => {
  const window = new HeadlessWindow();
  assert.throws(() => new Application({}), /window is undefined/);
  for (const fixedTimestep of [0, NaN, Infinity, '0.1'])
    assert.throws(() => new Application({ window, fixedTimestep }), /fixedTimestep is/);
  assert.throws(() => new Application({ window, maxTimestep: -1 }), /maxTimestep is -1/);
  const { app, player } = new Game();
  assert.throws(() => app.step(), /seconds is undefined/);
  app.pushLayer(new Layer()).onUpdate = () => app.step(1);
  assert.throws(() => player.step(), /inside a frame/);
});

test('without a fixed timestep, a frame renders the latest update whole', () => {
  const { app } = running();
  app.step(0.01);
  assert.is(app.interpolation, 1);
});

test.run();
