import * as assert from 'uvu/assert';
import { browserSuite, frames } from '../support/browser.js';
import { compile, samplesOf } from './samples.js';

const test = browserSuite('The recipes', ['chromium', 'firefox']);

/** Runs a recipe in the page, followed by the code that uses it. */
async function run(page, name, use) {
  const content = compile(`${samplesOf('docs/recipes.md').get(name)}\n${use}`);
  await page.addScriptTag({ type: 'module', content });
}

test('in React’s strict mode a click scores once, and unmounting gives the canvas back', async ({ open }) => {
  const page = await open({ html: '<main></main>' });
  await run(
    page,
    'game-view.tsx',
    `import { StrictMode } from 'react';
     import { createRoot } from 'react-dom/client';
     globalThis.root = createRoot(document.querySelector('main'));
     root.render(<StrictMode><GameView /></StrictMode>);`,
  );
  await page.waitForSelector('canvas[tabindex]');
  await page.mouse.click(200, 60);
  await page.mouse.click(60, 60);
  await frames(page);
  assert.is(await page.$eval('p', (score) => score.textContent), 'Score: 1');

  const left = await page.$eval('canvas', (canvas) => {
    globalThis.root.unmount();
    return [
      canvas.outerHTML,
      document.querySelector('main').outerHTML,
      document.body.querySelectorAll(':not(script)').length,
    ];
  });
  assert.equal(left, ['<canvas></canvas>', '<main></main>', 1]);
});

test('an existing game keeps its picture and its own clicks, and its moving sprite gets a listener', async ({
  open,
}) => {
  const page = await open({ html: '<canvas width="400" height="300"></canvas>' });
  await run(
    page,
    'input.ts',
    `const canvas = document.querySelector('canvas');
     canvas.getContext('2d').fillRect(0, 0, 1, 1);
     globalThis.heard = [];
     canvas.addEventListener('click', () => heard.push('game'));
     const input = addInput(canvas);
     globalThis.duck = { x: 0, y: 0, width: 50, height: 50 };
     input.add(duck, new EventListenerPointer({ onClick: () => (heard.push('duck'), input.remove(duck)) }));
     requestAnimationFrame(function loop(time) { input.update(time); requestAnimationFrame(loop); });`,
  );
  await page.waitForFunction('globalThis.duck && (duck.x = 200)');
  await frames(page);
  for (const x of [20, 220, 220]) await page.mouse.click(x, 20);
  assert.equal(await page.evaluate('heard'), ['game', 'duck', 'game']);
  assert.is(await page.$eval('canvas', (canvas) => canvas.getContext('2d').getImageData(0, 0, 1, 1).data[3]), 255);
});

test.run();
