import { EventCategory, EventTouch, TouchPoint } from 'praline-events';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { at, follow, Game, POINTERS, rounded } from '../pointer/game.js';

const BOX = [100, 100, 100, 100];
const SCREEN = [0, 0, 800, 600];
const CAMERA_CHANGES = { x: -70, scaleX: 1.7, rotation: 0.4 };

for (const [kind, pointerOf] of Object.entries(POINTERS)) {
  test(`a node stays under a resting ${kind} when a far ancestor moves, zooms or turns, whenever it applies its deltas`, () => {
    for (const inUpdate of [false, true]) {
      const game = new Game();
      const camera = game.box('camera', [0, 0, 0, 0]);
      const pending = at(0, 0);
      const card = game.box('card', BOX, game.box('hand', [0, 0, 0, 0], camera));
      game.listen(card, [], { onDrag: follow(inUpdate ? pending : card) });
      game.world.onUpdate = () => {
        follow(card)({ deltaX: pending.x, deltaY: pending.y });
        pending.x = pending.y = 0;
      };
      const pointer = pointerOf(game.player);
      pointer.down(at(150, 150));
      camera.y = 3;
      pointer.move(at(190, 170));
      game.player.step(2);
      for (const [key, value] of Object.entries(CAMERA_CHANGES)) {
        assert.equal(rounded(card.convertToWorldSpace(at(50, 50))), [190, 170]);
        camera[key] = value;
        game.player.step();
      }
      assert.equal(rounded(card.convertToWorldSpace(at(50, 50))), [190, 170]);
    }
  });

  test(`a window that a ${kind} drags by its title bar does not feed back, and stays put when the camera moves`, () => {
    const game = new Game();
    const camera = game.box('camera', [0, 0, 0, 0]);
    const panel = game.box('panel', BOX, camera);
    const bar = game.add('bar', [0, 0, 100, 20], [], { onDrag: follow(panel) }, game.box('frame', [0, 0, 0, 0], panel));
    const pointer = pointerOf(game.player);
    pointer.down(at(110, 110));
    for (const x of [130, 170, 250]) {
      pointer.move(at(x, 110));
      camera.x -= 15;
      game.player.step(3);
      assert.equal(rounded(bar.convertToWorldSpace(at(10, 10))), [x, 110]);
    }
  });

  test(`a ${kind} does not click what a node in the same or a higher layer has covered meanwhile`, () => {
    for (const inOverlay of [false, true]) {
      const game = new Game();
      game.add('button', BOX, ['onPointerUp', 'onClick']);
      const pointer = pointerOf(game.player);
      pointer.down(at(150, 150));
      game.add('veil', SCREEN, ['onClick'], {}, inOverlay ? game.addLayer().dispatcher.scene : game.root);
      pointer.up();
      assert.equal(game.heard(), ['button onPointerUp']);
    }
  });

  test(`a node that slides from under a still ${kind} clicks, and one that the ${kind} slides off does not`, () => {
    const game = new Game();
    const button = game.add('button', BOX, ['onClick']);
    const pointer = pointerOf(game.player);
    pointer.down(at(101, 150));
    pointer.move(at(98, 150));
    pointer.up();
    assert.equal(game.heard(), []);
    pointer.down(at(101, 150));
    button.x = 300;
    pointer.up();
    assert.equal(game.heard(), ['button onClick']);
  });
}

test('a corner handle that moves both itself and its panel gets only the movement of the pointer', () => {
  const game = new Game();
  const panel = game.box('panel', BOX);
  const onDrag = ({ deltaX, deltaY }) => ((panel.x += deltaX), (handle.y += deltaY));
  const handle = game.add('handle', [0, 90, 10, 10], [], { onDrag }, panel);
  game.player.drag(at(105, 195), at(55, 245), { seconds: 0.2 });
  assert.equal(rounded(at(panel.x, handle.y)), [50, 140]);
});

test('a run of clicks is broken by another button, another kind of pointer, a second finger or a press in another layer', () => {
  const between = {
    nothing: () => undefined,
    button: (player) => player.click(at(150, 150), 'right'),
    elsewhere: (player) => player.tap(at(500, 500)),
    layer: (player) => player.tap('hud'),
    finger: (player) => player.touchDown(at(500, 500), 7),
  };
  const counts = Object.values(between).map((interrupt) => {
    const game = new Game();
    game.add('button', BOX, ['onClick']);
    game.add('hud', [0, 0, 50, 50], ['onClick'], {}, game.addLayer().dispatcher.scene);
    game.player.tap('button');
    interrupt(game.player);
    game.player.tap('button');
    return game.last['button onClick'].clickCount;
  });
  assert.equal(counts, [2, 1, 1, 1, 1]);
  const game = new Game();
  game.add('button', BOX, ['onClick']);
  game.player.tap('button');
  game.player.click('button');
  assert.is(game.last['button onClick'].clickCount, 1);
});

test('no pinch clicks, however small, though two taps on two buttons of a board that pinches do', () => {
  const game = new Game();
  const board = game.add('board', SCREEN, ['onClick'], { onPinch: () => undefined });
  for (const to of [100, 103, 200]) game.player.pinch(at(400, 400), { from: 100, to });
  assert.equal(game.heard(), []);
  for (const [finger, name] of ['a', 'b'].entries()) {
    const onClick = (event) => event.stopPropagation();
    game.player.touchDown(game.add(name, [finger * 100, 0, 50, 50], ['onClick'], { onClick }, board), finger);
  }
  for (const finger of [0, 1]) game.player.touchUp(finger);
  assert.equal(game.heard(), ['a onClick', 'b onClick']);
});

