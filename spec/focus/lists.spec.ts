import { EventListenerFocus } from 'praline-events';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { chooser } from '../support/ui.js';
import { Game } from './game.js';

// Each direction's key, its opposite, and the box that lies this far along it in a 100-pixel view.
const DIRECTIONS = [
  ['ArrowDown', 'ArrowUp', (along) => [0, along, 100, 40]],
  ['ArrowUp', 'ArrowDown', (along) => [0, 60 - along, 100, 40]],
  ['ArrowRight', 'ArrowLeft', (along) => [along, 0, 40, 100]],
  ['ArrowLeft', 'ArrowRight', (along) => [60 - along, 0, 40, 100]],
];

for (const [key, opposite, boxAt] of DIRECTIONS) {
  function listAndButton(gap) {
    const game = new Game();
    const panel = game.box('panel', [300, 250, 0, 0]);
    const content = game.list('list', [0, 0, 100, 100], panel);
    const rows = ['a', 'b', 'c', 'd'].map((name, index) => game.control(name, boxAt(60 * index), content));
    return { game, rows, content, button: game.control('button', boxAt(gap), panel) };
  }

  test(`${key} scrolls through a list, and leaves it only from its end`, () => {
    const { game, rows, content } = listAndButton(105);
    game.focus.focus(rows[0]);
    assert.is(game.walk(`${key} ${key} ${key} ${key} ${opposite}`), 'b c d button d');
    assert.equal([game.heard(), Math.abs(content.x + content.y)], [['scroll list', 'scroll list'], 120]);
  });

  test(`${opposite} enters a list at a row that shows`, () => {
    const { game, button } = listAndButton(240);
    game.focus.focus(button);
    assert.is(game.walk(opposite), 'b');
  });
}

test('shelves inside a scrolling page each scroll, the inner one first', () => {
  const game = new Game();
  const page = game.list('page', [0, 0, 200, 100]);
  const cards = [0, 1, 2].map((row) => {
    const shelf = game.list(`shelf ${row}`, [0, 100 * row, 200, 90], page);
    return [0, 1, 2, 3].map((column) => game.control(`${row}${column}`, [100 * column, 0, 90, 90], shelf));
  });
  game.focus.focus(cards[0][0]);
  assert.is(game.walk('ArrowRight ArrowRight ArrowDown ArrowUp'), '01 02 11 02');
  game.heard();
  game.focus.focus(cards[2][3]);
  assert.equal(game.heard(), ['scroll shelf 2', 'scroll page']);
  assert.equal({ ...cards[2][3].convertToWorldSpace({ x: 0, y: 0 }) }, { x: 110, y: 10 });
});

test("an ancestor is given the rectangle of an off-screen node in the ancestor's own space", () => {
  const game = new Game();
  const camera = game.box('camera', [100, 0, 0, 0], game.root, { scaleX: 2, scaleY: 2 });
  const onReveal = ({ target, rect, deltaX, deltaY }) => game.log.push([target.name, { ...rect }, deltaX, deltaY + 0]);
  camera.addListener(new EventListenerFocus({ onReveal }));
  const group = game.box('group', [10, 20, 0, 0], camera);
  game.control('near', [0, 0, 40, 40], group);
  game.control('far', [500, 0, 40, 40], group);
  assert.is(game.walk('Tab Tab'), 'near far');
  assert.equal(game.heard(), [['far', { x: 510, y: 20, width: 40, height: 40 }, -200, 0]]);
});

test('a press on a row that is half hidden does not scroll it from under the pointer', () => {
  const game = new Game();
  game.column('a b', game.list('list', [0, 0, 80, 70]));
  game.player.click('b');
  assert.equal([game.focused, game.heard()], ['b', ['click b']]);
});

test('among many controls, keys go where they do among a few', () => {
  for (let seed = 0; seed < 10; seed++) {
    const [few, many] = [0, 200].map((hidden) => {
      const game = new Game();
      const { between, pick } = chooser(seed);
      for (let index = 0; index < 50; index++)
        game.control(`c${index}`, [between(0, 2000), between(0, 2000), between(5, 200), between(5, 200)]);
      // Hidden controls change no answer, but make the search use the spatial index.
      for (let index = 0; index < hidden; index++) game.control('hidden', [0, 0, 9, 9]).visible = false;
      const keys = [...DIRECTIONS.map(([key]) => key), 'Tab', 'ShiftLeft+Tab'];
      return game.walk(Array.from({ length: 60 }, () => pick(keys)).join(' '));
    });
    assert.ok(new Set(few.split(' ')).size > 10);
    assert.is(many, few);
  }
});

test('a move of the focus among 10,000 controls looks at only a few listeners', () => {
  const game = new Game();
  const touched = new Set();
  class Counted extends EventListenerFocus {
    callbackFor(type) {
      touched.add(this);
      return super.callbackFor(type);
    }
  }
  for (let index = 0; index < 10_000; index++)
    game
      .box(`t${index}`, [(index % 100) * 8, Math.floor(index / 100) * 8, 6, 6])
      .addListener(new Counted({ label: 'Tile' }));
  touched.clear();
  assert.is(game.walk('Tab ArrowDown Tab'), 't0 t100 t101');
  assert.is(touched.size, 3);
});

test.run();
