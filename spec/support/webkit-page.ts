import { randomUUID } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';

/** Sends one WebDriver command, to the tab that `handle` names if it is given. */
export type Command = (method: string, path: string, body?: object, handle?: string) => Promise<never>;

const WAIT_MS = 30_000;
/** WebDriver's characters for the keys that type none. */
// prettier-ignore
const KEYS = {
  Backspace: '\uE003', Tab: '\uE004', Enter: '\uE006', Shift: '\uE008', ShiftLeft: '\uE008', Control: '\uE009',
  Alt: '\uE00A', Escape: '\uE00C', PageUp: '\uE00E', PageDown: '\uE00F', End: '\uE010', Home: '\uE011',
  ArrowLeft: '\uE012', ArrowUp: '\uE013', ArrowRight: '\uE014', ArrowDown: '\uE015', Delete: '\uE017', F2: '\uE032',
  F5: '\uE035', F12: '\uE03C', Space: ' ',
};
/** Runs in the page. Undefined and errors do not survive WebDriver's JSON by themselves. */
const RUN = (call: string) => `
  const done = arguments[0];
  globalThis.__name = (f) => f;
  if (!globalThis.__errors) {
    globalThis.__errors = [];
    addEventListener('error', (event) => __errors.push(event.message));
    addEventListener('unhandledrejection', (event) => __errors.push(String(event.reason)));
  }
  const toJson = (value) => { try { return JSON.stringify(value); } catch { return undefined; } };
  (async () => (${call}))()
    .then((value) => ({ json: toJson(value) }), (error) => ({ thrown: String(error) }))
    .then((result) => done({ ...result, errors: __errors.splice(0) }));`;

/**
 * As much of Puppeteer's `Page` as WebKit's driver can do: scripts, screenshots, US keys, the wheel and the left button.
 * Its other buttons never come up, its keys do not repeat, and its fingers arrive as the mouse.
 */
export class WebKitPage extends EventEmitter {
  #command: (method: string, path: string, body?: object) => Promise<never>;
  #isClosed = false;
  #mouse = { x: 0, y: 0 };

  static async open(command: Command): Promise<WebKitPage> {
    const { handle } = await command('POST', '/window/new', { type: 'window' });
    const page = new WebKitPage();
    page.#command = (method, path, body) => command(method, path, body, handle);
    await page.setViewport({ width: 800, height: 600 });
    return page;
  }

  readonly mouse = {
    move: async (x: number, y: number, { steps = 1 } = {}) => {
      const from = this.#mouse;
      this.#mouse = { x, y };
      for (let step = 1; step <= steps; step++) {
        const along = (start: number, end: number) => Math.round(start + ((end - start) * step) / steps);
        await this.#act('pointer', { type: 'pointerMove', x: along(from.x, x), y: along(from.y, y) });
      }
    },
    down: () => this.#act('pointer', { type: 'pointerDown', button: 0 }),
    up: () => this.#act('pointer', { type: 'pointerUp', button: 0 }),
    click: async (x: number, y: number) => {
      await this.mouse.move(x, y);
      await this.mouse.down();
      await this.mouse.up();
    },
    // The driver takes each delta of a wheel as a total so far, so each turn uses a new wheel.
    wheel: ({ deltaX = 0, deltaY = 0 }) =>
      this.#act('wheel', { type: 'scroll', ...this.#mouse, deltaX, deltaY }, randomUUID()),
  };

  readonly keyboard = {
    down: (key: string) => this.#act('key', { type: 'keyDown', value: KEYS[key] ?? key }),
    up: (key: string) => this.#act('key', { type: 'keyUp', value: KEYS[key] ?? key }),
    press: async (key: string) => {
      await this.keyboard.down(key);
      await this.keyboard.up(key);
    },
    type: async (text: string) => {
      for (const character of text) await this.keyboard.press(character);
    },
  };

  async evaluate(script, ...values) {
    const call = typeof script === 'string' ? script : `(${script})(...${JSON.stringify(values)})`;
    const { json, thrown, errors } = await this.#command('POST', '/execute/async', { script: RUN(call), args: [] });
    for (const message of errors as string[]) this.emit('pageerror', new Error(message));
    if (thrown) throw new Error(thrown);
    return json ? JSON.parse(json) : undefined;
  }

  async waitForFunction(script, _options?, ...values) {
    for (const end = Date.now() + WAIT_MS; !(await this.evaluate(script, ...values)); await sleep(20))
      if (Date.now() > end) throw new Error(`Gave up waiting for ${script}`);
  }

  async setViewport({ width, height }) {
    const [extraWidth, extraHeight] = await this.evaluate('[outerWidth - innerWidth, outerHeight - innerHeight]');
    await this.#command('POST', '/window/rect', { width: width + extraWidth, height: height + extraHeight });
    await this.waitForFunction(`innerWidth === ${width} && innerHeight === ${height}`);
  }

  async click(selector: string) {
    const { x, y, width, height } = await this.evaluate(
      (selector) => document.querySelector(selector).getBoundingClientRect(),
      selector,
    );
    await this.mouse.click(x + width / 2, y + height / 2);
  }

  focus(selector: string) {
    return this.evaluate((selector) => document.querySelector(selector).focus(), selector);
  }

  async type(selector: string, text: string) {
    await this.focus(selector);
    await this.keyboard.type(text);
  }

  addScriptTag({ content, type = '' }) {
    const add = (script) => void document.head.append(Object.assign(document.createElement('script'), script));
    return this.evaluate(add, { text: content, type });
  }

  $eval(selector: string, script, ...values) {
    return this.evaluate(
      `(${script})(document.querySelector(${JSON.stringify(selector)}), ...${JSON.stringify(values)})`,
    );
  }

  title(): Promise<string> {
    return this.evaluate('document.title');
  }

  /** Always in base64. */
  screenshot(): Promise<string> {
    return this.#command('GET', '/screenshot');
  }

  goto(url: string) {
    return this.#navigate('/url', { url });
  }

  goBack() {
    return this.#navigate('/back');
  }

  reload() {
    return this.#navigate('/refresh');
  }

  isClosed() {
    return this.#isClosed;
  }

  async close() {
    this.#isClosed = true;
    // The session, not the tab, remembers which keys and buttons are down.
    await this.#command('DELETE', '/actions');
    await this.#command('DELETE', '/window');
  }

  /** The driver answers before the page's modules have run. */
  async #navigate(path: string, body = {}) {
    await this.#command('POST', path, body);
    await this.waitForFunction('document.readyState === "complete"');
  }

  #act(type: string, action: object, id = type) {
    return this.#command('POST', '/actions', { actions: [{ type, id, actions: [action] }] });
  }
}
