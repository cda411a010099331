import {
  configureGestures,
  EventDispatcher,
  EventListenerKeyboard,
  EventListenerPointer,
  SceneNode,
} from 'praline-events';
import { EventListenerCustom, EventListenerTouchOneByOne } from 'praline-events';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { at, Game, POINTERS, rounded } from './game.js';

const BOX = [100, 100, 100, 100];
const SCREEN = [0, 0, 800, 600];
const stop = (event) => event.stopPropagation();
const velocityOf = ({ velocityX, velocityY }) => rounded(at(velocityX, velocityY));

test("a fling's velocity is in the units of its deltas, by finger, pen and mouse", () => {
  for (const options of [{}, { pen: true }, { button: 'left' }]) {
    const game = new Game();
    game.add('map', SCREEN, ['onDragEnd']);
    game.root.scaleX = 2;
    game.player.fling(at(100, 300), at(1000, -400), options);
    assert.equal(velocityOf(game.last['map onDragEnd']), [500, -400]);
  }
});

test('the velocity follows a late turn, and is 0 after a rest, a cancel or a drag that took no time', () => {
  const game = new Game();
  const { player } = game;
  game.add('map', SCREEN, ['onDragEnd']);
  const velocityAfter = (end) => {
    player.touchDown(at(300, 300));
    for (const x of [320, 340, 360, 380, 360, 340, 320, 300, 280]) {
      player.step();
      player.touchMove(at(x, 300));
    }
    end();
    return game.last['map onDragEnd'].velocityX;
  };
  assert.ok(velocityAfter(() => player.touchUp()) < -900);
  assert.is(
    velocityAfter(() => (player.wait(0.1), player.touchUp())),
    0,
  );
  assert.is(
    velocityAfter(() => player.touchCancel()),
    0,
  );
  player.drag(at(0, 0), at(300, 0));
  assert.is(game.last['map onDragEnd'].velocityX, 0);
});

function icon() {
  const game = new Game();
  game.add(
    'icon',
    BOX,
    ['onClick', 'onDoubleClick'],
    { onDrag: () => undefined },
    game.add('desk', SCREEN, ['onClick']),
  );
  return game;
}

test("a listener with onDoubleClick gets that or a late onClick, while its ancestor's clicks come at once", () => {
  const game = icon();
  game.player.doubleClick('icon');
  game.player.wait(1);
  assert.equal(game.heard(), ['desk onClick', 'icon onDoubleClick', 'desk onClick']);
  game.player.tap('icon');
  game.player.wait(0.4);
  assert.equal(game.heard(), ['desk onClick']);
  game.player.wait(0.2);
  assert.equal(game.heard(), ['icon onClick']);
});

test('a waiting click comes as soon as no second can follow, and not if its node has gone', () => {
  const afterOneTap = (action) => {
    const game = icon();
    game.player.tap('icon');
    action(game.player);
    game.player.step();
    return game.heard().filter((entry) => entry.startsWith('icon'));
  };
  assert.equal(
    afterOneTap((player) => player.touchDown(at(500, 500))),
    ['icon onClick'],
  );
  assert.equal(
    afterOneTap((player) => player.drag('icon', at(500, 500))),
    ['icon onClick'],
  );
  assert.equal(
    afterOneTap((player) => player.tap('icon', { seconds: 0.8 })),
    ['icon onDoubleClick'],
  );
  assert.equal(
    afterOneTap((player) => (player.find('icon').removeFromParent(), player.wait(1))),
    [],
  );
  assert.equal(
    afterOneTap((player) => (player.tap('icon'), player.tap('icon'), player.wait(1))),
    ['icon onDoubleClick', 'icon onClick'],
  );
});

