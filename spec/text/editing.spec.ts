import fc from 'fast-check';
import { EventListenerKeyboard } from 'praline-events';
import { Inspector } from 'praline-events/inspector';
import { HeadlessWindow, logEvents, Recorder, replay } from 'praline-events/testing';
import { test as once } from 'uvu';
import * as assert from 'uvu/assert';
import { Game, happyDomWindow, jsdomWindow, onBothWindows } from '../testing/games.js';

const test = onBothWindows('Edited text');

/** A game with a field. `shown()` is what it would draw: the value, with the selection in brackets or the caret as a bar. */
function withField(window, options?, callbacks = {}) {
  const game = new Game(window);
  const changes = [];
  const onKeyTyped = (event) => game.log.push(event.text);
  game
    .scene()
    .listen(new EventListenerKeyboard({ onTextChanged: (event) => changes.push(event), onKeyTyped, ...callbacks }));
  if (options) window.startTextEntry(options);
  function shown() {
    const { value, selectionStart: start, selectionEnd: end } = changes.at(-1);
    return `${value.slice(0, start)}${start === end ? '|' : `[${value.slice(start, end)}]`}${value.slice(end)}`;
  }
  return { game, window, player: game.player, changes, shown };
}

test('typing replaces the selection that the entry began with, and is also heard as keyTyped', (create) => {
  const { game, player, shown } = withField(create(), { value: 'Al Bo', selectionStart: 0, selectionEnd: 2 });
  player.type('Cy');
  assert.equal([shown(), game.heard()], ['Cy| Bo', ['C', 'y']]);
});

test('caret keys move and select by whole characters, words and lines', (create) => {
  const { player, shown, changes } = withField(create(), { value: 'one two\na👩‍🚀', multiline: true });
  for (const [keys, expected] of [
    ['ShiftLeft ArrowLeft', 'one two\na[👩‍🚀]'],
    ['ArrowLeft', 'one two\na|👩‍🚀'],
    ['ArrowUp', 'o|ne two\na👩‍🚀'],
    ['ControlLeft ShiftLeft ArrowRight', 'o[ne] two\na👩‍🚀'],
    ['End', 'one two|\na👩‍🚀'],
    ['ControlLeft Backspace', 'one |\na👩‍🚀'],
    ['ArrowDown', 'one \na|👩‍🚀'],
    ['Delete', 'one \na|'],
    ['Enter', 'one \na\n|'],
    ['ControlLeft ShiftLeft Home', '[one \na\n]'],
  ]) {
    player.press(...keys.split(' '));
    assert.is(shown(), expected, keys);
  }
  assert.is(changes.at(-1).selectionDirection, 'backward');
});

test('select-all, cut, paste, undo and redo work', (create) => {
  const { player, shown } = withField(create(), { value: 'nut' });
  const seen = [...'AXVVZZY'].map((letter) => (player.press('ControlLeft', `Key${letter}`), shown()));
  assert.equal(seen, ['[nut]', '|', 'nut|', 'nutnut|', 'nut|', '|', 'nut|']);
});

test('a field of one line takes a paste up to its maximum length, with no line break and no half character', (create) => {
  const { game, player, shown, changes } = withField(create(), { value: 'a', maxLength: 5 });
  player.paste('b\nc😀');
  player.press('Enter');
  assert.equal([shown(), changes.length, game.heard()], ['ab c|', 1, ['b c']]);
});

test('a draft is part of the value, with its range, until it is committed', (create) => {
  const { game, player, changes } = withField(create(), { value: '()', selectionStart: 1 });
  player.compose(['k', 'かん'], '感');
  assert.equal(changes.map(String), [
    'textChanged "(k)" 2-2 draft 1-2',
    'textChanged "(かん)" 3-3 draft 1-3',
    'textChanged "(感)" 2-2',
  ]);
  assert.equal(game.heard(), ['感']);
});

test('the game sets the value and the selection without hearing of it, and editing goes on from there', (create) => {
  const { window, player, shown, changes } = withField(create(), { value: 'old' });
  window.setText({ value: 'new\nname' });
  assert.equal(changes, []);
  player.type('!');
  assert.is(shown(), 'new name!|');
  window.setText({ selectionStart: 3, selectionEnd: 99 });
  player.type('t');
  assert.is(shown(), 'newt|');
});

test('a key for which the game sets the text does nothing more, and a key that it only consumes still edits', (create) => {
  const window = create();
  const onKeyPressed = (event) => {
    event.stopPropagation();
    if (event.key === 'ArrowUp') window.setText({ value: 'history' });
  };
  const { player, shown } = withField(window, { value: '' }, { onKeyPressed });
  player.press('ArrowUp');
  player.type('s');
  assert.is(shown(), 'historys|');
});

test('moving only the caret point keeps the field, and another field starts with no history', (create) => {
  const { window, player, shown } = withField(create(), { value: '' });
  player.type('ab');
  window.startTextEntry({ x: 5, y: 5 });
  window.startTextEntry({ value: 'ab', caret: { x: 9, y: 9 } });
  player.press('ControlLeft', 'KeyZ');
  assert.is(shown(), 'a|');
  window.startTextEntry({ value: 'second' });
  player.press('ControlLeft', 'KeyZ');
  player.type('!');
  assert.is(shown(), 'second!|');
});

