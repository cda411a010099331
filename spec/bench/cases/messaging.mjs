import { EventEmitter } from 'node:events';
import { callback, contenders, pick, range, READERS, seeded, shuffled, SIZES } from '../work.mjs';

async function praline(prepare) {
  const lib = await import('praline-events');
  const dispatcher = new lib.EventDispatcher();
  // A game's dispatcher has met every kind of event, which the JIT remembers.
  for (const listener of [
    new lib.EventListenerKeyboard({ onKeyPressed() {} }),
    new lib.EventListenerMouse({ onMouseMove() {} }),
    new lib.EventListenerApp({ onAppTick() {} }),
    new lib.EventListenerWindow({ onWindowFocus() {} }),
    new lib.EventListenerTouchOneByOne({ onTouchBegan: () => false }),
  ]) {
    dispatcher.addEventListenerWithFixedPriority(listener, 1);
  }
  for (let round = 0; round < 500; round++) {
    dispatcher.dispatchEvent(new lib.EventKeyboard('keyPressed', { code: 'KeyA' }));
    dispatcher.dispatchEvent(new lib.EventMouse('mouseMoved'));
    dispatcher.dispatchEvent(new lib.EventApp('appTick'));
    dispatcher.dispatchEvent(new lib.EventWindow('windowFocus'));
    dispatcher.dispatchEvent(new lib.EventTouch('touchBegan', [new lib.TouchPoint(0, 0, 0)]));
  }
  await prepare?.(dispatcher);
  return {
    readers: READERS.event,
    on: (name, handler) => dispatcher.addCustomEventListener(name, handler),
    off: (name, listener) => dispatcher.removeEventListener(listener),
    emit: (name, data) => dispatcher.dispatchCustomEvent(name, data),
    queue: (name, data) => dispatcher.queueCustomEvent(name, data),
    flush: () => dispatcher.flushQueue(),
  };
}

function emitter(target) {
  let queued = [];
  return {
    readers: READERS.bare,
    on: (name, handler) => (target.on(name, handler), handler),
    off: (name, handler) => target.off(name, handler),
    emit: (name, data) => target.emit(name, data),
    queue: (name, data) => queued.push({ name, data }),
    flush() {
      const events = queued;
      queued = [];
      for (const { name, data } of events) target.emit(name, data);
    },
  };
}

function bareLoop() {
  const table = Object.create(null);
  return emitter({
    on: (name, handler) => (table[name] ??= []).push(handler),
    emit(name, data) {
      for (const handler of table[name]) handler(data);
    },
  });
}

const PEERS = {
  eventemitter3: async () => emitter(new (await import('eventemitter3')).EventEmitter()),
  tseep: async () => emitter(new (await import('tseep')).EventEmitter().setMaxListeners(Infinity)),
  mitt: async () => emitter((await import('mitt')).default()),
  'node:events': () => emitter(new EventEmitter().setMaxListeners(0)),
};

/** 64 names with 1 to 8 listeners each, and a random run of those names. */
function subscribe(bus, count) {
  const random = seeded();
  // Names in a game are literals, which the engine interns, as it does property keys.
  const names = Object.keys(Object.fromEntries(range(64, (index) => [`message${index}`])));
  for (const name of names) for (const reader of shuffled(bus.readers, random).slice(random(8))) bus.on(name, reader);
  return range(count, () => names[random(names.length)]);
}

function sendMessages(bus) {
  const names = subscribe(bus, 4096);
  return () => {
    for (let index = 0; index < names.length; index++) bus.emit(names[index], index);
  };
}

async function inspected(detach) {
  const { Inspector } = await import('praline-events/inspector');
  return praline((dispatcher) => {
    const inspector = new Inspector(dispatcher);
    dispatcher.dispatchCustomEvent('traced');
    if (detach) inspector.dispose();
  });
}

export default {
  messaging: {
    title: 'One message, among 64 names with 1 to 8 listeners',
    operations: 4096,
    contenders: contenders({ praline, ...PEERS, 'bare loop': bareLoop }, sendMessages),
  },
  inspector: {
    title: 'One message, with an inspector never attached, detached again, and attached',
    operations: 4096,
    contenders: contenders(
      { praline, detached: () => inspected(true), attached: () => inspected(false) },
      sendMessages,
    ),
  },
  churn: {
    title: 'Add N listeners, dispatch, remove them in random order',
    sizes: SIZES,
    // Their removal is quadratic: one run at 100,000 takes from seconds to minutes.
    limits: { eventemitter3: 10_000, tseep: 10_000, 'node:events': 10_000 },
    contenders: contenders({ praline, ...PEERS }, (bus, size) => {
      const callbacks = range(size, callback);
      const order = shuffled(range(size), seeded());
      return () => {
        const handles = callbacks.map((handler) => bus.on('tick', handler));
        bus.emit('tick', 0);
        for (const index of order) bus.off('tick', handles[index]);
      };
    }),
  },
  broadcast: {
    title: 'One message to N listeners',
    sizes: SIZES,
    contenders: contenders({ praline, ...pick(PEERS, 'eventemitter3', 'mitt', 'node:events') }, (bus, size) => {
      for (let index = 0; index < size; index++) bus.on('tick', callback(index));
      return () => bus.emit('tick', 0);
    }),
  },
  queue: {
    title: 'Queue N messages and flush; the peers drain an array',
    sizes: SIZES,
    contenders: contenders({ praline, ...pick(PEERS, 'eventemitter3', 'tseep') }, (bus, size) => {
      const names = subscribe(bus, size);
      return () => {
        for (let index = 0; index < size; index++) bus.queue(names[index], index);
        bus.flush();
      };
    }),
  },
};