for (const [kind, pointerOf] of Object.entries(POINTERS)) {
  test(`with dragAfter, a ${kind} that holds lifts the row, a quicker one scrolls the list, and a tap clicks`, () => {
    const game = new Game();
    const list = game.add('list', SCREEN, ['onDragStart']);
    game.add('row', BOX, ['onDragStart', 'onDragEnd', 'onClick'], { dragAfter: 0.3 }, list);
    const pointer = pointerOf(game.player);
    const play = (seconds, to) => {
      pointer.down(at(150, 150));
      game.player.wait(seconds);
      const early = game.heard();
      pointer.move(to);
      game.player.wait(to.y === 150 ? 0 : 1);
      pointer.up();
      return [early, game.heard()];
    };
    assert.equal(play(0.35, at(150, 300)), [['row onDragStart'], ['row onDragEnd']]);
    assert.equal(play(0.1, at(150, 170)), [[], ['list onDragStart']]);
    assert.equal(play(0.1, at(152, 150)), [[], ['row onClick']]);
  });

  test(`onPointerMove follows a ${kind} that was pressed on the node wherever it goes, once a move`, () => {
    const game = new Game();
    const desk = game.add('desk', SCREEN, ['onPointerMove']);
    game.add('a', BOX, ['onPointerMove'], {}, desk);
    game.add('b', [300, 100, 100, 100], ['onPointerMove'], {}, desk);
    const pointer = pointerOf(game.player);
    pointer.down(at(150, 150));
    game.heard();
    pointer.move(at(151, 150));
    assert.equal(game.heard(), ['a onPointerMove', 'desk onPointerMove']);
    pointer.move(at(350, 150));
    assert.equal(game.heard(), ['a onPointerMove', 'desk onPointerMove', 'b onPointerMove']);
    assert.is(game.last['a onPointerMove'].localX, 250);
  });

  test(`a passThrough node hears a ${kind} from its press to its click, and so does the button beneath in any layer`, () => {
    for (const inOverlay of [false, true]) {
      const game = new Game();
      const callbacks = ['onPointerDown', 'onPointerMove', 'onPointerUp', 'onClick'];
      const desk = game.add('desk', [0, 0, 0, 0], ['onClick']);
      game.add('button', BOX, callbacks, {}, desk);
      game.add('tip', BOX, callbacks, { passThrough: true }, inOverlay ? game.addLayer().dispatcher.scene : desk);
      game.player.hover(at(150, 150));
      assert.equal(game.heard(), ['tip onPointerMove', 'button onPointerMove']);
      const pointer = pointerOf(game.player);
      pointer.down(at(150, 150));
      pointer.move(at(151, 150));
      pointer.up();
      const heard = game.heard();
      for (const name of ['tip', 'button'])
        assert.equal(
          heard.filter((entry) => entry.startsWith(name)),
          callbacks.map((callback) => `${name} ${callback}`),
        );
      assert.is(heard.filter((entry) => entry === 'desk onClick').length, 1);
    }
  });
}

test('a touch listener between a passThrough node and a button keeps the finger from the button only', () => {
  const game = new Game();
  game.add('button', BOX, ['onClick']);
  game
    .box('curtain', SCREEN)
    .addListener(new EventListenerTouchOneByOne({ swallowTouches: true, onTouchBegan: () => true }));
  game.add('tip', BOX, ['onClick'], { passThrough: true });
  game.player.tap(at(150, 150));
  assert.equal(game.heard(), ['tip onClick']);
});

test('capturing listeners hear from the root down before the target, and can stop each event there', () => {
  const heardWith = (options) => {
    const game = new Game();
    const callbacks = ['onPointerDown', 'onClick'];
    const outer = game.add('outer', [0, 0, 0, 0], callbacks, { capture: true });
    const inner = game.add('inner', [0, 0, 0, 0], callbacks, { capture: true, ...options }, outer);
    game.add('button', BOX, callbacks, {}, inner);
    game.player.tap(at(150, 150));
    return game.heard().join(', ').replaceAll(' on', ' ');
  };
  const downs = 'outer PointerDown, inner PointerDown';
  assert.is(heardWith({}), `${downs}, button PointerDown, outer Click, inner Click, button Click`);
  assert.is(heardWith({ onClick: stop }), `${downs}, button PointerDown, outer Click, inner Click`);
  assert.is(heardWith({ onPointerDown: stop }), `${downs}, outer Click, inner Click`);
});

test('a listener for pens neither hears nor covers the others, and gets pressure and tilt', () => {
  const game = new Game();
  game.add('table', SCREEN, ['onPointerDown']);
  game.add('paper', BOX, ['onPointerDown', 'onPointerMove'], { pointerTypes: ['pen'] });
  game.player.tap(at(150, 150));
  game.player.click(at(150, 150));
  assert.equal(game.heard(), ['table onPointerDown', 'table onPointerDown']);
  const sample = ({ pointerType, pressure, tiltX, tiltY }) => [pointerType, pressure, tiltX, tiltY];
  game.player.pen.move('paper', { tiltX: 30 });
  assert.equal(sample(game.last['paper onPointerMove']), ['pen', 0, 30, 0]);
  game.player.pen.down('paper', { pressure: 0.25 });
  game.player.pen.move(at(160, 150), { pressure: 0.75, tiltY: -10 });
  assert.equal(sample(game.last['paper onPointerDown']), ['pen', 0.25, 30, 0]);
  assert.equal(sample(game.last['paper onPointerMove']), ['pen', 0.75, 30, -10]);
});

