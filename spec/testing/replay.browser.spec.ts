import * as praline from 'praline-events';
import { HeadlessWindow, logEvents, replay } from 'praline-events/testing';
import * as assert from 'uvu/assert';
import { browserSuite, frames } from '../support/browser.js';
import { startSampleGame } from './sample-game.js';

const test = browserSuite('The testing kit');

async function openSampleGame(open, html = '<canvas></canvas>') {
  const page = await open({ html });
  await page.evaluate(`(async () => {
    globalThis.kit = await import('praline-events/testing');
    const window = new praline.CanvasWindow({ canvas: document.querySelector('canvas'), width: 400, height: 300 });
    globalThis.start = () => {
      Object.assign(globalThis, (${startSampleGame})(praline, window));
      globalThis.log = kit.logEvents(app);
    };
  })()`);
  return page;
}

async function playByHand(page) {
  await page.mouse.click(50, 50);
  await page.mouse.down();
  await page.mouse.move(200, 150, { steps: 5 });
  await frames(page);
  await page.mouse.up();
  await page.mouse.wheel({ deltaY: 40 });
  await page.keyboard.down('ArrowRight');
  await frames(page, 5);
  await page.keyboard.up('ArrowRight');
  await page.keyboard.type('Go');
  const fingers = [await page.touchscreen.touchStart(100, 250), await page.touchscreen.touchStart(200, 250)];
  await fingers[1].move(300, 250);
  await frames(page);
  for (const finger of fingers) await finger.end();
  await page.touchscreen.touchStart(200, 150);
  await page.waitForFunction(() => story.includes('long press'));
  await page.touchscreen.touchEnd();
  await frames(page);
}

test('a play-through on real input replays to the same log, headless and in another tab', async ({ open }) => {
  const page = await openSampleGame(open);
  await page.evaluate(() => {
    start();
    globalThis.recorder = new kit.Recorder(app);
  });
  await playByHand(page);
  const played = await page.evaluate(() => ({ log: [...log], story: [...story], recording: recorder.save() }));
  assert.match(played.story.join(), /click 1,dropped at 170 120,wheel 40,.*walked [1-9].*pinch 2,.*long press/);

  const again = startSampleGame(praline, new HeadlessWindow({ width: 400, height: 300 }));
  const replayed = logEvents(again.app);
  replay(again.app, played.recording);
  assert.equal({ log: replayed, story: again.story }, { log: played.log, story: played.story });

  const viewer = await openSampleGame(open);
  await viewer.evaluate((recording) => {
    start();
    globalThis.watching = kit.replayInRealTime(app, recording).then(() => ({ log: [...log], story: [...story] }));
  }, played.recording);
  assert.equal(await viewer.evaluate(() => watching), { log: played.log, story: played.story });
  await viewer.keyboard.type('x');
  assert.is(await viewer.evaluate(() => story.at(-1)), 'typed x');
});

test('the driver plays the same game on a canvas that CSS has moved and scaled', async ({ open }) => {
  const style = 'margin:30px;padding:7px;border:5px solid;width:600px;height:200px;object-fit:contain;zoom:1.25';
  const page = await openSampleGame(open, `<canvas style="${style}"></canvas>`);
  const told = await page.evaluate(() => {
    start();
    const player = new kit.Driver(app);
    player.click('card');
    player.drag('card', { x: 200, y: 150 });
    app.window.startTextEntry();
    player.type('é');
    return story.map((line) => line.replace(/\d+\.\d+/g, Math.round));
  });
  assert.equal(told, ['enter', 'click 1', 'enter', 'dropped at 170 120', 'typed é']);
});

test.run();
