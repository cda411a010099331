// Puppeteer cannot drive WebKit, so this speaks WebDriver to WebKitGTK, on a virtual display of its own.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebKitPage, type Command } from './webkit-page.js';

const START_ATTEMPTS = 600;

/** As much of Puppeteer's `Browser` as the specs use. */
export async function launchWebKit(driverPath: string) {
  const display = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1280x1024x24', '-nolisten', 'tcp'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const children = [display];
  const stop = () => children.forEach((child) => child.kill());
  process.on('exit', stop).once('SIGTERM', () => process.exit(1));
  try {
    const [number] = await Promise.race([once(display.stdout, 'data'), once(display, 'exit').then(failed('Xvfb'))]);
    const port = await freePort();
    const env = { ...process.env, DISPLAY: `:${String(number).trim()}`, GDK_BACKEND: 'x11', NO_AT_BRIDGE: '1' };
    children.push(spawn(driverPath, [`--port=${port}`, '--host=127.0.0.1'], { env, stdio: 'ignore' }));
    const command = await startSession(`http://127.0.0.1:${port}`);
    return {
      newPage: () => WebKitPage.open(command),
      close: () => command('DELETE', '').finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}

async function startSession(server: string): Promise<Command> {
  async function request(method: string, path: string, body?: object) {
    const response = await fetch(server + path, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit refused ${path}: ${value.error}. ${value.message}`);
    return value;
  }

  for (let attempt = 0; !(await request('GET', '/status').catch(() => null)); attempt++) {
    if (attempt === START_ATTEMPTS) failed('WebKitWebDriver')();
    await sleep(50);
  }
  const { sessionId } = await request('POST', '/session', { capabilities: { alwaysMatch: {} } });
  const session = `/session/${sessionId}`;
  // The first tab stays open, since closing the last would end the session.
  const firstTab = await request('GET', `${session}/window`);
  let current = firstTab;
  return async (method, path, body, handle = firstTab) => {
    if (handle !== current) await request('POST', `${session}/window`, { handle: (current = handle) });
    return request(method, session + path, body);
  };
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

function failed(program: string) {
  return (): never => {
    throw new Error(`${program} did not start.`);
  };
}