test("times and distances are set once for a game, and a dispatcher's own win", () => {
  const game = new Game();
  configureGestures(game.app, { slop: 30, longPressSeconds: 1, doubleClickSeconds: 2 });
  const later = game.addLayer().dispatcher;
  game.add('card', BOX, ['onClick', 'onDragStart', 'onLongPress'], {}, later.scene);
  game.player.drag(at(110, 150), at(135, 150));
  game.player.tap(at(110, 150), { seconds: 0.8 });
  assert.equal([game.heard(), game.last['card onClick'].clickCount], [['card onClick', 'card onClick'], 2]);
  configureGestures(later, { longPressSeconds: 0.2 });
  game.player.tap('card', { seconds: 0.3 });
  assert.equal(game.heard(), ['card onLongPress']);
});

test('a bad option is refused by name', () => {
  const bad = {
    dragAfter: -1,
    capture: 'yes',
    passThrough: 1,
    pointerTypes: ['finger'],
    accepts: true,
    recognizers: [1],
    passthrough: true,
  };
  for (const [name, value] of Object.entries(bad))
    assert.throws(() => new EventListenerPointer({ [name]: value }), RegExp(name));
  const { app, player, root } = new Game();
  assert.throws(() => configureGestures(app, { slop: NaN }), /slop is NaN/);
  assert.throws(() => configureGestures(app, { longPress: 1 }), /"longPress"/);
  assert.throws(() => configureGestures(root, {}), /EventDispatcher/);
  assert.throws(() => root.addListener({ onClick: stop }), /Pass a Listener/);
  assert.throws(() => root.addListener(new EventListenerPointer({ onClick: stop }), { onse: true }), /"onse"/);
  assert.throws(() => player.drag(at(0, 0), at(9, 9), { second: 1 }), /"second"/);
  assert.throws(() => player.pen.down(at(0, 0), { pressure: 2 }), /pressure is 2/);
});

test("a prefab's listeners keep their order, follow it from one dispatcher to another, and outlive the first", () => {
  const log = [];
  const prefab = new SceneNode();
  const [first, second] = [new EventDispatcher(), new EventDispatcher()];
  const hear = (name) => new EventListenerCustom('ping', () => log.push(name));
  const ping = () => (
    [first, second].forEach((each, index) => each.dispatchCustomEvent('ping', log.push(index))),
    log.splice(0)
  );
  prefab.addListener(hear('a'));
  first.addEventListenerWithSceneGraphPriority(hear('b'), prefab);
  prefab.addListener(hear('c'));
  for (const dispatcher of [first, second]) dispatcher.runScene(new SceneNode());
  assert.equal(ping(), [0, 1]);
  first.scene.addChild(prefab);
  assert.equal(ping(), [0, 'a', 'b', 'c', 1]);
  first.addCustomEventListener('ping', () => second.scene.addChild(prefab), { priority: -1, once: true });
  assert.equal(ping(), [0, 1, 'a', 'b', 'c']);
  second.dispose();
  first.scene.addChild(prefab);
  assert.equal(ping(), [0, 'a', 'c', 1]);
});

test('an inert panel silences descendants that come later, and releases what they held', () => {
  const game = new Game();
  const panel = game.box('panel', SCREEN);
  game.add('button', BOX, ['onPointerCancel', 'onClick'], {}, panel);
  game.player.touchDown('button');
  panel.inert = true;
  game.player.touchUp();
  game.box('late', BOX, panel).addListener(new EventListenerKeyboard({ onKeyPressed: () => game.log.push('key') }));
  game.player.press('KeyA');
  assert.equal(game.heard(), ['button onPointerCancel']);
  assert.throws(() => game.player.tap('button'), /its ancestor SceneNode "panel" is inert/);
  panel.inert = false;
  game.player.press('KeyA');
  assert.equal(game.heard(), ['key']);
});

test.run();
