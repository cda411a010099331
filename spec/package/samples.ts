import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { ROOT } from '../support/static-server.js';

export const PAGES = [
  'README.md',
  ...readdirSync(join(ROOT, 'docs'))
    .filter((file) => file.endsWith('.md'))
    .map((file) => `docs/${file}`),
];

export function textOf(page) {
  return readFileSync(join(ROOT, page), 'utf8');
}

/** A page's code blocks by file name. One that starts with a comment such as `// game.ts` can be imported by that name. */
export function samplesOf(page) {
  const blocks = [...textOf(page).matchAll(/^```(?:ts|typescript|js|javascript)\n(.*?)^```/gms)];
  return new Map(
    blocks.map(([, code], index) => [
      /^\/\/ ([\w.-]+\.ts)\n/.exec(code)?.[1] ?? `${basename(page)}-${index + 1}.ts`,
      code,
    ]),
  );
}
