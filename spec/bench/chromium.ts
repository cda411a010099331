import { launchBrowser } from '../support/browser.js';
import { serveRepository } from '../support/static-server.js';
import { SIZES } from './work.mjs';

/** Runs in the page. The DOM events are scripted, since a driver's round trip would drown the figure. */
async function measure(size) {
  const lib = await import(`${location.origin}/dist/index.js`);
  const columns = Math.ceil(Math.sqrt(size));
  const dispatcher = new lib.EventDispatcher();
  const cell = 500 / columns;
  let clicks = 0;
  dispatcher.runScene(new lib.SceneNode());
  for (let index = 0; index < size; index++) {
    const node = new lib.SceneNode({
      x: (index % columns) * cell,
      y: Math.floor(index / columns) * cell,
      width: cell,
      height: cell,
    });
    dispatcher.addEventListenerWithSceneGraphPriority(new lib.EventListenerPointer({ onClick: () => clicks++ }), node);
    dispatcher.scene.addChild(node);
  }
  const app = new lib.Application({ window: new lib.CanvasWindow({ width: 500, height: 500 }) });
  app.pushLayer(new lib.DispatcherLayer(dispatcher));

  const TAPS = 2000;
  function time(canvas) {
    const { left, top } = canvas.getBoundingClientRect();
    const rounds = Array.from({ length: 9 }, () => {
      const start = performance.now();
      for (let tap = 0; tap < TAPS; tap++) {
        const init = {
          clientX: left + 1 + ((tap * 37) % 490),
          clientY: top + 1 + ((tap * 53) % 400),
          pointerId: 1,
          pointerType: 'mouse',
          bubbles: true,
        };
        canvas.dispatchEvent(new PointerEvent('pointerdown', { ...init, buttons: 1 }));
        canvas.dispatchEvent(new PointerEvent('pointerup', init));
      }
      return ((performance.now() - start) * 1e6) / TAPS;
    });
    return rounds.sort((a, b) => a - b)[4];
  }

  const praline = time(app.window.canvas);
  if (clicks < 0.99 * 9 * TAPS) throw new Error(`Only ${clicks} taps clicked.`);
  app.close();
  const plain = document.body.appendChild(document.createElement('canvas'));
  for (const type of ['pointerdown', 'pointerup']) plain.addEventListener(type, () => clicks++);
  return { size, praline, bare: time(plain) };
}

export async function measureInChromium() {
  const { origin, pages, close } = await serveRepository();
  const browser = await launchBrowser('chromium');
  pages.set('/blank.html', { body: '<!doctype html><body></body>' });
  try {
    const rows = [];
    for (const size of SIZES) {
      const page = await browser.newPage();
      await page.goto(`${origin}/blank.html`);
      await page.evaluate('globalThis.__name = (f) => f');
      rows.push(await page.evaluate(measure, size));
      await page.close();
    }
    return rows;
  } finally {
    await browser.close();
    close();
  }
}
