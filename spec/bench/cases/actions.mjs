// Action maps. What matters is that the number of actions does not.
import { callback, range } from '../work.mjs';

const KEYS = [...'ABCDEFGHIJKLMNOPQRSTUVWXY'].map((letter) => ({ key: `Key${letter}` }));
const TIMINGS = [{}, { hold: 0.4 }, { taps: 2 }, { repeat: true }, { buffer: 0.1 }];

/** Each map has a key for each of its first 25 actions, and a chord of Shift and that key for the next 25. */
function definitionsOf(count) {
  const definitionOf = (index) => {
    const key = KEYS[index % KEYS.length];
    const binding = index < KEYS.length ? key : { chord: [{ modifier: 'Shift' }, key] };
    return { button: [binding, { padButton: `button${index}` }], ...TIMINGS[index % TIMINGS.length] };
  };
  return Object.fromEntries(range(count).map((index) => [`action${index}`, definitionOf(index)]));
}

function actionsCase(title, work) {
  async function praline(size) {
    const lib = await import('praline-events');
    const { HeadlessWindow } = await import('praline-events/testing');
    const app = new lib.Application({ window: new HeadlessWindow() });
    const { dispatcher } = app.pushLayer(new lib.DispatcherLayer(new lib.EventDispatcher()));
    const maps = Math.ceil(size / 50);
    for (const priority of range(maps)) {
      const definitions = definitionsOf(size / maps);
      const map = new lib.ActionMap(dispatcher, definitions, { priority });
      Object.keys(definitions).forEach((name, index) => map.listen(name, { onPressed: callback(index) }));
    }
    return work(lib, app);
  }
  return { title, sizes: [10, 200], contenders: { praline } };
}

export default {
  'actions-frame': actionsCase('An idle frame with N actions, 50 to a map', (_, app) => () => app.step(1 / 60)),
  'actions-key': actionsCase(
    'A press and release of a key that every map binds, among N actions, 50 to a map',
    (lib, app) => () => {
      for (const type of ['keyPressed', 'keyReleased']) app.onEvent(new lib.EventKeyboard(type, { code: 'KeyA' }));
    },
  ),
};
