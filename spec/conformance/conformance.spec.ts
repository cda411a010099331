import { readFileSync } from 'node:fs';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { runScript } from './run-script.js';

for (const file of ['order', 'reentrant', 'touch']) {
  const lines = readFileSync(new URL(`${file}.jsonl`, import.meta.url), 'utf8')
    .trim()
    .split('\n');
  for (const { name, steps, log } of lines.map((line) => JSON.parse(line))) {
    test(`script ${name} delivers what cocos2d-x 4.0 delivered`, () => {
      assert.equal(runScript(steps), log);
    });
  }
}

test.run();