test('a spare finger neither moves a pinch, drags nor clicks, and takes over with no jump', () => {
  const game = new Game();
  let zoom = 1;
  const board = game.add('board', SCREEN, [], { onPinch: (event) => (zoom *= event.deltaScale) });
  game.add('piece', [500, 0, 100, 100], ['onClick', 'onDragStart'], {}, board);
  const { player } = game;
  player.touchDown(at(100, 50), 0);
  player.touchDown(at(200, 50), 1);
  player.touchMove(at(300, 50), 1);
  player.touchDown(at(550, 50), 2);
  player.touchMove(at(500, 50), 2);
  player.touchUp(0);
  assert.is(zoom, 2);
  player.touchMove(at(600, 50), 2);
  for (const finger of [2, 1]) player.touchUp(finger);
  assert.equal([zoom, game.heard()], [3, []]);
});

test('a trackpad pinch goes to the innermost pinch and ends once, and Control with a wheel stays a wheel', () => {
  const game = new Game();
  const board = game.add('board', SCREEN, ['onPinchStart', 'onPinchEnd']);
  game.add('list', BOX, ['onWheel'], {}, board);
  game.player.trackpadPinch('list', 2);
  assert.equal(game.heard(), ['board onPinchStart', 'board onPinchEnd']);
  assert.equal(game.last['board onPinchEnd'].scale.toFixed(6), '2.000000');
  game.player.keyDown('ControlRight');
  game.player.scroll('list', 10);
  assert.equal(game.heard(), ['list onWheel']);
});

test('a paused or inert node covers every button and the wheel, and a wheel that nobody hears lets the page scroll', () => {
  const silencers = [
    (node, layer) => layer.dispatcher.pauseEventListenersForTarget(node),
    (node) => (node.inert = true),
  ];
  for (const silence of silencers) {
    const game = new Game();
    game.add('board', SCREEN, ['onPointerDown', 'onWheel', 'onPointerEnter']);
    const overlay = game.addLayer();
    silence(game.add('veil', SCREEN, ['onPointerDown'], {}, overlay.dispatcher.scene), overlay);
    for (const button of ['left', 'middle', 'right']) game.player.click(at(9, 9), button);
    let wheel;
    overlay.dispatcher.observe({ eventStarted: (event) => (wheel = event) });
    game.player.scroll(at(9, 9), 10);
    assert.equal([game.heard(), wheel.type, wheel.handled], [[], 'mouseScrolled', false]);
  }
});

test('a release that the player did not make cancels a drag and clicks nothing', () => {
  const game = new Game();
  game.add('card', BOX, ['onDragEnd', 'onClick']);
  game.player.touchDown(at(150, 150));
  game.player.touchMove(at(180, 150));
  game.app.window.send(new EventTouch('touchEnded', [new TouchPoint(0, 180, 150)], { synthetic: true }));
  assert.equal([game.heard(), game.last['card onDragEnd'].cancelled], [['card onDragEnd'], true]);
});

test('nothing clicks once a release has disabled the dispatcher or opened a modal', () => {
  const ends = [
    (game) => (game.world.dispatcher.enabled = false),
    (game) => game.addLayer({ blocks: EventCategory.Input }),
  ];
  for (const end of ends) {
    const game = new Game();
    game.add('button', BOX, ['onPointerUp', 'onClick'], { onPointerUp: () => void end(game) });
    game.player.click('button');
    assert.equal(game.heard(), ['button onPointerUp']);
  }
});

test('a drag of any button keeps its cursor, also over a higher layer', () => {
  for (const button of ['left', 'right']) {
    const game = new Game();
    game.add('edge', BOX, ['onDrag'], { cursor: 'ew-resize', buttons: [button] });
    game.add('menu', [400, 100, 100, 100], [], { cursor: 'pointer' }, game.addLayer().dispatcher.scene);
    const cursorAt = (x) => (game.player.hover(at(x, 150)), game.player.step(), game.app.window.cursor);
    game.player.mouseDown(at(150, 150), button);
    assert.equal([300, 450].map(cursorAt), ['ew-resize', 'ew-resize']);
    game.player.mouseUp(button);
    assert.is(cursorAt(451), 'pointer');
  }
});

test('under pointer lock a drag of any button goes on by the movement, and no node is hovered, pressed or scrolled', async () => {
  for (const button of ['left', 'right']) {
    const game = new Game();
    const total = at(0, 0);
    const heard = ['onPointerDown', 'onPointerLeave', 'onWheel'];
    game.add('knob', BOX, heard, { onDrag: follow(total), buttons: [button] });
    game.player.mouseDown(at(150, 150), button);
    await game.app.window.setPointerLock(true);
    for (let move = 0; move < 3; move++) game.player.moveMouseBy(400, -10);
    game.player.mouseUp(button);
    assert.equal(rounded(total), [1200, -30]);
    game.player.click(at(150, 150), button);
    game.player.scroll(at(150, 150), 10);
    assert.equal(game.heard(), ['knob onPointerDown', 'knob onPointerLeave']);
  }
});

test.run();
