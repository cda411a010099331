import * as assert from 'uvu/assert';
import { browserSuite, EVERY_BROWSER, frames } from '../support/browser.js';
import { heard, openGame, startGame } from './game-page.js';

const test = browserSuite('CanvasWindow layout', EVERY_BROWSER);

const sizes = (page) =>
  page.evaluate(() => {
    const { canvas, width, height } = win;
    return `logical ${width}x${height}, backing ${canvas.width}x${canvas.height}, css ${canvas.clientWidth}x${canvas.clientHeight}`;
  });

/** Paints a dot at a logical position, finds it in a screenshot, and clicks it there. */
async function clickPaintedDot(page, x, y) {
  await page.evaluate(
    (x, y) => {
      const pen = win.canvas.getContext('2d');
      pen.fillStyle = '#f00';
      pen.fillRect(...[x - 4, y - 4, 8, 8].map((length) => length * win.pixelRatio));
    },
    x,
    y,
  );
  const screenshot = await page.screenshot({ encoding: 'base64', captureBeyondViewport: false });
  const dot = await page.evaluate(async (screenshot) => {
    const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${screenshot}`)).blob());
    const pen = new OffscreenCanvas(image.width, image.height).getContext('2d');
    pen.drawImage(image, 0, 0);
    const { data } = pen.getImageData(0, 0, image.width, image.height);
    const red = [];
    for (let at = 0; at < data.length; at += 4) if (data[at] > 200 && data[at + 1] < 99) red.push(at / 4);
    const mean = (of) => Math.round(red.reduce((sum, at) => sum + of(at) + 0.5, 0) / red.length);
    return [mean((at) => at % image.width), mean((at) => Math.floor(at / image.width))];
  }, screenshot);
  await page.mouse.click(...dot);
  await frames(page);
  const press = await page.evaluate(() => events.filter((event) => event.button).map(({ x, y }) => ({ x, y }))[0]);
  assert.ok(Math.hypot(press.x - x, press.y - y) < 2.5, `heard (${press.x}, ${press.y})`);
}

const STYLES = {
  'scrolling, border and padding': 'div { margin: 700px 50px } canvas { border: 13px solid; padding: 7px 21px }',
  'a stretched border box':
    'canvas { box-sizing: border-box; width: 700px; height: 400px; border: 9px solid; padding: 5% }',
  'a rotated and flipped ancestor': 'div { margin: 100px; width: 400px; transform: rotate(30deg) scale(-1.2, 0.9) }',
  perspective: 'div { perspective: 500px; margin: 90px } canvas { transform: rotateY(35deg); border: 8px solid }',
  zoom: 'div { zoom: 1.5 } canvas { zoom: 0.9; border: 10px solid; padding: 20px }',
  'object-fit: contain': 'canvas { width: 780px; height: 330px; object-fit: contain }',
  'object-fit: cover': 'canvas { width: 500px; height: 500px; object-fit: cover; object-position: 20% 0 }',
  'object-fit: none': 'canvas { width: 600px; height: 500px; object-fit: none; object-position: right 30px top 11px }',
};
for (const [name, css] of Object.entries(STYLES))
  test(`a click lands where the picture is under ${name}`, async (context) => {
    const page = await openGame(context, { html: `<style>${css}</style><div><canvas></canvas></div>` });
    await page.evaluate(() => win.canvas.scrollIntoView({ block: 'center' }));
    await clickPaintedDot(page, 310, 70);
  });

test('a fixed size is the natural size, which CSS can change without changing the logical one', async (context) => {
  const page = await openGame(context, {
    html: '<style>canvas.wide { width: 600px } canvas.fit { max-width: 200px }</style>',
  });
  assert.is(await sizes(page), 'logical 400x300, backing 400x300, css 400x300');
  await page.evaluate(() => (win.canvas.className = 'wide'));
  assert.equal(await heard(page), []);
  assert.is(await sizes(page), 'logical 400x300, backing 400x300, css 600x450');
  await page.evaluate(() => (win.canvas.className = 'fit'));
  assert.is(await sizes(page), 'logical 400x300, backing 400x300, css 200x150');
});

test('without a size it follows its container, down to nothing, until setSize fixes it', async (context) => {
  const html = '<div id="box" style="width:320px;height:200px"><canvas style="padding:10px"></canvas></div>';
  const page = await openGame(context, { html }, {});
  assert.is(await sizes(page), 'logical 300x180, backing 300x180, css 320x200');
  for (const css of ['width:520px;height:120px', 'display:none']) {
    await page.evaluate((css) => (box.style.cssText = css), css);
    await frames(page, 3);
  }
  await page.evaluate(() => {
    box.style.cssText = '';
    win.setSize(64, 48);
  });
  assert.equal(await heard(page), ['windowResize 500x100', 'windowResize 0x0', 'windowResize 64x48']);
  assert.is(await sizes(page), 'logical 64x48, backing 64x48, css 84x68');
});

test('a canvas that it makes fills the page without scrollbars', async (context) => {
  const page = await openGame(context, {}, {});
  assert.is(await sizes(page), 'logical 800x600, backing 800x600, css 800x600');
  const overflow = await page.evaluate(() => [
    document.documentElement.scrollWidth,
    document.documentElement.scrollHeight,
  ]);
  assert.equal(overflow, [800, 600]);
});

for (const [kind, description, logical] of [
  ['fixed', { width: 400, height: 300 }, [400, 300]],
  ['following', {}, [800, 150]],
] as const)
  test.chromium(`going from pixel ratio 1 to 2 is one resize of a ${kind} canvas's backing store`, async (context) => {
    const page = await openGame(context, { html: '<div><canvas></canvas></div>' }, description);
    await page.setViewport({ width: 800, height: 600, deviceScaleFactor: 2 });
    await page.waitForFunction(() => (win.poll(), win.pixelRatio === 2));
    await frames(page, 5);
    await page.mouse.click(30, 40);
    const size = logical.join('x');
    assert.equal(await heard(page, /Resize|Pressed/), [`windowResize ${size}`, 'mouseButtonPressed left (30, 40)']);
    assert.is(await sizes(page), `logical ${size}, backing ${logical.map((n) => n * 2).join('x')}, css ${size}`);
  });

test.chromium('a change of pixel ratio is noticed without polling', async ({ open, serve }) => {
  const page = await open({ html: `<iframe src="${serve()}"></iframe>` });
  const frame = page.frames()[1];
  await frame.evaluate(startGame, { width: 40, height: 30 });
  // Zooming an iframe changes the ratio inside it, as zooming the browser does.
  for (const zoom of [2, 3]) {
    await page.$eval('iframe', (iframe, zoom) => void (iframe.style.zoom = zoom), zoom);
    await frame.waitForFunction((zoom) => win.canvas.width === 40 * zoom, {}, zoom);
  }
  assert.equal(await heard(frame), ['windowResize 40x30', 'windowResize 40x30']);
});

test('a JSON description, text entry and announcements work under a strict policy', async (context) => {
  const description = JSON.parse('{ "title": "<b>Hi</b>", "width": 200, "height": 100, "left": 50, "top": 60 }');
  const page = await openGame(context, { strictCsp: true }, description);
  await page.mouse.click(55, 66);
  const seen = await page.evaluate(() => {
    win.setPosition(10, 20);
    win.startTextEntry();
    win.announce('<i>Play</i>');
    const [region, field] = ['[aria-live]', 'textarea'].map((selector) => document.querySelector(selector));
    return [document.title, win.canvas.offsetLeft, region.textContent, region.offsetWidth, field.offsetWidth];
  });
  assert.equal(seen, ['<b>Hi</b>', 10, '<i>Play</i>', 1, 1]);
  assert.equal(await heard(page, /Pressed|windowMoved/), ['mouseButtonPressed left (5, 6)', 'windowMoved (10, 20)']);
});

test('fullscreen letterboxes the picture, keeps clicks and text entry working, and undoes itself', async (context) => {
  const html =
    '<div style="transform:scale(.9)"><canvas style="margin:9px;border:5px solid"></canvas><p>Text</p></div>';
  const page = await openGame(context, { html }, { width: 400, height: 150 });
  await page.evaluate(() => (react = (event) => event.code && (globalThis.entering ??= win.setFullscreen(true))));
  await page.keyboard.press('f');
  assert.ok(await page.evaluate(() => entering.then(() => win.isFullscreen)));
  await page.waitForFunction(() => win.canvas.clientWidth === innerWidth && win.canvas.clientHeight === innerHeight);
  await heard(page);
  await clickPaintedDot(page, 310, 70);
  await page.evaluate(() => win.startTextEntry());
  assert.is(await page.evaluate(() => document.activeElement.localName), 'textarea');
  await page.evaluate(() => document.exitFullscreen());
  await page.waitForFunction(() => !win.isFullscreen);
  assert.is(await sizes(page), 'logical 400x150, backing 400x150, css 400x150');
});

test('a change of padding counts from the very next event', async (context) => {
  const page = await openGame(context);
  await page.evaluate(() => (react = () => (win.canvas.style.padding = '10px 20px')));
  await page.mouse.move(50, 50);
  await page.mouse.down();
  assert.equal(await heard(page, /^mouse/), ['mouseMoved (50, 50)', 'mouseButtonPressed left (30, 40)']);
});

test.run();
