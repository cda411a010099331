import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { frames } from '../support/browser.js';
import { ROOT } from '../support/static-server.js';

export const SEED = 7;

/** Gives a spec a server of its own, started as `npm start` does. Its new origin shares no saves and no tab lock. */
export function withDemo(spec) {
  return async (context) => {
    const env = { ...process.env, PORT: '0' };
    const server = spawn(process.execPath, ['demo/serve.mjs'], {
      cwd: ROOT,
      env,
      stdio: ['ignore', 'pipe', 'pipe'],
    });
    server.stderr.pipe(process.stderr);
    try {
      const [output] = await Promise.race([once(server.stdout, 'data'), once(server, 'exit')]);
      const url = /http:\S+/.exec(String(output))?.[0];
      if (!url) throw new Error('demo/serve.mjs printed no URL.');

      /** Opens a page, waits for its script, and makes what that exports global. */
      const open = async (path = `?seed=${SEED}`, viewport = { width: 800, height: 600 }) => {
        const page = await context.open({ path: url + path, viewport });
        await expose(page);
        return page;
      };
      await spec({ ...context, url, open });
    } finally {
      server.kill();
      // esbuild's own process can outlive the server, and would keep the spec waiting on this pipe.
      server.stderr.destroy();
    }
  };
}

export async function expose(page) {
  await page.evaluate(`globalThis.__name = (f) => f;
    import(document.querySelector('script').src).then((exported) => void Object.assign(globalThis, exported))`);
  await frames(page);
}

/** The middle of a named node, on the page. The canvas is at the page's corner. */
export function locate(page, name) {
  return page.evaluate((name) => {
    let found;
    for (const layer of game.app.layers) layer.root?.visit((node) => node.name === name && (found = node));
    if (!found) throw new Error(`No node is named "${name}".`);
    return found.convertToWorldSpace({ x: found.width / 2, y: found.height / 2 });
  }, name);
}

export async function click(page, target) {
  const { x, y } = typeof target === 'string' ? await locate(page, target) : target;
  await page.mouse.click(x, y);
  await frames(page);
}

/** A drag that rests before it lets go is no fling. */
const rest = () => setTimeout(80);

export async function drag(page, from, to) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 2 });
  await rest();
  await page.mouse.up();
  await frames(page);
}

/** Puts down a finger for each `[from, to]`, moves them all at once, and lifts them. */
export async function dragFingers(page, ...paths) {
  const cdp = await page.createCDPSession();
  const send = (type, points) =>
    cdp.send('Input.dispatchTouchEvent', { type, touchPoints: points.map(({ x, y }, id) => ({ x, y, id })) });
  await send(
    'touchStart',
    paths.map(([from]) => from),
  );
  await send(
    'touchMove',
    paths.map(([, to]) => to),
  );
  await rest();
  await send('touchEnd', []);
  await frames(page);
}

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
  await frames(page);
}