test('bad options are refused by name, and start nothing', (create) => {
  const { window, player } = withField(create());
  for (const [options, message] of [
    [{ pasword: true }, /"pasword".*password/],
    [{ x: 1, y: 2, password: true }, /"x".*caret/],
    [{ value: 1234 }, /value is of type number/],
    [{ maxLength: -1 }, /maxLength is -1/],
    [{ inputMode: 'number' }, /inputMode is "number".*numeric/],
    [{ caret: { x: 1 } }, /caret.y is missing/],
    [{ selectionStart: 3, selectionEnd: 1 }, /selectionStart is 3/],
    [{ password: true, multiline: true }, /one line/],
    [null, /startTextEntry is null/],
  ])
    assert.throws(() => window.startTextEntry(options), message);
  assert.not(window.isEnteringText);
  assert.throws(() => window.setText({ text: 'a' }), /"text".*value/);
  assert.throws(() => window.setText({ value: 'a' }), /startTextEntry/);
  assert.throws(() => player.paste('a'), /startTextEntry/);
});

test('a password reaches the game, but no log, trace, recording, announcement or clipboard', (create) => {
  const { game, window, player, changes } = withField(create());
  const log = logEvents(game.app);
  const inspector = new Inspector(game.app);
  const recorder = new Recorder(game.app, { keepText: true });
  window.startTextEntry({ password: true });
  player.type('Zq7');
  player.paste('ж');
  player.compose(['щ'], 'щ');
  player.press('ControlLeft', 'KeyA');
  player.press('ControlLeft', 'KeyC');
  window.announce('You typed Zq7жщ.');
  // A fast typist is still holding a key as the entry ends.
  player.press('End');
  player.keyDown('KeyJ');
  player.press('Enter');
  window.startTextEntry({ value: '' });
  player.keyUp('KeyJ');
  player.press('MetaLeft', 'KeyV');
  assert.is(changes.at(-1).value, 'Zq7жщj');
  const said = window.announcements?.[0] ?? window.canvas.ownerDocument.querySelector('[aria-live]').textContent;
  assert.is(said, 'You typed •••.');
  for (const text of [log.join(), JSON.stringify(inspector.traces), recorder.save()]) {
    assert.not.match(text, /Zq|"[Zq7j]"|[жщ]|Key[ZQJ]|Digit7|Shift/);
    assert.match(text, /textChanged[^]*Enter/);
  }
});

test('the last key of a password stays hidden if it repeats after the entry has ended', (create) => {
  const window = create();
  const { game, player } = withField(window, { password: true }, { onTextChanged: () => window.stopTextEntry() });
  const log = logEvents(game.app);
  player.keyDown('Digit7');
  player.keyDown('Digit7');
  player.keyUp('Digit7');
  assert.equal(log, ['textChanged (password)']);
  player.press('Digit7');
  assert.equal(game.heard(), ['7']);
});

once('a replay has the same selections, with placeholders unless the text was kept', async () => {
  for (const [keepText, expected] of [
    [false, '••\n[••]'],
    [true, 'ab\n[😀]'],
  ]) {
    const [live, again] = [0, 1].map(() => withField(new HeadlessWindow(), { multiline: true }));
    const recorder = new Recorder(live.game.app, { keepText });
    live.player.type('ab\n😀');
    live.player.press('ShiftLeft', 'ArrowLeft');
    await replay(again.game.app, recorder.save());
    assert.is(again.shown(), expected);
  }
});

once('any editing gives the same events on a headless window, under happy-dom and under jsdom', () => {
  const pick = (...values) => fc.constantFrom(...values);
  const keys = pick('ArrowLeft', 'ArrowRight', 'ArrowUp', 'Home', 'Backspace', 'Enter', 'KeyA', 'KeyX', 'KeyV', 'KeyZ');
  const step = fc.oneof(
    fc.tuple(pick('press'), keys),
    fc.tuple(pick('press'), pick('ShiftLeft', 'ControlLeft'), keys),
    fc.tuple(pick('type', 'paste'), pick('ab', 'é😀', 'c\nd')),
    fc.tuple(pick('compose'), fc.constant(['k', 'ka']), pick('', 'か')),
    fc.tuple(pick('setText'), pick({ value: 'set' }, { selectionStart: 1, selectionEnd: 2 })),
    fc.tuple(pick('startTextEntry'), pick({ value: 'x\ny', multiline: true }, { maxLength: 4 }, { password: true })),
  );
  function play(window, script) {
    const { game, player, changes } = withField(window, { value: 'start' });
    const log = logEvents(game.app);
    for (const [name, ...values] of script) (name in player ? player : window)[name](...values);
    game.app.close();
    return [log, changes.map(({ value, selectionDirection }) => value + selectionDirection)];
  }
  const property = fc.property(fc.array(step, { maxLength: 25, size: 'max' }), (script) => {
    const expected = play(new HeadlessWindow(), script);
    assert.equal(play(happyDomWindow(), script), expected);
    assert.equal(play(jsdomWindow(), script), expected);
  });
  fc.assert(property, { seed: 14, numRuns: 40, includeErrorInReport: true });
});

test.run();
once.run();
