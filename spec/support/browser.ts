/**
 * The harness of every browser spec.
 *
 *     const test = browserSuite('Clicks', EVERY_BROWSER);
 *     test('a click arrives', async ({ open }) => {
 *       const page = await open({ html: '<canvas></canvas>' });
 *       await page.evaluate(() => new praline.CanvasWindow({ canvas: document.querySelector('canvas') }));
 *     });
 *     test.run();
 */
import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import puppeteer, { type Browser, type Page, type Viewport } from 'puppeteer-core';
import { suite } from 'uvu';
import { ROOT, serveRepository } from './static-server.js';
import { launchWebKit } from './webkit.js';

export type BrowserName = 'chromium' | 'firefox' | 'webkit';
export const EVERY_BROWSER: BrowserName[] = ['chromium', 'firefox', 'webkit'];

export interface PageOptions {
  /** The body of a blank page that has the import map, no margin, and the main entry as the global `praline`. */
  html?: string;
  /** Opens this path of the repository instead, such as `/demo/`, or a whole URL. */
  path?: string;
  /** Serves the blank page under a Content-Security-Policy with no `unsafe-eval` and no `unsafe-inline`. */
  strictCsp?: boolean;
  /** Default 800 by 600. Touch input works without `hasTouch`. */
  viewport?: Viewport;
}

export interface BrowserContext {
  name: BrowserName;
  browser: Browser;
  origin: string;
  /** Opens a tab, which is closed after the spec. */
  open(options?: PageOptions): Promise<Page>;
  /** Serves a blank page without opening it, as for an iframe, and returns its URL. */
  serve(options?: PageOptions): string;
  /** The uncaught errors of the spec's pages. Any that the spec leaves here fail it. */
  errors: Error[];
}

const COMMANDS = {
  chromium: ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'],
  firefox: ['firefox', 'firefox-esr'],
  webkit: ['WebKitWebDriver'],
};

const { exports } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
const IMPORT_MAP = JSON.stringify({
  imports: {
    'pixi.js': '/node_modules/pixi.js/dist/pixi.mjs',
    ...Object.fromEntries(
      Object.keys(exports)
        .filter((subpath) => exports[subpath].default)
        .map((subpath) => [`praline-events${subpath.slice(1)}`, exports[subpath].default.slice(1)]),
    ),
  },
});
const STRICT_CSP = `default-src 'self'; script-src 'self' 'sha256-${createHash('sha256').update(IMPORT_MAP).digest('base64')}'`;
// tsx wraps named functions in __name, also those that are sent to the page.
const NAME_SHIM = 'globalThis.__name = (f) => f';

function findCommand(commands: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return commands.flatMap((command) => folders.map((folder) => join(folder, command))).find((path) => existsSync(path));
}

export function findBrowser(name: BrowserName): string | undefined {
  // WebKitGTK has no headless mode.
  if (name === 'webkit' && !findCommand(['Xvfb'])) return undefined;
  return process.env[`${name.toUpperCase()}_PATH`] || findCommand(COMMANDS[name]);
}

function howToInstall(name: BrowserName): string {
  const what = name === 'webkit' ? 'WebKitWebDriver and Xvfb' : 'it';
  return `No ${name} was found. Install ${what}, or set ${name.toUpperCase()}_PATH.`;
}

export function launchBrowser(name: BrowserName, args: string[] = []): Promise<Browser> {
  const executablePath = findBrowser(name);
  if (!executablePath) throw new Error(howToInstall(name));
  if (name === 'webkit') return launchWebKit(executablePath) as Promise<Browser>;
  const options = { executablePath, timeout: 120_000 };
  if (name === 'firefox') return puppeteer.launch({ ...options, browser: 'firefox', args });
  const quiet = ['--disable-background-networking', '--disable-component-update', '--disable-quic'];
  // Chromium does not start as root with its sandbox on.
  const root = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  return puppeteer.launch({ ...options, args: [...quiet, ...root, ...args] });
}

