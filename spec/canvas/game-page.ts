import type { Page } from 'puppeteer-core';
import { frames, type BrowserContext, type PageOptions } from '../support/browser.js';

/**
 * Runs in the page. Makes the global `win`, which logs its events to `events`, consumes those whose text matches
 * `consume`, and then calls `react`.
 */
export function startGame(description) {
  const canvas = document.querySelector('canvas') ?? undefined;
  const win = new praline.CanvasWindow({ canvas, ...description });
  Object.assign(globalThis, { win, events: [], consume: null, react: null });
  win.setEventCallback((event) => {
    events.push(event);
    if (consume?.test(String(event))) event.stopPropagation();
    react?.(event);
  });
}

export async function openGame(
  { open }: BrowserContext,
  options: PageOptions = {},
  description: object = { width: 400, height: 300 },
): Promise<Page> {
  const page = await open(options);
  await page.evaluate(startGame, description);
  await frames(page);
  return page;
}

/** Takes the events since the last call, as text with whole numbers. Synthetic ones end in "!". */
export async function heard(page: Pick<Page, 'evaluate'>, only = /./): Promise<string[]> {
  await frames(page);
  const lines = await page.evaluate(() => events.splice(0).map((event) => `${event}${event.synthetic ? '!' : ''}`));
  return lines
    .filter((line) => only.test(line))
    .map((line) => line.replace(/#\d+ /, '').replace(/-?\d+\.\d+(e-\d+)?/g, (number) => `${Math.round(+number)}`));
}

/** Presses keys in order, and releases them in reverse. */
export async function chord(page: Page, ...keys) {
  for (const key of keys) await page.keyboard.down(key);
  for (const key of keys.reverse()) await page.keyboard.up(key);
}
