import { Recorder, replay } from 'praline-events/testing';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { at, follow, Game } from '../pointer/game.js';

const BOX = [100, 100, 100, 100];

test('a verb fails if an ancestor that captures stops its press or its wheel', () => {
  const game = new Game();
  const stop = (event) => event.stopPropagation();
  const options = { capture: true, onPointerDown: stop, onWheel: stop };
  const gate = game.add('gate', [0, 0, 800, 600], ['onPointerDown', 'onWheel'], options);
  game.add('button', BOX, ['onClick'], {}, gate);
  for (const verb of ['tap', 'click', 'scroll'])
    assert.throws(() => game.player[verb]('button', ...(verb === 'scroll' ? [10] : [])), /"gate" took the input first/);
  game.player.tap('gate');
  assert.equal(game.app.input.touches, []);
});

test('a verb says when its type of pointer is left out, or the pointer is locked', async () => {
  const game = new Game();
  game.add('paper', BOX, ['onClick'], { pointerTypes: ['pen', 'mouse'] });
  game.player.pen.tap('paper');
  assert.throws(() => game.player.tap('paper'), /leave "touch" out of their pointerTypes/);
  await game.app.window.setPointerLock(true);
  assert.throws(() => game.player.click('paper'), /the pointer is locked/);
  assert.equal(game.heard(), ['paper onClick']);
});

test('a drag ends on a part of a drop target that shows', () => {
  const game = new Game();
  game.add('slot', [300, 100, 100, 100], ['onDrop']);
  game.add('badge', [320, 120, 60, 60], ['onClick']);
  const card = game.box('card', BOX);
  game.listen(card, [], { onDrag: follow(card) });
  game.player.drag('card', 'slot');
  assert.equal(game.heard(), ['slot onDrop']);
});

test('a drag can hold before it moves', () => {
  const game = new Game();
  game.add('row', BOX, ['onDragEnd'], { dragAfter: 0.3 });
  game.player.drag('row', at(400, 400), { hold: 0.2 });
  assert.equal(game.heard(), []);
  game.player.drag('row', at(400, 400), { hold: 0.3 });
  assert.equal(game.heard(), ['row onDragEnd']);
});

test('a node in a proxy is refused as a target', () => {
  const game = new Game();
  assert.throws(() => game.player.tap(new Proxy(game.add('a', BOX, ['onClick']), {})), /wrapped in a proxy/);
});

test('a replay leaves pointer lock where the player did', async () => {
  const [live, again] = [new Game(), new Game()];
  const recorder = new Recorder(live.app);
  for (const game of [live, again]) {
    game.add('play', BOX, ['onClick'], { onClick: () => game.app.window.setPointerLock(true) });
    game.add('quit', [300, 100, 100, 100], ['onPointerEnter', 'onPointerLeave']);
  }
  live.player.click('play');
  live.player.moveMouseBy(5, 5);
  await live.app.window.setPointerLock(false); // As the browser does at Escape.
  live.player.hover('quit');
  live.player.step(2);
  await replay(again.app, recorder.save());
  assert.equal([again.heard(), again.app.window.isPointerLocked], [['play onClick', 'quit onPointerEnter'], false]);
});

test.run();
