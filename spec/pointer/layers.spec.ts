import {
  ActionMap,
  Application,
  DispatcherLayer,
  EventCategory,
  EventListenerFocus,
  FocusManager,
  nodesAt,
} from 'praline-events';
import { Driver, HeadlessWindow } from 'praline-events/testing';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { HOVER, UI } from '../support/ui.js';

/** Three scenes with one log. The menu blocks all input once it is opened. */
function stack() {
  const app = new Application({ window: new HeadlessWindow({ width: 800, height: 600 }) });
  const [game, hud, menu] = [new UI(), new UI(), new UI()];
  hud.log = menu.log = game.log;
  for (const { dispatcher } of [game, hud]) app.pushLayer(new DispatcherLayer(dispatcher));
  const modal = new DispatcherLayer(menu.dispatcher, { blocks: EventCategory.Input });
  const driver = new Driver(app);
  const act = (verb, ...values) => {
    driver[verb](...values);
    driver.step();
    return game.heard();
  };
  return { app, game, hud, menu, modal, driver, act };
}

test('only the topmost layer under the mouse is hovered and shows its cursor, and none beneath a blocking one', () => {
  const { app, game, hud, modal, act } = stack();
  game.button('board', [0, 0, 800, 600], HOVER, { cursor: 'grab' });
  const bar = hud.button('bar', [0, 0, 800, 50], HOVER, { cursor: 'pointer' });
  assert.equal([act('hover', { x: 5, y: 5 }), app.window.cursor], ['bar:enter', 'pointer']);
  bar.visible = false;
  assert.equal([act('step'), app.window.cursor], ['bar:leave board:enter', 'grab']);
  app.pushOverlay(modal);
  assert.equal([act('step'), act('hover', { x: 9, y: 9 }), app.window.cursor], ['board:leave', '', null]);
  app.popOverlay(modal);
  assert.equal([act('step'), act('hover', null), app.window.cursor], ['board:enter', 'board:leave', null]);
});

test('hover does not flicker while a press moves beneath a higher layer', () => {
  const { game, hud, act } = stack();
  game.button('board', [0, 0, 800, 600], HOVER);
  hud.button('bar', [0, 0, 800, 50], 'click');
  assert.is(act('mouseDown', { x: 5, y: 300 }), 'board:enter');
  assert.equal(
    [30, 20, 10, 300].map((y) => act('hover', { x: 5, y })),
    ['board:leave', '', '', 'board:enter'],
  );
});

test('layers share one focus, which Tab takes from the top layer down', () => {
  const { game, hud, act } = stack();
  game.control('piece', [0, 100, 50, 50]);
  hud.control('pause');
  assert.equal(
    ['Tab', 'Tab', 'Enter'].map((code) => act('press', code)),
    ['+pause', '-pause +piece', 'piece:click'],
  );
  assert.is(act('tap', { x: 5, y: 5 }), '-piece +pause pause:click');
});

test('a blocking layer has a focus of its own, which wraps round and which no layer beneath can take', () => {
  const { app, game, hud, menu, modal, act } = stack();
  const piece = game.control('piece');
  hud.control('pause');
  for (const name of ['resume', 'quit']) menu.control(name);
  act('press', 'Tab');
  app.pushOverlay(modal);
  assert.equal(
    [1, 2, 3].map(() => act('press', 'Tab')),
    ['+resume', '-resume +quit', '-quit +resume'],
  );
  game.focus.focus(piece);
  assert.is(act('press', 'Enter'), '-pause +piece resume:click');
  app.popOverlay(modal);
  assert.is(act('press', 'Enter'), '-resume piece:click');
});

test('an action is released under a layer that opened after its press', () => {
  const { app, game, modal, act } = stack();
  const actions = new ActionMap(game.dispatcher, { run: { button: [{ key: 'KeyR' }] } });
  actions.listen('run', { onPressed: game.logger('+run'), onReleased: game.logger('-run') });
  assert.is(act('keyDown', 'KeyR'), '+run');
  app.pushOverlay(modal);
  assert.equal([act('keyUp', 'KeyR'), act('press', 'KeyR')], ['-run', '']);
});

test('a press that a modal covers meanwhile still ends, but does not click, long-press or drop', () => {
  for (const input of [
    ['touchDown', 'touchMove', 'touchUp'],
    ['mouseDown', 'hover', 'mouseUp'],
  ]) {
    const [down, move, up] = input;
    const { app, game, modal, driver, act } = stack();
    game.button('button', [0, 0, 50, 50], 'up cancel click longPress');
    game.button('card', [100, 0, 50, 50], 'dragStart dragEnd');
    act(down, { x: 5, y: 5 });
    app.pushOverlay(modal);
    driver.wait(1);
    assert.is(act(up), 'button:up');

    app.popOverlay(modal);
    act(down, { x: 105, y: 5 });
    assert.is(act(move, { x: 130, y: 5 }), 'card:dragStart');
    app.pushOverlay(modal);
    assert.equal([act(up), game.last['card:dragEnd'].cancelled], ['card:dragEnd', true]);
  }
});

