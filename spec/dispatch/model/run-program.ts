const KINDS = ['a', 'a', 'a', 'b', 'oneByOne', 'oneByOne', 'allAtOnce'];
const FINGERS = [0, 1, 2];
const REACTIONS_PER_STEP = 8;
const MISUSE = /^misuse$|cycle|is disposed|already registered|running scene|has a parent|Priority 0|no fixed priority/;

class PlannedError extends Error {}

const pick = (list, number) => list[number % list.length];
const smallZ = (number) => (number % 5) - 2;

/**
 * Runs a program and returns its log. The rules leave some orders open: that of the cancels owed at one moment, and of
 * scene hooks. Only an `unruly` run acts from inside those, and its log cannot be compared with the model's.
 */
export function runProgram(createWorld, program, unruly = false) {
  const log = [];
  const cancels = [];
  const nodes = [];
  const listeners = [];
  const kinds = [];
  // How many times each listener has been added.
  const stays = [];
  const released = new Set();
  const openClaims = new Map();
  const faults = [];
  let controller = new AbortController();
  let fuel = 0;
  let unreported = 0;
  let { seed } = program;
  const random = () => (seed = (seed * 48271 + 1) % 2147483647) >> 4;
  const world = createWorld((error) => (error instanceof PlannedError ? unreported-- : faults.push(error)));
  const { dispatcher } = world;

  function note(line) {
    log.push(...cancels.splice(0).sort(), line);
  }

  function react(number, event?) {
    if (fuel-- > 0) for (const step of pick(program.reactions, number)) perform(step, event, true);
  }

  function countClaim(key, change) {
    const open = (openClaims.get(key) ?? 0) + change;
    if (open < 0) faults.push(`${key} ended without a claim`);
    openClaims.set(key, open);
  }

  function newListener(number) {
    const id = listeners.length;
    const kind = pick(KINDS, number);
    // In a crowd few listeners act, so that events still travel far.
    const isRare = (salt) => ((number >> 3) + salt) % (2 + (listeners.length >> 3)) === 0;
    let calls = 0;
    const hear = (text, event) => {
      const line = `${id} ${text} at ${event.currentTarget?.name}`;
      if (event.synthetic) cancels.push(line);
      else note(line);
      if ((unruly || !event.synthetic) && isRare(calls++)) react(number + calls, event);
    };
    const callbacks = {};
    const follow = (phase, touches, event) => {
      const change = { Began: 1, Moved: 0 }[phase] ?? -1;
      for (const touch of touches) countClaim(`${id}#${touch.id}`, change);
      if (event.synthetic) for (const touch of touches) hear(`${phase} ${touch.id}`, event);
      else hear(`${phase} ${touches.map((touch) => touch.id)}`, event);
    };
    for (const phase of ['Began', 'Moved', 'Ended', 'Cancelled']) {
      if (kind === 'allAtOnce') callbacks[`onTouches${phase}`] = (touches, event) => follow(phase, touches, event);
      if (kind === 'oneByOne') callbacks[`onTouch${phase}`] = (touch, event) => follow(phase, [touch], event);
    }
    if (kind === 'oneByOne') {
      callbacks.swallowTouches = isRare(1);
      callbacks.onTouchBegan = (touch, event) => {
        const stay = stays[id];
        hear(`Began ${touch.id}`, event);
        const claims = (number + touch.id) % 3 > 0;
        if (claims && listeners[id].isRegistered && stays[id] === stay) countClaim(`${id}#${touch.id}`, 1);
        return claims;
      };
    } else if (kind !== 'allAtOnce') callbacks.callback = (event) => hear(kind, event);
    listeners.push(world.newListener(kind, callbacks));
    kinds.push(kind);
    return id;
  }

  function register(id, place, flags) {
    const once = flags % 11 === 0 && (unruly || kinds[id].length === 1);
    const options = { once, signal: flags % 13 === 0 ? controller.signal : undefined };
    if (flags % 5 === 1) dispatcher.addEventListenerWithFixedPriority(listeners[id], smallZ(place), options);
    else dispatcher.addEventListenerWithSceneGraphPriority(listeners[id], pick(nodes, place), options);
    stays[id] = (stays[id] ?? 0) + 1;
  }

  function newNode(parent, z) {
    const node = world.newNode(`n${nodes.length}`);
    if (unruly && z % 3 === 0) node.onEnter = node.onExit = () => react(z);
    nodes.push(node);
    parent?.addChild(node, smallZ(z));
  }

  function release(ref) {
    if (!ref || released.has(ref)) return;
    released.add(ref);
    ref.release();
  }

  function touch(phase, a, b) {
    const many = b % 3 === 0 && (unruly || phase === 'Began');
    note(`${phase}: ${world.touch(phase, many ? [a % 3, (a + 1) % 3] : [a % 3])}`);
  }

  function repeat(count, op, first = random) {
    for (let left = count; left > 0; left--) perform([op, first(), random(), random()]);
  }

  const operations = {
    emit: (a) => note(`emit: ${dispatcher.dispatchCustomEvent(a % 4 ? 'a' : 'b')}`),
    began: (a, b) => touch('Began', a, b),
    moved: (a, b) => touch('Moved', a, b),
    ended: (a, b) => touch('Ended', a, b),
    cancelled: (a, b) => touch('Cancelled', a, b),
    listen: (a, b, c) => register(newListener(b), a, c),
    // One name on one node, in batches too small for a rebuild, so that one stretch of the order overfills.
    listenMany(a, b) {
      for (let left = b % (program.listeners >> 1); left > 0; left--) {
        perform(['listen', a, (random() % 9999) * KINDS.length, 2]);
        if (left % 12 === 0) perform(['emit', 1]);
      }
    },
    listenAgain: (a, b, c) => register(a % listeners.length, b, c),
    remove: (a) => dispatcher.removeEventListener(pick(listeners, a)),
    removeMany: (a, b) => repeat(b % (program.listeners >> 1), 'remove', () => a++),
    removeForTarget: (a, b) => dispatcher.removeEventListenersForTarget(pick(nodes, a), b % 2 === 0),
    removeCustom: (a) => dispatcher.removeCustomEventListeners(pick(['a', 'b'], a)),
    removeAll: (a) => a % 3 === 0 && dispatcher.removeAllEventListeners(),
    setPriority: (a, b) => dispatcher.setPriority(pick(listeners, a), smallZ(b)),
    enable: (a, b) => (pick(listeners, a).enabled = b % 2 === 0),
    enableDispatcher: (a) => (dispatcher.enabled = a % 4 > 0),
    abort() {
      const old = controller;
      controller = new AbortController();
      old.abort();
    },
    newNode: (a, b) => newNode(pick(nodes, a), b),
    addChild: (a, b, c) => pick(nodes, a).addChild(pick(nodes, b), smallZ(c)),
    detach: (a) => pick(nodes, a).removeFromParent(),
    localZ: (a, b) => (pick(nodes, a).localZOrder = smallZ(b)),
    globalZ: (a, b) => (pick(nodes, a).globalZOrder = smallZ(b)),
    shuffle: (a) => repeat(a % nodes.length, 'localZ'),
    pause: (a, b) => dispatcher.pauseEventListenersForTarget(pick(nodes, a), b % 3 === 0),
    resume: (a, b) => dispatcher.resumeEventListenersForTarget(b % 2 ? nodes[0] : pick(nodes, a), b % 3 > 0),
    runScene: (a, b) => dispatcher.runScene(pick([nodes[0], nodes[0], pick(nodes, a), null], b)),
    releaseListener: (a) => release(pick(listeners, a)),
    releaseNode: (a) => release(pick(nodes, a)),
    disposeListener: (a) => pick(listeners, a).dispose(),
    disposeNode: (a) => pick(nodes, a).dispose(),
  };

  function perform([op, ...operands], event?, inCallback = false) {
    if (op === 'stop') return event?.stopPropagation();
    if (op === 'throw') {
      if (!inCallback) return;
      unreported++;
      throw new PlannedError();
    }
    try {
      operations[op](...operands);
    } catch (error) {
      if (!MISUSE.test(error.message)) faults.push(error);
      note(`${op} refused`);
    }
  }

  function noteState() {
    const state = (ref) => `${ref.referenceCount}${ref.isDisposed ? 'x' : ''}${ref.isRegistered ? 'r' : ''}`;
    note(`${dispatcher.hasEventListener('b')} ${nodes.map(state)} ${listeners.map(state)}`);
  }

  newNode(null, 1);
  dispatcher.runScene(nodes[0]);
  const reach = { bushy: Infinity, deep: 3, wide: 2 }[program.shape];
  while (nodes.length < program.nodes) {
    const offset = random() % Math.min(reach, nodes.length);
    newNode(program.shape === 'deep' ? nodes.at(-1 - offset) : nodes[offset], random());
  }
  repeat(program.listeners, 'listen');
  for (const step of program.steps) {
    fuel = REACTIONS_PER_STEP;
    perform(step);
    noteState();
  }

  fuel = 0;
  const drawn = [];
  dispatcher.scene?.visit((node) => drawn.push(node.name));
  note(`drawn ${drawn}`);
  for (const id of FINGERS) world.touch('Ended', [id]);
  for (const [key, open] of openClaims) if (open > 0) faults.push(`${key} never ended`);
  if (unreported !== 0) faults.push(`${unreported} more errors were thrown than reported`);
  dispatcher.runScene(null);
  dispatcher.removeAllEventListeners();
  for (const ref of [...listeners, ...nodes]) release(ref);
  for (const ref of [...listeners, ...nodes]) {
    if (ref.referenceCount !== 0 || !ref.isDisposed) faults.push(`${ref} is left with ${ref.referenceCount}`);
  }
  noteState();
  return { log, faults };
}
