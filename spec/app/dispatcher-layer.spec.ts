import {
  DispatcherLayer,
  EventCategory,
  EventDispatcher,
  EventListenerKeyboard,
  EventListenerTouchOneByOne,
  EventTouch,
  LayerStack,
  TouchPoint,
} from 'praline-events';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { Game } from '../testing/games.js';

const AT = { x: 50, y: 50 };

function useEveryDevice(player) {
  player.tap(AT);
  player.click(AT);
  player.click(AT, 'right');
  player.scroll(AT, 10);
  player.type('a');
  player.pad().press('south');
}

test('a HUD that swallows one finger leaves the others to the game beneath', () => {
  const game = new Game();
  game.app.pushLayer(game.spy('', /touch/));
  const onTouchBegan = ({ x }) => x < 100;
  game.scene('hud').listen(new EventListenerTouchOneByOne({ swallowTouches: true, onTouchBegan }));
  const send = (type, ...xs) =>
    game.window.send(
      new EventTouch(
        type,
        xs.map((x, id) => new TouchPoint(id, x, 0)),
      ),
    );
  assert.not(send('touchBegan', 10, 200));
  assert.ok(send('touchMoved', 300));
  send('touchEnded', 300, 20);
  assert.equal(game.log, ['touchBegan #1 (200, 0)', 'touchEnded #1 (20, 0)']);
});

test('stacked layers each have their own scene, and the top one hears first', () => {
  const game = new Game();
  game.scene('hud', { overlay: true }).button('pause');
  game.scene('world').button('ground', { width: 300, globalZOrder: 99 });
  game.player.click(AT);
  game.player.click({ x: 200, y: 50 });
  assert.equal(game.log, ['pause', 'ground']);
});

test('beneath an open modal nothing hears touch, mouse, wheel, keys or pads, and the modal itself works', () => {
  const game = new Game();
  game.app.pushLayer(game.spy(''));
  const { layer, button } = game.scene('modal', { overlay: true, blocks: EventCategory.Input });
  button('ok', { x: 300 });
  useEveryDevice(game.player);
  game.player.click('ok');
  game.player.resize(640, 480);
  assert.equal(game.heard(), ['ok', 'windowResize 640x480']);
  game.app.popOverlay(layer);
  game.player.press('F1');
  assert.equal(game.heard(), ['keyPressed F1', 'keyReleased F1']);
});

test('it blocks only its categories, and only while its predicate holds', () => {
  const game = new Game();
  let isOpen = true;
  game.app.pushLayer(game.spy('', /Pressed|Began|Scrolled|Typed/));
  const { layer } = game.scene('console', { blocks: EventCategory.Keyboard, blocksWhen: () => isOpen });
  const heard = () => (
    useEveryDevice(game.player),
    game
      .heard()
      .map((line) => line[0])
      .join('')
  );
  assert.is(heard(), 'ttmmmc');
  isOpen = false;
  assert.is(heard(), 'ttmmmkkc');
  Object.assign(layer, { blocks: EventCategory.Mouse, blocksWhen: null });
  assert.is(heard(), 'tkkc');
  layer.blocks = EventCategory.Touch;
  assert.is(heard(), 'mmkkc');
  game.scene('curtain', { blocksWhen: () => true });
  assert.is(heard(), '');
});

test('hover and the cursor beneath a modal end and come back with it, under a still mouse', () => {
  const game = new Game();
  const { player, log, window } = game;
  const callbacks = {
    cursor: 'grab',
    onPointerEnter: () => log.push('enter'),
    onPointerLeave: () => log.push('leave'),
  };
  game.scene().button('card', {}, undefined, callbacks);
  player.hover('card');
  let isOpen = true;
  game.scene('modal', { blocksWhen: () => isOpen });
  player.step();
  assert.equal([game.heard(), window.cursor], [['enter', 'leave'], null]);
  player.hover({ x: 51, y: 51 });
  isOpen = false;
  player.step();
  assert.equal([game.heard(), window.cursor], [['enter'], 'grab']);
});

