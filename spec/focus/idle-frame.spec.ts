import { Window } from 'happy-dom';
import { CanvasWindow, EventListenerFocus } from 'praline-events';
import { completeHappyDom } from 'praline-events/testing';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { Game } from './game.js';

const CONTROLS = 10_000;

test('with 10,000 controls, an idle frame reads no control, measures nothing and changes no element', async () => {
  const page = new Window();
  completeHappyDom(page);
  const canvas = page.document.body.appendChild(page.document.createElement('canvas'));
  const game = new Game(new CanvasWindow({ canvas, width: 800, height: 800 }));
  const read = new Set();
  const listeners = Array.from({ length: CONTROLS }, (_, index) => {
    const node = game.box('tile', [(index % 100) * 8, Math.floor(index / 100) * 8, 6, 6]);
    const listener = node.addListener(new EventListenerFocus({ label: `Tile ${index}` }));
    // The library's own properties are counted too, since it reads those and not the public ones.
    for (const [object, key] of [
      [node, Object.keys(node)],
      [listener, Object.keys(listener)],
    ].flatMap(([object, keys]) => keys.map((key) => [object, key]))) {
      let value = object[key];
      Object.defineProperty(object, key, { get: () => (read.add(index), value), set: (next) => (value = next) });
    }
    return { node, listener };
  });
  let measurements = 0;
  const measure = canvas.getBoundingClientRect.bind(canvas);
  canvas.getBoundingClientRect = () => (measurements++, measure());
  const changes = new page.MutationObserver(() => {});
  function workOf(change) {
    read.clear();
    measurements = 0;
    change();
    game.player.step(30);
    const written = new Set(changes.takeRecords().map(({ target }) => target));
    return { read: read.size, measurements, written: written.size };
  }
  game.player.step(30);
  assert.is(page.document.querySelectorAll('[role=button]').length, CONTROLS);
  changes.observe(page.document.body, { subtree: true, attributes: true, childList: true, characterData: true });

  assert.equal(
    workOf(() => {}),
    { read: 0, measurements: 0, written: 0 },
  );
  assert.equal(
    workOf(() => (listeners[7].listener.label = 'Gold')),
    { read: 1, measurements: 0, written: 1 },
  );
  assert.is(workOf(() => listeners[7].node.x++).written, 1);
  game.player.press('Tab');
  workOf(() => {});
  // The focused control is watched, in case it is hidden.
  assert.equal(
    workOf(() => {}),
    { read: 1, measurements: 0, written: 0 },
  );
  game.app.close();
  await page.happyDOM.close();
});

test.run();