/** Resolves once the page has handled the input sent so far and has drawn `count` more frames. */
export async function frames(page: Pick<Page, 'evaluate'>, count = 2): Promise<void> {
  await page.evaluate(async (count) => {
    while (count--) await new Promise(requestAnimationFrame);
  }, count);
}

type Spec = (context: BrowserContext) => Promise<void>;

/**
 * Like uvu's `suite`, but each spec runs once in each browser, which is launched once. A missing browser makes its specs
 * skips, or failures under `CI=true`. `test.chromium(…)` is for input that only Chromium's driver can produce, and
 * `test.notWebKit(…)` for what WebKit's cannot: see `WebKitPage`.
 */
export function browserSuite(title: string, names: BrowserName[] = ['chromium'], chromiumArgs: string[] = []) {
  const suites = names.map((name) => suiteFor(title, name, name === 'chromium' ? chromiumArgs : []));
  const test = (sentence: string, spec: Spec) => suites.forEach((each) => each.add(sentence, spec));
  test.chromium = (sentence: string, spec: Spec) => suites[names.indexOf('chromium')].add(sentence, spec);
  test.notWebKit = (sentence: string, spec: Spec) =>
    suites.forEach((each, index) => names[index] !== 'webkit' && each.add(sentence, spec));
  test.run = () => suites.forEach((each) => each.run());
  return test;
}

function suiteFor(title: string, name: BrowserName, args: string[]) {
  const test = suite(`${title} (${name})`);
  const isLeftOut = process.env.BROWSERS?.split(',').includes(name) === false;
  const skip = () => test.skip(isLeftOut ? `BROWSERS leaves out ${name}.` : howToInstall(name));
  const register = !isLeftOut && (findBrowser(name) || process.env.CI === 'true') ? test : skip;
  let launching: Promise<Browser> | undefined;

  test.after(async () => {
    await (await launching?.catch(() => undefined))?.close();
  });

  // The work is in the spec and not in hooks, where uvu would miss a failure.
  const add = (sentence: string, spec: Spec) =>
    register(sentence, async () => {
      const browser = await (launching ??= launchBrowser(name, args));
      await runSpec(name, browser, spec);
    });
  return { add, run: test.run };
}

async function runSpec(name: BrowserName, browser: Browser, spec: Spec): Promise<void> {
  const { origin, pages, close } = await serveRepository();
  const opened: Page[] = [];
  const errors: Error[] = [];
  pages.set('/blank/page.css', { body: 'body { margin: 0 }' });
  pages.set('/blank/page.js', {
    body: `import * as praline from 'praline-events'; globalThis.praline = praline; ${NAME_SHIM}`,
  });

  function serve({ html = '', strictCsp }: PageOptions = {}): string {
    const path = `/blank/${pages.size}.html`;
    const body = `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width">
      <link rel="stylesheet" href="page.css"><script type="importmap">${IMPORT_MAP}</script>
      <script type="module" src="page.js"></script><body>${html}</body></html>`;
    pages.set(path, { body, headers: strictCsp ? { 'content-security-policy': STRICT_CSP } : {} });
    return origin + path;
  }

  async function open(options: PageOptions = {}): Promise<Page> {
    const page = await browser.newPage();
    opened.push(page);
    page.setDefaultTimeout?.(60_000);
    page.on('pageerror', (error) => errors.push(error as Error));
    if (options.viewport) await page.setViewport(options.viewport);
    await page.goto(new URL(options.path ?? serve(options), origin).href);
    await page.evaluate(NAME_SHIM);
    return page;
  }

  try {
    await spec({ name, browser, origin, open, serve, errors });
    // A round trip, so that the errors of the last input have arrived.
    for (const page of opened) if (!page.isClosed()) await page.evaluate('0');
    if (errors.length > 0) throw new Error(`The page threw: ${errors.map((error) => error.message).join('; ')}`);
  } finally {
    for (const page of opened) if (!page.isClosed()) await page.close();
    close();
  }
}