test('a layer that consumes mouse moves keeps hover from the layers beneath', () => {
  const game = new Game();
  game.scene().button('card', {}, undefined, { onPointerEnter: () => game.log.push('enter') });
  const shield = game.app.pushOverlay(game.spy('', /mouseMoved/, (event) => event.stopPropagation()));
  game.player.hover(AT);
  game.player.step();
  assert.equal(game.heard(), ['mouseMoved (50, 50)']);
  game.app.popOverlay(shield);
  game.player.step();
  assert.equal(game.heard(), ['enter']);
});

test('it flushes its queue once a frame, before the updates, whatever the timestep and its own hooks', () => {
  const game = new Game(undefined, { fixedTimestep: 0.5 });
  const { dispatcher, layer } = game.scene();
  layer.onUpdate = () => game.log.push('update');
  dispatcher.addCustomEventListener('again', () => [game.log.push('flush'), dispatcher.queueCustomEvent('again')]);
  dispatcher.queueCustomEvent('again');
  game.player.step(1, 0.1);
  game.player.step(1, 1);
  assert.equal(game.log, ['flush', 'flush', 'update', 'update']);
});

test('once a listener has popped its layer, the later listeners do not hear that press', () => {
  const game = new Game();
  const { layer, listen } = game.scene();
  listen(new EventListenerKeyboard({ onKeyPressed: () => game.app.popLayer(layer) }));
  listen(new EventListenerKeyboard({ onKeyPressed: () => game.log.push('late') }));
  game.player.press('Escape');
  assert.equal([game.log, layer.isAttached], [[], false]);
});

test('once a queued message has popped its layer, the rest of the queue is not lost', () => {
  const game = new Game();
  const { layer, dispatcher } = game.scene();
  dispatcher.addCustomEventListener('quit', () => game.app.popLayer(layer));
  dispatcher.addCustomEventListener('save', () => game.log.push('save'));
  for (const name of ['quit', 'save']) dispatcher.queueCustomEvent(name);
  game.player.step();
  assert.equal(game.log, ['save']);
});

test('in a stack without an application, its update flushes the queue', () => {
  const dispatcher = new EventDispatcher();
  const log = [];
  dispatcher.addCustomEventListener('ping', () => log.push('ping'));
  dispatcher.queueCustomEvent('ping');
  new LayerStack().pushLayer(new DispatcherLayer(dispatcher)).onUpdate(0);
  assert.equal(log, ['ping']);
});

test('bad options are refused before the dispatcher is retained', () => {
  const dispatcher = new EventDispatcher();
  assert.throws(() => new DispatcherLayer({}), /an EventDispatcher/);
  assert.throws(() => new DispatcherLayer(dispatcher, { blocks: true }), /blocks is true/);
  assert.throws(() => new DispatcherLayer(dispatcher, { blocksWhen: true }), /blocksWhen is true/);
  assert.is(dispatcher.referenceCount, 1);
});

test('a predicate that returns nothing does not block', () => {
  const game = new Game();
  const state = {};
  game.scene().button('play');
  game.scene('menu', { blocksWhen: () => state.isOpen });
  game.player.tap(AT);
  state.isOpen = true;
  game.player.tap(AT);
  assert.equal(game.heard(), ['play']);
});

test('a drag still ends when the predicate of a layer above throws', () => {
  const errors = [];
  const game = new Game(undefined, { onError: (error) => errors.push(error.message) });
  const callbacks = { onDragEnd: () => game.log.push('dragEnd'), onPointerUp: () => game.log.push('up') };
  game.scene().button('card', {}, undefined, callbacks);
  game.player.touchDown(AT);
  game.player.touchMove({ x: 90, y: 50 });
  game.scene('menu', {
    blocksWhen: () => {
      throw new Error('bad predicate');
    },
  });
  assert.throws(() => game.player.touchUp(), /bad predicate/);
  assert.equal([game.heard(), errors], [['dragEnd', 'up'], ['bad predicate']]);
});

test.run();
