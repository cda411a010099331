import fc from 'fast-check';
import {
  EventCategory,
  EventListenerMouse,
  EventListenerTouchOneByOne,
  nodesAt,
  polygonShape,
  SceneNode,
} from 'praline-events';
import { Driver, HeadlessWindow } from 'praline-events/testing';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { UI } from '../support/ui.js';
import { Game } from './games.js';

function stage() {
  const game = new Game();
  return { game, player: game.player, log: game.log, ...game.scene() };
}

/** A Cocos-style listener, which tests the node's rectangle itself or takes every finger. */
function swallower(node, log, everywhere = false) {
  return new EventListenerTouchOneByOne({
    swallowTouches: true,
    onTouchBegan(touch) {
      const { x, y } = node.convertToNodeSpace(touch);
      return everywhere || (x >= 0 && y >= 0 && x < node.width && y < node.height);
    },
    onTouchEnded: () => log.push(node.name),
  });
}

test('it hits a rotated needle, a ring, and a node that barely shows in a list or in the window', () => {
  const { player, log, button, node } = stage();
  button('needle', { x: 300, y: 300, width: 200, height: 0.01, rotation: 0.7, scaleX: -1 });
  const contains = (x, y) => Math.abs(Math.hypot(x - 50, y - 50) - 48) < 1;
  button('ring', { x: 400, hitShape: { x: 0, y: 0, width: 100, height: 100, contains } });
  const corners = [
    [0, 0],
    [99, 0],
    [99, 5],
    [5, 5],
    [5, 99],
    [0, 99],
  ].map(([x, y]) => ({ x, y }));
  button('corner', { x: 600, hitShape: polygonShape(corners) });
  button('row', { y: 99.5, height: 5000 }, node('list', { y: 400, clipsChildren: true }));
  button('far', { x: 799.5, y: 599.5, width: 1e6, height: 1e6 });
  const names = ['needle', 'ring', 'corner', 'row', 'far'];
  for (const name of names) player.tap(name);
  assert.equal(log, names);
});

test('it finds the strip that shows of a covered node, and names the cover when none does', () => {
  const { game, player, log, button } = stage();
  button('under', { width: 700 });
  button('left', { width: 699.5 });
  player.click('under');
  assert.equal(log, ['under']);
  game.scene('hud').button('right', { x: 600, width: 200 });
  for (const verb of ['tap', 'click', 'hover'])
    assert.throws(
      () => player[verb]('under'),
      /"under" cannot be reached: it is covered by SceneNode "left", and covered by SceneNode "right" in DispatcherLayer "hud"/,
    );
  assert.equal(log, ['under']);
});

test("a label stands for its button, and a panel's own area goes before its children's", () => {
  const { player, log, button, node } = stage();
  const panel = button('panel');
  node(
    'label',
    { width: 10, height: 10 },
    button('ok', { x: 10, y: 10, width: 80, height: 80 }, panel, {
      onPointerDown: (event) => event.stopPropagation(),
    }),
  );
  node('sparkle');
  player.tap('label');
  player.tap('panel');
  assert.equal(log, ['ok', 'panel']);
});

test('it steers round a plain touch listener, and names one that takes the tap all the same', () => {
  const { game, player, log, node, listen } = stage();
  const [under, over] = [node('under'), node('over', { x: 20 })];
  for (const each of [under, over]) listen(swallower(each, log), each);
  player.tap('under');
  assert.equal(game.heard(), ['under']);
  over.x = 0;
  assert.throws(() => player.tap('under'), /EventListenerTouchOneByOne on SceneNode "over" took the input first/);
  over.x = 500;
  const greedy = listen(swallower(over, log, true), -5);
  assert.throws(() => player.tap('under'), /at fixed priority -5 took/);
  assert.equal([log, game.app.input.touches], [[], []]);
  greedy.swallowTouches = false;
  player.tap('under');
  assert.equal(log, ['over', 'under']);
});

test('it names a layer that blocks or consumes, and taps where a predicate lets input through', () => {
  const { game, player, log, button } = stage();
  button('play');
  const { layer } = game.scene('pause', { blocks: EventCategory.Input });
  assert.throws(() => player.tap('play'), /blocked by DispatcherLayer "pause"/);
  assert.throws(() => player.scroll('play', 10), /blocked by/);
  layer.blocksWhen = (event) => (event.touches?.[0] ?? event).x < 80;
  player.tap('play');
  assert.equal(log, ['play']);
  game.app.pushOverlay(game.spy('console', /touch/, (event) => event.stopPropagation()));
  assert.throws(() => player.click('play'), /Layer "console" took the input first/);
  assert.not(game.app.input.isMouseButtonPressed('left'));
});

test('a node that has no listener for the input is left to whoever else listens', () => {
  const { game, player, log, node, listen, button } = stage();
  const tile = node('tile', { x: 200 });
  listen(swallower(tile, log), tile);
  listen(new EventListenerMouse({ onMouseScroll: (event) => [log.push('zoom'), event.stopPropagation()] }), -1);
  player.scroll('tile', 10);
  button('ground');
  game.scene('hud').node('caption');
  player.tap('caption');
  assert.equal(log, ['zoom', 'ground']);
});

test('a tap fails if the layer does not pass it on', () => {
  const { player, button, layer } = stage();
  button('play');
  layer.onEvent = () => undefined;
  assert.throws(() => player.tap('play'), /did not get to its dispatcher/);
});

