import fc from 'fast-check';

const ODD_VALUES = [null, true, 0, -1, 2.5, 1e17, '', 'x', '__proto__', [], [[]], {}, { key: 'KeyA' }];
const ODD_KEYS = ['x', '__proto__', 'constructor', 'toString', ''];

/** Texts that differ from a JSON file by one fault: a cut, a changed character, or a changed, lost or renamed member. */
export function damaged(text) {
  const place = fc.nat(text.length - 1);
  const member = fc.nat(membersOf(JSON.parse(text)).length - 1);
  const edit = (index, change) => {
    const file = JSON.parse(text);
    change(...membersOf(file)[index]);
    return JSON.stringify(file);
  };
  return fc.oneof(
    place.map((at) => text.slice(0, at)),
    fc
      .tuple(place, fc.constantFrom(...'{}[]",:-e9x\0', ''))
      .map(([at, character]) => text.slice(0, at) + character + text.slice(at + 1)),
    fc
      .tuple(member, fc.constantFrom(...ODD_VALUES))
      .map(([index, value]) => edit(index, (parent, key) => (parent[key] = value))),
    member.map((index) => edit(index, (parent, key) => Reflect.deleteProperty(parent, key))),
    fc.tuple(member, fc.constantFrom(...ODD_KEYS)).map(([index, name]) =>
      edit(index, (parent, key) => {
        Object.defineProperty(parent, name, { value: parent[key], enumerable: true, configurable: true });
        Reflect.deleteProperty(parent, key);
      }),
    ),
  );
}

/** Every member at any depth, as its parent and its key. */
function membersOf(value) {
  if (typeof value !== 'object' || value === null) return [];
  return Object.keys(value).flatMap((key) => [[value, key], ...membersOf(value[key])]);
}