test('disabling a dispatcher ends its hover and releases its actions', () => {
  const { app, game, act } = stack();
  game.button('board', [0, 0, 800, 600], HOVER, { cursor: 'grab' });
  const actions = new ActionMap(game.dispatcher, { run: { button: [{ key: 'KeyR' }] } });
  assert.equal(
    [act('hover', { x: 5, y: 5 }), act('keyDown', 'KeyR'), actions.isPressed('run')],
    ['board:enter', '', true],
  );
  game.dispatcher.enabled = false;
  assert.equal([game.heard(), app.window.cursor, actions.isPressed('run')], ['board:leave', null, false]);
  game.dispatcher.enabled = true;
  assert.equal([act('step'), actions.isPressed('run')], ['board:enter', false]);
});

test('a modal takes the focus each time that its layer is pushed', () => {
  const { app, game, menu, modal } = stack();
  menu.add(new EventListenerFocus({ modal: true }), menu.root);
  menu.control('resume');
  for (let round = 0; round < 3; round++) {
    app.pushOverlay(modal);
    assert.is(menu.focus.focused?.name, 'resume');
    app.popOverlay(modal);
  }
  assert.is(game.heard(), '+resume -resume +resume -resume +resume -resume');
});

test('a HUD leaves the keys of actions to the game, until the player navigates by keys', () => {
  const { game, hud, act } = stack();
  hud.control('bag');
  hud.control('map', [20, 0, 10, 10]);
  const actions = new ActionMap(game.dispatcher, {
    right: { button: [{ key: 'ArrowRight' }] },
    fire: { button: [{ key: 'Space' }] },
  });
  for (const name of ['right', 'fire']) actions.listen(name, { onPressed: () => game.log.push(name) });
  const press = (...codes) => codes.map((code) => act('press', code));
  assert.equal(press('ArrowRight'), ['right']);
  assert.is(act('tap', { x: 5, y: 5 }), '+bag bag:click');
  assert.equal(press('ArrowRight', 'Space', 'Enter'), ['right', 'fire', 'bag:click']);
  assert.equal(press('Tab', 'Space'), ['-bag +map', 'map:click']);
});

test('typing triggers no action, and a direction held through a pause goes on but a button does not', () => {
  const { app, game, modal, act } = stack();
  const actions = new ActionMap(game.dispatcher, {
    walk: { axis: [{ negative: { key: 'KeyA' }, positive: { key: 'KeyD' } }] },
    fire: { button: [{ key: 'KeyF' }] },
    pause: { button: [{ key: 'Escape' }] },
  });
  for (const name of ['walk', 'fire', 'pause']) actions.listen(name, { onPressed: () => game.log.push(name) });
  app.window.startTextEntry();
  assert.equal([act('type', 'daf'), act('press', 'Escape')], ['', 'pause']);
  app.window.stopTextEntry();

  app.pushOverlay(modal);
  assert.equal([act('keyDown', 'KeyD'), act('keyDown', 'KeyF')], ['', '']);
  app.popOverlay(modal);
  assert.equal([act('keyDown', 'KeyD'), act('keyDown', 'KeyF'), actions.axis('walk')], ['walk', '', 1]);
  act('keyUp', 'KeyD');
  assert.is(actions.axis('walk'), 0);
});

test('the wrong thing in place of a dispatcher, a key or options is refused by name', () => {
  const { app, game } = stack();
  for (const use of [(it) => new ActionMap(it, {}), FocusManager.of, (it) => nodesAt(it, { x: 0, y: 0 })]) {
    assert.throws(() => use(app), /Pass an EventDispatcher/);
  }
  assert.throws(() => new ActionMap(game.dispatcher, {}, { pad: '1' }), /pad is "1"/);
  assert.throws(() => app.input.isKeyPressed('w'), /such as "KeyW"/);
  assert.throws(() => app.input.isMouseButtonPressed(0), /one of left/);
  assert.throws(() => new Application(), /Pass a GameWindow/);
  assert.throws(() => new DispatcherLayer(game.dispatcher, 'hud'), /such as { name }/);
  assert.throws(() => new DispatcherLayer(game.dispatcher, { block: 2 }), /one of name, blocks/);
  assert.throws(() => new DispatcherLayer(game.dispatcher, { blocks: true }), /EventCategory.Input/);
  assert.throws(() => app.pushLayer(DispatcherLayer), /The layer is "DispatcherLayer". Pass a Layer/);
  assert.throws(() => app.pushLayer(new DispatcherLayer(game.dispatcher)), /in another layer/);
  assert.is([...app.layers].length, 2);
});

test.run();