const FAULTS = {
  'it is hidden': ({ target }) => (target.visible = false),
  'its ancestor SceneNode "menu" is hidden': ({ menu }) => (menu.visible = false),
  'it is paused': ({ dispatcher, menu }) => dispatcher.pauseEventListenersForTarget(menu, true),
  'it is not in a running scene': ({ menu }) => menu.removeFromParent(),
  'it is disposed': ({ target }) => target.dispose(),
  'no layer of the application has its scene': ({ game, layer }) => game.app.popLayer(layer),
  'its dispatcher is disabled': ({ dispatcher }) => (dispatcher.enabled = false),
  'the listeners of the node are disabled': ({ listener }) => (listener.enabled = false),
  'it has no area': ({ target }) => (target.width = 0),
  'it is outside the window': ({ target }) => (target.x = -100),
  'it is clipped by SceneNode "menu"': ({ target, menu }) => (menu.clipsChildren = !!(target.x = 200)),
};
for (const [reason, spoil] of Object.entries(FAULTS)) {
  test(`a tap fails and says that ${reason}`, () => {
    const parts = stage();
    const menu = parts.node('menu');
    const target = parts.node('target', {}, menu);
    const listener = parts.listen(swallower(target, parts.log), target);
    spoil({ ...parts, menu, target, listener });
    assert.throws(() => parts.player.tap(target), RegExp(`"target" cannot be reached: ${reason}`));
  });
}

test('a name must belong to one node that shows', () => {
  const { player, log, button } = stage();
  button('ok', { visible: false });
  const shown = button('ok');
  player.tap('ok');
  assert.equal([log, player.find('ok') === shown], [['ok'], true]);
  assert.throws(() => player.tap('OK'), /named "OK".*names there: ok\./);
  button('ok', { x: 200 });
  assert.throws(() => player.tap('ok'), /3 nodes are named "ok"/);
  assert.throws(() => player.tap(new SceneNode()), /not in a running scene/);
});

test('on random scenes a tap clicks its node, or no pixel of the node shows', () => {
  const box = fc.record({
    x: fc.integer({ min: -20, max: 40 }),
    y: fc.integer({ min: -20, max: 40 }),
    width: fc.integer({ min: 5, max: 80 }),
    height: fc.integer({ min: 5, max: 80 }),
    rotation: fc.constantFrom(0, 0, 0.4, 2),
  });
  let refused = 0;
  fc.assert(
    fc.property(fc.array(box, { minLength: 2, maxLength: 6 }), (boxes) => {
      const { game, player, button, dispatcher } = stage();
      const [target] = boxes.map((each, index) => button(`node${index}`, each));
      try {
        player.tap(target);
      } catch (error) {
        assert.match(error.message, /covered by|outside the window/);
        refused++;
        for (let x = 0.5; x < 130; x += 2)
          for (let y = 0.5; y < 160; y += 2) assert.is.not(nodesAt(dispatcher, { x, y })[0], target);
        return;
      }
      assert.equal(game.log, ['node0']);
    }),
    { seed: 6, numRuns: 60 },
  );
  assert.ok(refused > 0 && refused < 30);
});

test('a name means the node that is not beneath a modal, and otherwise the one that is', () => {
  const { game, player, log, button } = stage();
  const beneath = button('close');
  const only = button('play', { x: 200 });
  const menu = game.scene('menu', { blocks: EventCategory.Input });
  const above = menu.button('close');
  assert.ok(player.find('close') === above && player.find('play') === only);
  player.tap('close');
  assert.equal(log, ['close']);
  menu.layer.blocks = 0;
  assert.throws(() => player.find('close'), /2 nodes are named "close"/);
  game.app.popLayer(menu.layer);
  assert.is(player.find('close'), beneath);
});

test("a tap on a label fails if its button's listeners cannot hear", () => {
  const { player, dispatcher, node, listen } = stage();
  const play = node('play');
  const listener = listen(swallower(play, []), play);
  node('label', {}, play);
  listener.enabled = false;
  assert.throws(() => player.tap('label'), /the listeners of its ancestor SceneNode "play" are disabled/);
  dispatcher.pauseEventListenersForTarget(play);
  assert.throws(() => player.tap('label'), /its ancestor SceneNode "play" is paused/);
});

test('an unknown name lists at most thirty others', () => {
  const { player, node } = stage();
  assert.throws(() => player.find('play'), /names there: none\./);
  for (let index = 0; index < 40; index++) node(`tile${index}`);
  assert.throws(() => player.find('play'), /tile29, …/);
});

test('a button in a disabled dispatcher above is not in the way', () => {
  const { game, player, log, button } = stage();
  button('play');
  const hud = game.scene('hud');
  hud.button('map');
  hud.dispatcher.enabled = false;
  player.tap('play');
  assert.equal(log, ['play']);
});

test('a swallowing listener in a layer above is named with its layer', () => {
  const { game, player, log, button } = stage();
  const play = button('play');
  const hud = game.scene('hud');
  const veil = hud.node('veil', { x: 500 });
  hud.listen(swallower(veil, log, true), veil);
  assert.throws(() => player.tap(play), /on SceneNode "veil" in DispatcherLayer "hud" took the input first/);
});

test("a child that lies beneath its button is reached through the button's listener", () => {
  const { player, log, button, node } = stage();
  player.tap(node('backdrop', { localZOrder: -1 }, button('play')));
  assert.equal(log, ['play']);
});

test('a window with no application can be tapped on a node, but has no names to find', () => {
  const ui = new UI();
  const window = new HeadlessWindow();
  window.setEventCallback((event) => ui.dispatcher.dispatchEvent(event));
  const player = new Driver(window);
  player.tap(ui.button('play', [0, 0, 100, 100], 'click'));
  assert.is(ui.heard(), 'play:click');
  assert.throws(() => player.find('play'), /The names there: none/);
});

test.run();
