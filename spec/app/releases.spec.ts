import {
  EventCategory,
  EventController,
  EventKeyboard,
  EventListenerTouchOneByOne,
  EventTouch,
  EventWindow,
  TouchPoint,
} from 'praline-events';
import { test as once } from 'uvu';
import * as assert from 'uvu/assert';
import { Game, onBothWindows } from '../testing/games.js';

const test = onBothWindows('Releases');
const AT = { x: 1, y: 2 };
const ENDS = /Released|Ended|Cancelled/;

function holdEverything(player) {
  player.keyDown('F1');
  player.mouseDown(AT);
  player.touchDown(AT);
  player.pad().buttonDown('south');
}

const FORCED_ENDS = [
  'keyReleased F1!',
  'touchCancelled #-1 (1, 2)!',
  'mouseButtonReleased left (1, 2)!',
  'touchCancelled #0 (1, 2)!',
  'controllerButtonReleased pad 0 south!',
];

function letGo(player) {
  player.keyUp('F1');
  player.mouseUp();
  player.touchUp();
  player.pad().buttonUp('south');
}

test('a release reaches the layers that saw the press, through a modal that opened in between', (create) => {
  const game = new Game(create());
  game.app.pushLayer(game.spy('', ENDS));
  holdEverything(game.player);
  game.scene('modal', { blocks: EventCategory.Input });
  game.app.pushOverlay(game.spy('late', ENDS));
  letGo(game.player);
  assert.equal(
    game.log,
    FORCED_ENDS.map((line) => line.replace('Cancelled', 'Ended').replace('!', '')),
  );
});

test('consuming a release does not keep it from a layer that saw the press', (create) => {
  const game = new Game(create());
  game.app.pushLayer(game.spy('', ENDS, (event) => assert.not(event.handled)));
  game.app.pushLayer(game.spy('top', ENDS, (event) => event.stopPropagation()));
  holdEverything(game.player);
  letGo(game.player);
  assert.equal([game.log.length, game.log.filter((line) => line.startsWith('top')).length], [10, 5]);
});

test('a layer that did not see the press does not hear the release', (create) => {
  const game = new Game(create());
  game.app.pushLayer(game.spy('', /Released|Ended|touchMoved/));
  const { layer } = game.scene('modal', { blocks: EventCategory.Input });
  holdEverything(game.player);
  game.app.popLayer(layer);
  game.player.touchMove({ x: 9, y: 9 });
  letGo(game.player);
  assert.equal(game.log, []);
});

const CAUSES = {
  'a blur': ({ player }) => player.blur(),
  'a hidden page': ({ player }) => player.hide(),
  'closing the page': ({ player }) => player.close(),
  'closing the application': ({ app }) => app.close(),
  'disposing the window': ({ window }) => window.dispose(),
  'popping the layer': ({ app }, layer) => app.popLayer(layer),
};
for (const [cause, happen] of Object.entries(CAUSES)) {
  test(`${cause} ends every press once, marked as synthetic`, (create) => {
    const game = new Game(create());
    const layer = game.app.pushLayer(game.spy('', ENDS));
    layer.onDetach = () => assert.is(game.log.length, FORCED_ENDS.length);
    holdEverything(game.player);
    happen(game, layer);
    assert.equal(game.log, FORCED_ENDS);
    letGo(game.player);
    assert.equal([game.log, game.app.input.isKeyPressed('F1'), game.app.input.touches], [FORCED_ENDS, false, []]);
  });
}

test('a stick that a modal hides is centred for the layers beneath', (create) => {
  const game = new Game(create({ deadZone: 0 }));
  game.app.pushLayer(game.spy('', /Axis/));
  game.player.pad().tilt('left', 1, 0);
  game.scene('modal', { blocks: EventCategory.Input });
  for (const x of [0.5, 0.25, 0]) game.player.pad().tilt('left', x, 0);
  assert.equal(game.log, ['controllerAxisMoved pad 0 leftX 1', 'controllerAxisMoved pad 0 leftX 0!']);
});

test('each layer is offered the left button as a touch and then as a mouse event; a finger is only a touch', (create) => {
  const game = new Game(create());
  let consumes = '';
  game.app.pushLayer(game.spy('low', /Began|ButtonPressed/));
  game.app.pushLayer(game.spy('top', /Began|ButtonPressed/, (event) => event.route(consumes, () => true)));
  const heard = (action) => (
    action(),
    game
      .heard()
      .map((line) => line.slice(0, 9))
      .join(' ')
  );
  const click = (button?) => heard(() => game.player.click(AT, button));
  assert.is(click(), 'top:touch top:mouse low:touch low:mouse');
  assert.is(click('right'), 'top:mouse low:mouse');
  assert.is(
    heard(() => game.player.tap(AT)),
    'top:touch low:touch',
  );
  consumes = 'mouseButtonPressed';
  assert.is(click(), 'top:touch top:mouse');
  consumes = 'touchBegan';
  assert.is(click(), 'top:touch');
});

test('a claimant that pops its own layer as it claims gets one cancel', (create) => {
  const game = new Game(create());
  const { layer, listen } = game.scene();
  const onTouchBegan = () => (game.app.popLayer(layer), true);
  const end = (touch, event) => game.log.push(event.type);
  listen(new EventListenerTouchOneByOne({ onTouchBegan, onTouchEnded: end, onTouchCancelled: end }));
  listen(new EventListenerTouchOneByOne({ onTouchBegan: () => !!game.log.push('later listener') }));
  game.player.tap(AT);
  assert.equal(game.log, ['touchCancelled']);
});

once("with a window that releases nothing itself, the player's late release is not a second one", () => {
  const game = new Game();
  const { app, player } = game;
  const finger = (type) => app.onEvent(new EventTouch(type, [new TouchPoint(0, 1, 2)]));
  app.pushLayer(game.spy('', /Released|touch(?!Began)/));
  app.onEvent(new EventKeyboard('keyPressed', { code: 'F1' }));
  finger('touchBegan');
  for (let time = 0; time < 3; time++) app.onEvent(new EventWindow('windowLostFocus'));
  player.step();
  app.onEvent(new EventKeyboard('keyReleased', { code: 'F1' }));
  finger('touchMoved');
  finger('touchEnded');
  player.step();
  assert.equal([game.log, app.input.touchesEnded], [['keyReleased F1!', 'touchCancelled #0 (1, 2)!'], []]);
});

once('a second press whose first was never released ends the first, and a release with no press reaches nobody', () => {
  const game = new Game();
  game.app.pushLayer(game.spy(''));
  for (const type of ['keyPressed', 'keyPressed', 'keyReleased', 'keyReleased'])
    game.app.onEvent(new EventKeyboard(type, { code: 'F1' }));
  assert.equal(game.log, ['keyPressed F1', 'keyReleased F1!', 'keyPressed F1', 'keyReleased F1']);
});

once("a disconnect releases that pad's controls and no others", () => {
  const game = new Game();
  game.app.pushLayer(game.spy('', /Released|Disconnected/));
  game.player.keyDown('F1');
  for (const pad of [0, 1]) game.app.onEvent(new EventController('controllerButtonPressed', { pad, button: 'east' }));
  game.app.onEvent(new EventController('controllerDisconnected', { pad: 0 }));
  assert.equal(game.log, ['controllerButtonReleased pad 0 east!', 'controllerDisconnected pad 0']);
});

test.run();
once.run();
