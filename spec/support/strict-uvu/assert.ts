// uvu's assertions, except that two which can pass without checking anything refuse to.
import * as uvu from 'uvu/assert';

export * from 'uvu/assert';

export function throws(action, expected?, message?) {
  if (typeof expected === 'string') {
    throw new TypeError(`assert.throws takes "${expected}" as a label and accepts any error. Pass a RegExp.`);
  }
  uvu.throws(action, expected, message);
}

export function equal(actual, expected, message?) {
  uvu.equal(actual, expected, message);
  const pairs = [[actual, expected]];
  for (const [a, b] of pairs) {
    if (a === b || typeof a !== 'object' || ArrayBuffer.isView(a)) continue;
    if (hasPrivateFields(a.constructor)) {
      throw new TypeError(`assert.equal cannot see the #private fields of ${a.constructor.name}. Use assert.is.`);
    }
    for (const key of Object.keys(a)) pairs.push([a[key], b[key]]);
  }
}

function hasPrivateFields(kind) {
  return typeof kind === 'function' && (/this\.#/.test(kind) || hasPrivateFields(Object.getPrototypeOf(kind)));
}
