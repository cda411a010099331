import { EventListenerPointer } from 'praline-events';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { at, follow, Game, POINTERS, rounded } from '../pointer/game.js';

const BOX = [100, 100, 100, 100];
const SCREEN = [0, 0, 800, 600];
const MIDDLE = at(150, 150);

test('a dragged node is drawn under its pointer in the very frame whose update moved the camera', () => {
  for (const pointerOf of Object.values(POINTERS)) {
    const game = new Game();
    const pointer = pointerOf(game.player);
    const camera = game.box('camera', [0, 0, 0, 0]);
    const card = game.box('card', BOX, camera);
    game.listen(card, [], { onDrag: follow(card) });
    pointer.down(MIDDLE);
    pointer.move(at(180, 150));
    const drawn = [];
    game.world.onUpdate = () => Object.assign(camera, { x: camera.x - 10, rotation: camera.rotation + 0.1 });
    game.world.onRender = () => drawn.push(rounded(card.convertToWorldSpace(at(50, 50))));
    game.player.step(3);
    assert.equal(drawn, Array(3).fill([180, 150]));
  }
});

test('a hold lifts a row from a child that drags too, and a quick move is the child’s', () => {
  const game = new Game();
  const row = game.add('row', SCREEN, ['onDragStart'], { dragAfter: 0.3 });
  game.add('slider', BOX, ['onDragStart', 'onClick'], {}, row);
  game.player.drag(MIDDLE, at(300, 150), { hold: 0.4 });
  game.player.drag(MIDDLE, at(300, 150), { hold: 0.2 });
  assert.equal(game.heard(), ['row onDragStart', 'slider onDragStart']);
});

test('a hold lifts no node that was hidden or covered meanwhile', () => {
  for (const spoil of [(row) => (row.visible = false), (_, game) => game.add('veil', SCREEN, ['onClick'])]) {
    const game = new Game();
    const row = game.add('row', BOX, ['onDragStart', 'onPointerUp'], { dragAfter: 0.3 });
    game.player.touchDown(MIDDLE);
    spoil(row, game);
    game.player.wait(1);
    game.player.touchUp();
    assert.equal(game.heard(), ['row onPointerUp']);
  }
});

test('a click that waited for a second comes before the drag that follows it', () => {
  const game = new Game();
  game.add('card', BOX, ['onClick', 'onDoubleClick', 'onDragStart']);
  game.player.tap(MIDDLE);
  game.player.drag(MIDDLE, at(300, 300));
  assert.equal(game.heard(), ['card onClick', 'card onDragStart']);
});

test('an overlay that lets presses through clicks for a tap, but not for a drag or a pinch beneath it', () => {
  const game = new Game();
  const { player } = game;
  game.add('map', SCREEN, ['onDragEnd', 'onPinchEnd']);
  game.add('overlay', SCREEN, ['onClick'], { passThrough: true }, game.addLayer().dispatcher.scene);
  player.drag(MIDDLE, at(300, 300));
  player.touchDown(MIDDLE, 0);
  player.touchDown(at(200, 150), 1);
  player.touchMove(at(300, 150), 1);
  player.touchUp(1);
  player.touchUp(0);
  player.tap(MIDDLE);
  assert.equal(game.heard(), ['map onDragEnd', 'map onPinchEnd', 'overlay onClick']);
});

test('a frozen listener drags, and can cancel its drag', () => {
  const game = new Game();
  const ends = [];
  const listener = new EventListenerPointer({ onDragEnd: ({ cancelled }) => ends.push(cancelled) });
  game.box('card', BOX).addListener(Object.freeze(listener));
  game.player.drag(MIDDLE, at(300, 300));
  game.player.touchDown(MIDDLE);
  game.player.touchMove(at(300, 300));
  listener.cancelDrag();
  assert.equal(ends, [false, true]);
});

test.run();
