// uvu runs the tests and prints their failures, but its own count and exit code miss several kinds of failure.
import * as uvu from 'uvu';

export const tally = { registered: 0, passed: 0, failed: 0, skipped: 0, problems: [], skipNotes: [] };

/** uvu loses what it cannot format: anything but an Error, and node:assert's errors without an operator. */
function printable(thrown) {
  if (thrown instanceof Error && !thrown.name.startsWith('AssertionError')) return thrown;
  return Object.assign(
    new Error(thrown?.message ?? `Threw ${String(thrown)}`),
    thrown?.stack && { stack: thrown.stack },
  );
}

function watchHooks(add, name) {
  return (hook) =>
    add(async (state) => {
      try {
        await hook(state);
      } catch (error) {
        tally.problems.push(`Its ${name} hook threw: ${String(error)}`);
        console.error(error);
        throw printable(error);
      }
    });
}

export function suite(name?, state?) {
  const inner = uvu.suite(name, state);
  const test = (title, handler) => {
    tally.registered++;
    inner(title, async (context) => {
      try {
        await handler(context);
        tally.passed++;
      } catch (error) {
        tally.failed++;
        throw printable(error);
      }
    });
  };
  for (const when of ['before', 'after']) {
    test[when] = watchHooks(inner[when], when);
    test[when].each = watchHooks(inner[when].each, `${when}.each`);
  }
  test.only = (title, handler) => {
    tally.problems.push(`"${title}" is marked .only.`);
    test(title, handler);
  };
  /** `note` is a title or a reason, which the runner prints. */
  test.skip = (note) => {
    tally.skipped++;
    tally.skipNotes.push(note);
    inner.skip();
  };
  test.run = inner.run;
  return test;
}

export const test = suite();
