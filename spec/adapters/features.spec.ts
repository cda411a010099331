import {
  EventDispatcher,
  EventListenerFocus,
  EventListenerPointer,
  FocusManager,
  nodesAt,
  nodesIn,
  SceneNode,
} from 'praline-events';
import { formatTrace, Inspector } from 'praline-events/inspector';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { at, rounded } from '../pointer/game.js';
import { GAMES } from './mirrored-games.js';

const CLICK = ['onClick'];
const names = (nodes) => nodes.map(({ name }) => name);

/** A deep reactive wrapper, as Vue makes. */
function reactive(object, proxies = new WeakMap()) {
  if (typeof object !== 'object' || object === null) return object;
  if (!proxies.has(object)) {
    const get = (target, key, receiver) => reactive(Reflect.get(target, key, receiver), proxies);
    const proxy = new Proxy(object, { get });
    proxies.set(object, proxy).set(proxy, proxy);
  }
  return proxies.get(object);
}

for (const [renderer, Game] of Object.entries(GAMES)) {
  /** A game, and helpers that take the renderer's objects. */
  const spec = (title, body) =>
    test(`with ${renderer}, ${title}`, () => {
      const game = new Game();
      const node = (object) => game.mirror.nodeOf(object);
      const on = (object, callbacks, options?) => (game.listen(node(object), callbacks, options), object);
      const focusable = (object) => (node(object).addListener(new EventListenerFocus({ label: 'A tile' })), object);
      const tap = (x, y) => (game.player.tap(at(x, y)), game.heard());
      return body({ game, player: game.player, node, on, focusable, tap });
    });

  spec('a drop target beneath the dragged object takes the drop', ({ game, player, node, on }) => {
    const slot = on(game.tile('slot', [300, 0, 100, 100]), ['onDragEnter', 'onDrop', 'onDragLeave']);
    const card = game.tile('card', [0, 0, 50, 50]);
    on(card, ['onDragEnd'], { onDrag: (event) => game.follow(card, event) });
    player.drag(node(card), node(slot));
    assert.equal(game.heard(), ['slot onDragEnter', 'slot onDrop', 'card onDragEnd', 'slot onDragLeave']);
    assert.is(game.mirror.objectOf(game.last['slot onDrop'].dragged), card);
  });

  spec('a target that moves under a resting drag is entered', ({ game, player, on }) => {
    const slot = on(game.tile('slot', [300, 0, 100, 100]), ['onDragEnter']);
    on(game.tile('card', [0, 0, 50, 50]), [], { onDrag: () => undefined });
    player.touchDown(at(10, 10));
    player.touchMove(at(150, 10));
    slot.position.x = 100;
    player.step(2);
    assert.equal(game.heard(), ['slot onDragEnter']);
  });

  spec('a dragged object stays under the pointer while its parent pans and zooms', ({ game, player, on }) => {
    const table = game.group('table');
    const card = game.tile('card', [0, 0, 50, 50], table);
    on(card, [], { onDrag: (event) => game.follow(card, event) });
    player.touchDown(at(10, 10));
    player.touchMove(at(110, 110));
    table.position.x = 30;
    table.scale.x = table.scale.y = 2;
    player.step(2);
    assert.equal(rounded(card.position), [30, 45]);
  });

  spec('a capturing group hears first, and can stop the press', ({ game, on, tap }) => {
    let stops = false;
    const onPointerDown = (event) => stops && event.stopPropagation();
    const panel = on(game.group('panel'), ['onPointerDown'], { capture: true, onPointerDown });
    on(game.tile('button', [0, 0, 50, 50], panel), ['onPointerDown']);
    assert.equal(tap(10, 10), ['panel onPointerDown', 'button onPointerDown']);
    stops = true;
    assert.equal(tap(10, 10), ['panel onPointerDown']);
  });

  spec('a passThrough object or group hears without covering', ({ game, on, tap }) => {
    on(game.tile('button', [0, 0, 50, 50]), CLICK);
    game.tile('glow', [0, 0, 50, 50], on(game.group('overlay'), CLICK, { passThrough: true }));
    on(game.tile('tip', [0, 0, 50, 50]), CLICK, { passThrough: true });
    assert.equal(tap(10, 10), ['tip onClick', 'overlay onClick', 'button onClick']);
  });

  spec('an inert group silences its later children too, and they still cover', ({ game, node, on, tap }) => {
    on(game.tile('table', [0, 0, 99, 99]), CLICK);
    const panel = game.group('panel');
    node(panel).inert = true;
    on(game.tile('button', [0, 0, 50, 50], panel), CLICK);
    assert.equal(tap(10, 10), []);
    node(panel).inert = false;
    assert.equal(tap(10, 10), ['button onClick']);
  });

  spec('a prefab listens before it is in the scene', ({ game, on, tap }) => {
    const prefab = game.group('prefab');
    prefab.removeFromParent();
    on(game.tile('button', [0, 0, 50, 50], prefab), CLICK);
    assert.equal(tap(10, 10), []);
    game.put(prefab, game.group('shelf'));
    assert.equal(tap(10, 10), ['button onClick']);
  });

  spec('nodesAt, nodesIn and worldBounds follow the objects', ({ game, player, node }) => {
    const [first, second] = ['first', 'second'].map((name, index) => game.tile(name, [100 * index, 0, 50, 50]));
    const marquee = () => names(nodesIn(game.dispatcher, { x: 40, y: 10, width: 80, height: 10 }));
    [first, second].forEach(node);
    assert.equal(marquee(), ['second', 'first']);
    second.position.y = 200;
    first.visible = false;
    player.step();
    assert.equal([marquee(), names(nodesAt(game.dispatcher, at(110, 210)))], [[], ['second']]);
    assert.equal(Object.values(node(second).worldBounds).map(Math.round), [100, 200, 50, 50]);
  });

  for (const count of [3, 200]) {
    spec(`arrows find the nearest of ${count} objects where they are now`, ({ game, player, node, focusable }) => {
      const tiles = Array.from({ length: count }, (_, x) => focusable(game.tile(`tile ${x}`, [60 * x, 0, 20, 20])));
      const focus = FocusManager.of(game.dispatcher);
      const rightOfFirst = () => {
        focus.focus(node(tiles[0]));
        player.press('ArrowRight');
        return game.mirror.objectOf(focus.focused);
      };
      assert.ok(rightOfFirst() === tiles[1]);
      tiles.at(-1).position.x = 30;
      player.step();
      assert.ok(rightOfFirst() === tiles.at(-1));
    });
  }

  spec('Enter clicks the focused object, and a hidden one has no focus', ({ game, player, node, on, focusable }) => {
    const menu = game.group('menu');
    const button = focusable(on(game.tile('button', [0, 0, 50, 50], menu), CLICK));
    const focus = FocusManager.of(game.dispatcher);
    player.press('Tab');
    player.press('Enter');
    assert.equal([game.heard(), focus.focused === node(button)], [['button onClick'], true]);
    menu.visible = false;
    player.step(2);
    assert.is(focus.focused, null);
  });

  spec('keys carry an object to a drop target', ({ game, player, node, on, focusable }) => {
    on(game.tile('slot', [300, 0, 100, 100]), ['onDrop']);
    const card = focusable(game.tile('card', [0, 0, 50, 50]));
    on(card, [], { onDrag: (event) => game.follow(card, event) });
    FocusManager.of(game.dispatcher).focus(node(card));
    for (const key of ['Enter', 'ArrowRight', 'Enter']) player.press(key);
    assert.equal([game.heard(), rounded(card.position)], [['slot onDrop'], [325, 25]]);
  });

  spec('the inspector says why an object did not hear', ({ game, on, tap }) => {
    on(game.tile('far', [200, 0, 50, 50]), CLICK);
    on(game.tile('ghost', [0, 0, 50, 50]), CLICK).visible = false;
    for (const name of ['play', 'veil']) on(game.tile(name, [0, 0, 50, 50]), CLICK);
    const inspector = new Inspector(game.app);
    tap(10, 10);
    const trace = formatTrace(inspector.lastPress);
    for (const line of ['"play": covered by "veil"', '"ghost": hidden', '"far": outside']) assert.match(trace, line);
  });

  spec('the driver finds an object by name, round what covers it', ({ game, player, on }) => {
    on(game.tile('play', [0, 0, 100, 100]), CLICK);
    const veil = on(game.tile('veil', [20, 0, 100, 100]), CLICK);
    player.tap('play');
    assert.equal(game.heard(), ['play onClick']);
    veil.position.x = 0;
    player.step();
    assert.throws(() => player.tap('play'), /covered by \w+ "veil"/);
    veil.visible = false;
    player.step();
    assert.throws(() => player.tap('veil'), /hidden/);
  });

  spec("the game's own nodes hear, in the mirror's scene or in its place", ({ game, tap }) => {
    game.add('badge', [0, 0, 50, 50], CLICK, {}, game.dispatcher.scene);
    assert.equal(tap(10, 10), ['badge onClick']);
    game.dispatcher.runScene(new SceneNode());
    game.add('title', [0, 0, 50, 50], CLICK, {}, game.dispatcher.scene);
    assert.equal(tap(10, 10), ['title onClick']);
  });

  spec('creating and disposing twice, as strict mode does, leaves nothing behind', ({ game, on, tap }) => {
    const [card, spare] = ['card', 'spare'].map((name) => game.tile(name, [0, 0, 50, 50]));
    spare.removeFromParent();
    for (let round = 0; round < 2; round++) {
      for (const object of [card, spare]) on(object, CLICK);
      assert.equal(tap(10, 10), ['card onClick']);
      game.mirror.dispose();
      assert.equal([tap(10, 10), [game.scene, card, spare].map(game.watchersOf)], [[], [0, 0, 0]]);
      game.mirror = game.createMirror();
    }
  });

  spec('disposing the dispatcher disposes the mirror', ({ game, on }) => {
    const card = on(game.tile('card', [0, 0, 50, 50]), CLICK);
    game.dispatcher.dispose();
    assert.equal([game.mirror.isDisposed, game.watchersOf(card), game.watchersOf(game.scene)], [true, 0, 0]);
  });

  spec('a mirror can be disposed by its own listener', ({ game, on, tap }) => {
    on(game.tile('quit', [0, 0, 50, 50]), ['onPointerCancel'], { onPointerDown: () => game.mirror.dispose() });
    assert.equal([tap(10, 10), tap(10, 10)], [['quit onPointerCancel'], []]);
  });

  spec('an object in a proxy is refused, and the object itself still hears', ({ game, node, on, tap }) => {
    const card = game.tile('card', [0, 0, 50, 50]);
    for (const proxy of [reactive(card), new Proxy(card, {})]) assert.throws(() => node(proxy), /wrapped in a proxy/);
    const dispatcher = new EventDispatcher();
    assert.throws(() => game.createMirror(dispatcher, reactive(game.scene)).nodeOf(card), /wrapped in a proxy/);
    on(card, CLICK);
    assert.equal(tap(10, 10), ['card onClick']);
  });

  spec('a dispatcher from a second copy of the package is refused', async ({ game }) => {
    const copy = await import(`../../dist/dispatch/event-dispatcher.js?copy`);
    assert.throws(() => game.createMirror(new copy.EventDispatcher()), /second copy/);
  });

  spec('a listener that is given a signal goes with it', ({ game, node, tap }) => {
    const controller = new AbortController();
    const listener = new EventListenerPointer({ onClick: () => game.log.push('click') });
    node(game.tile('card', [0, 0, 50, 50])).addListener(listener, { signal: controller.signal });
    assert.equal(tap(10, 10), ['click']);
    controller.abort();
    assert.equal(tap(10, 10), []);
  });
}

test.run();
