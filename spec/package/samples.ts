import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { buildSync } from 'esbuild';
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
  const blocks = [...textOf(page).matchAll(/^```(?:tsx?|typescript|js|javascript)\n(.*?)^```/gms)];
  return new Map(
    blocks.map(([, code], index) => [
      /^\/\/ ([\w.-]+\.tsx?)\n/.exec(code)?.[1] ?? `${basename(page)}-${index + 1}.ts`,
      code,
    ]),
  );
}

/** TypeScript as one JavaScript module, with all that it imports but Praline bundled in. */
export function compile(contents) {
  return buildSync({
    stdin: { contents, loader: 'tsx', resolveDir: ROOT },
    bundle: true,
    format: 'esm',
    jsx: 'automatic',
    external: ['praline-events'],
    write: false,
  }).outputFiles[0].text;
}

/** Runs a named code block of a page, and returns its exports. */
export function importSample(page, name) {
  const code = compile(samplesOf(page).get(name)).replaceAll(
    '"praline-events"',
    JSON.stringify(import.meta.resolve('praline-events')),
  );
  return import(`data:text/javascript,${encodeURIComponent(code)}`);
}
