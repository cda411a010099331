import * as assert from 'uvu/assert';
import { chord, heard, openGame } from '../canvas/game-page.js';
import { browserSuite, EVERY_BROWSER } from '../support/browser.js';

const test = browserSuite('Text that the browser edits', EVERY_BROWSER);

/** Every event is consumed, as under a modal. `after(keys)` presses them and gives the last change. */
async function openField(context, options, html = '<canvas></canvas>') {
  const page = await openGame(context, { html });
  await page.mouse.click(5, 5);
  await page.evaluate((options) => {
    consume = /./;
    win.startTextEntry(options);
  }, options);
  await heard(page);
  async function after(keys) {
    // WebKitGTK leaves the key for undo to the browser around it, and the one that its driver starts has none.
    if (keys === 'Control z' && context.name === 'webkit') await page.evaluate(() => document.execCommand('undo'));
    else await chord(page, ...keys.split(' '));
    return (await heard(page, /textChanged/)).at(-1)?.replace('textChanged ', '');
  }
  return { page, after };
}

test('typing, caret keys, select-all, cut, paste and undo are each reported', async (context) => {
  const { page, after } = await openField(context, { value: 'Al Bo', selectionStart: 0, selectionEnd: 2 });
  await page.keyboard.type('c');
  assert.equal(await heard(page, /text|Typed/), ['textChanged "c Bo" 1-1', 'keyTyped "c"']);
  for (const [keys, expected] of [
    ['End', '"c Bo" 4-4'],
    ['Shift ArrowLeft', '"c Bo" 3-4'],
    ['Backspace', '"c B" 3-3'],
    ['Home', '"c B" 0-0'],
    ['Delete', '" B" 0-0'],
    ['Control a', '" B" 0-2'],
    ['Control x', '"" 0-0'],
    ['Control v', '" B" 2-2'],
  ])
    assert.is(await after(keys), expected, keys);
  await chord(page, 'Control', 'v');
  assert.equal(await heard(page, /Typed/), ['keyTyped " B"']);
  assert.is(await after('Control z'), '" B" 2-2');
});

test('several lines take Enter, and Up goes by line breaks', async (context) => {
  const { after } = await openField(context, { value: 'a long line', multiline: true });
  assert.is(await after('Enter'), '"a long line\n" 12-12');
  assert.is(await after('ArrowUp'), '"a long line\n" 0-0');
});

test('one line stops at its maximum length, and its Enter submits no form around the canvas', async (context) => {
  const html = '<form onsubmit="globalThis.submitted = true; return false"><canvas></canvas></form>';
  const hints = { maxLength: 2, inputMode: 'numeric', enterKeyHint: 'go', label: '<b>PIN</b>' };
  const { page } = await openField(context, hints, html);
  await page.evaluate(() => (consume = null));
  await page.keyboard.type('123');
  await page.keyboard.press('Enter');
  assert.equal(
    await heard(page, /Typed|Pressed.*Enter/).then((lines) => lines.map((line) => line.replace('Numpad', ''))),
    ['keyTyped "1"', 'keyTyped "2"', 'keyPressed Enter'],
  );
  const seen = await page.evaluate(() => {
    const names = ['inputmode', 'enterkeyhint', 'aria-label'];
    return [...names.map((name) => document.activeElement.getAttribute(name)), !!globalThis.submitted];
  });
  assert.equal(seen, ['numeric', 'go', '<b>PIN</b>', false]);
});

test('a game can correct each change as it hears it, and set the selection', async (context) => {
  const { page, after } = await openField(context, { value: 'AD', selectionStart: 1 });
  await page.evaluate(() => {
    react = ({ type, value, selectionStart }) =>
      type === 'textChanged' && win.setText({ value: value.toUpperCase(), selectionStart });
  });
  await page.keyboard.type('bc');
  assert.equal(await heard(page, /text|Typed/), [
    'textChanged "AbD" 2-2',
    'keyTyped "b"',
    'textChanged "ABcD" 3-3',
    'keyTyped "c"',
  ]);
  await page.evaluate(() => {
    react = null;
    win.setText({ selectionStart: 1, selectionEnd: 3, selectionDirection: 'backward' });
  });
  assert.is(await after('Shift ArrowLeft'), '"ABCD" 0-3');
});

test('a password gives no key events, and undo in the next field does not bring it back', async (context) => {
  const { page, after } = await openField(context, { password: true });
  await page.keyboard.type('zq');
  await page.keyboard.press('Backspace');
  assert.equal(await page.evaluate(() => [document.activeElement.type, events.at(-1).value]), ['password', 'z']);
  assert.equal([...new Set(await heard(page))], ['textChanged (password)']);
  await page.evaluate(() => win.startTextEntry({ value: 'next' }));
  assert.is(await after('Control z'), undefined);
  assert.equal(await page.evaluate(() => [...document.querySelectorAll('input')].map(({ value }) => value)), ['next']);
  assert.is(await after('s'), '"nexts" 5-5');
});

test('editing goes on in a named slot, and after the page moves the canvas', async (context) => {
  const { page, after } = await openField(
    context,
    { value: 'a' },
    '<p id="from"><canvas></canvas></p><div id="to"></div>',
  );
  await page.evaluate(() => {
    to.attachShadow({ mode: 'open' }).innerHTML = '<slot name="game"></slot>';
    to.append(Object.assign(win.canvas, { slot: 'game' }));
    from.remove();
    win.poll();
  });
  assert.is(await page.evaluate(() => document.activeElement.localName), 'input');
  assert.is(await after('b'), '"ab" 2-2');
});

test.chromium(
  "an input method's draft has a range, also where it reopens a word, and stopping commits it",
  async (context) => {
    const { page } = await openField(context, { value: 'teh teh', selectionStart: 3 });
    const cdp = await page.createCDPSession();
    const draft = (text, range = {}) =>
      cdp.send('Input.imeSetComposition', { text, selectionStart: text.length, selectionEnd: text.length, ...range });
    await draft('か');
    await cdp.send('Input.insertText', { text: '蚊' });
    assert.equal(await heard(page), [
      'textChanged "tehか teh" 4-4 draft 3-4',
      'textComposing "か"',
      // The committed text is first shown as a last draft.
      'textChanged "teh蚊 teh" 4-4 draft 3-4',
      'textComposing "蚊"',
      'textChanged "teh蚊 teh" 4-4',
      'textComposing ""',
      'keyTyped "蚊"',
    ]);
    await draft('the', { replacementStart: 5, replacementEnd: 8 });
    assert.is((await heard(page, /Changed/)).at(-1), 'textChanged "teh蚊 the" 8-8 draft 5-8');
    await page.evaluate(() => win.stopTextEntry());
    assert.equal(await heard(page), ['textComposing ""', 'keyTyped "the"']);
  },
);

test.run();
