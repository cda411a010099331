import { transformSync } from 'esbuild';
import * as assert from 'uvu/assert';
import { browserSuite, EVERY_BROWSER } from '../support/browser.js';
import { samplesOf } from './samples.js';

const test = browserSuite('The README', EVERY_BROWSER);

test('its page draws the button, and scores a click on it but not one beside it', async ({ open }) => {
  const page = await open();
  const [game, main] = ['game.ts', 'main.ts'].map(
    (name) => transformSync(samplesOf('README.md').get(name), { loader: 'ts' }).code,
  );
  const gameURL = `data:text/javascript,${encodeURIComponent(game)}`;
  await page.addScriptTag({ type: 'module', content: main.replace('./game.js', gameURL) });
  await page.waitForFunction(() => document.title === 'Score: 0');
  const alphaAt = (x, y) =>
    page.$eval('canvas', (canvas, x, y) => canvas.getContext('2d').getImageData(x, y, 1, 1).data[3], x, y);
  assert.equal([await alphaAt(100, 60), await alphaAt(300, 60)], [255, 0]);

  await page.mouse.click(300, 60);
  await page.mouse.click(100, 60);
  await page.waitForFunction(() => document.title !== 'Score: 0');
  assert.is(await page.title(), 'Score: 10');
});

test.run();
