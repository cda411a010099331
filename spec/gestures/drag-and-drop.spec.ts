import { EventCategory } from 'praline-events';
import { formatTrace, Inspector } from 'praline-events/inspector';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { at, follow, Game, POINTERS } from '../pointer/game.js';

const TARGET = ['onDragEnter', 'onDragLeave', 'onDrop'];
const OVER_SLOT = at(350, 50);

/** A card that follows its drag, drawn above a slot. */
function table(slotOptions?, slotParentOf = (game) => game.root) {
  const game = new Game();
  const slot = game.add('slot', [300, 0, 100, 100], TARGET, slotOptions, slotParentOf(game));
  const card = game.box('card', [0, 0, 100, 100]);
  game.add('face', [0, 0, 100, 100], [], { cursor: 'grab' }, card);
  const listener = game.listen(card, ['onDragEnd'], { onDrag: follow(card) });
  const lift = () => (game.player.touchDown(at(50, 50)), game.player.touchMove(OVER_SLOT));
  return { game, player: game.player, slot, card, listener, lift };
}

for (const [kind, pointerOf] of Object.entries(POINTERS)) {
  test(`a ${kind} drops a card on a slot that the card hides, in its own layer or a higher one`, () => {
    for (const parentOf of [undefined, (game) => game.addLayer().dispatcher.scene]) {
      const overs = [];
      const { game, slot, card } = table({ onDragOver: ({ localX }) => overs.push(localX) }, parentOf);
      const pointer = pointerOf(game.player);
      pointer.down(at(50, 50));
      for (const x of [200, 310, 320]) pointer.move(at(x, 50));
      game.player.step(3);
      pointer.up();
      assert.equal(game.heard(), ['slot onDragEnter', 'slot onDrop', 'card onDragEnd', 'slot onDragLeave']);
      assert.equal(overs, [10, 20]);
      assert.is(game.last['slot onDrop'].dragged, card);
      assert.is(game.last['slot onDrop'].target, slot);
      assert.is(game.last['card onDragEnd'].dropTarget, slot);
    }
  });
}

test('a drag from a higher layer drops on a lower one, unless its layer blocks input', () => {
  for (const [options, drops] of [
    [{}, true],
    [{ blocks: EventCategory.Input }, false],
  ]) {
    const game = new Game();
    game.add('ground', [0, 0, 800, 600], ['onDrop']);
    game.add('item', [0, 0, 50, 50], [], { onDrag: () => undefined }, game.addLayer(options).dispatcher.scene);
    game.player.drag('item', at(400, 300));
    assert.equal(game.heard(), drops ? ['ground onDrop'] : []);
  }
});

test('a drag that a target refuses is offered to its ancestors, and a node on top hides the targets beneath', () => {
  const { game, player, card } = table({ accepts: ({ dragged }) => dragged.name !== 'card' }, (it) =>
    it.add('bag', [300, 0, 200, 100], ['onDrop']),
  );
  game.player.find('slot').x = 0;
  player.drag(card, OVER_SLOT);
  assert.equal(game.heard(), ['bag onDrop', 'card onDragEnd']);
  game.add('lid', [400, 0, 100, 100], [], { cursor: 'default' });
  player.drag(at(320, 50), at(450, 50));
  assert.equal([game.heard(), game.last['card onDragEnd'].dropTarget], [['card onDragEnd'], null]);
});

test('a target that moves under a resting pointer is entered and left', () => {
  const { game, player, slot, lift } = table();
  slot.y = 300;
  lift();
  const after = (y) => ((slot.y = y), player.step(), game.heard());
  assert.equal([0, 0, 300].map(after), [['slot onDragEnter'], [], ['slot onDragLeave']]);
});

test('a target that is removed, hidden or paused mid-drag is left, and takes no drop', () => {
  const ways = [
    (slot) => slot.removeFromParent(),
    (slot) => slot.dispose(),
    (slot) => (slot.visible = false),
    (slot, game) => game.world.dispatcher.pauseEventListenersForTarget(slot),
  ];
  for (const takeAway of ways) {
    const { game, player, slot, lift } = table();
    lift();
    takeAway(slot, game);
    player.touchUp();
    assert.equal(game.heard(), ['slot onDragEnter', 'slot onDragLeave', 'card onDragEnd']);
  }
});

test('a drag that is cancelled from code, or whose node goes, ends once with no drop and no click', () => {
  for (const cancel of [({ listener }) => listener.cancelDrag(), ({ card }) => card.removeFromParent()]) {
    const made = table();
    const { game, player } = made;
    game.listen(made.card, ['onClick']);
    made.lift();
    cancel(made);
    player.touchMove(at(360, 90));
    player.touchUp();
    assert.equal(game.heard(), ['slot onDragEnter', 'card onDragEnd', 'slot onDragLeave']);
    const { cancelled, dropTarget } = game.last['card onDragEnd'];
    assert.equal([cancelled, dropTarget], [true, null]);
  }
});

test('a drop that disposes the card still ends its drag once', () => {
  const { game, player, card, slot } = table({ onDrop: ({ dragged }) => dragged.dispose() });
  player.drag(card, slot);
  assert.equal(game.heard(), ['slot onDragEnter', 'slot onDrop', 'card onDragEnd', 'slot onDragLeave']);
});

test('two fingers drop two cards on one slot', () => {
  const dropped = [];
  const { game, player, lift } = table({ onDrop: ({ dragged }) => dropped.push(dragged.name) });
  game.add('other', [0, 200, 100, 100], [], { onDrag: () => undefined });
  lift();
  player.touchDown('other', 1);
  player.touchMove(at(305, 5), 1);
  player.touchUp(1);
  player.touchUp(0);
  assert.equal(dropped, ['other', 'card']);
});

test('the inspector says which gesture won and why a drop was refused', () => {
  const { game, player, card, slot } = table({ accepts: () => false });
  const inspector = new Inspector(game.app);
  const decisionsOf = (to) => {
    inspector.clear();
    Object.assign(card, at(0, 0));
    player.drag(card, to);
    return inspector.traces.flatMap((trace) => trace.decisions);
  };
  assert.equal(decisionsOf(slot), [
    'drag of the pointer listener on "card" won the press, against click of the pointer listener on "face"',
    'no drop: accepts() said no for the pointer listener on "slot"',
  ]);
  assert.match(formatTrace(inspector.traces.at(-1)), 'accepts() said no');
  assert.is(decisionsOf(at(700, 500))[1], 'no drop: no node with a pointer listener is under the pointer');
  game.world.dispatcher.pauseEventListenersForTarget(slot);
  assert.is(decisionsOf(OVER_SLOT)[1], 'no drop: the pointer listener on "slot" is paused');
  game.world.dispatcher.resumeEventListenersForTarget(slot);
  game.add('lid', [300, 0, 100, 100], [], { cursor: 'default' });
  assert.match(decisionsOf(OVER_SLOT)[1], '"lid" is on top');
});

test.run();
