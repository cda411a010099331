const ONE = 'oneByOne';
const ALL = 'allAtOnce';

function newEvent(synthetic = false) {
  const event = { synthetic, handled: false, stopPropagation: () => (event.handled = true) };
  return event;
}

/** One flat list, sorted afresh for every dispatch. Later touch phases carry one finger. */
export class NaiveDispatcher {
  entries = [];
  claims = [];
  owedCancels = [];
  owedReleases = [];
  fingers = new Map();
  scene = null;
  depth = 0;
  switchedOn = true;

  constructor({ onError }) {
    this.onError = onError;
  }

  set enabled(value) {
    this.switchedOn = value;
    if (value) return;
    this.fingers.clear();
    this.cancel(() => true);
    this.changed();
  }

  runScene(root) {
    const previous = this.scene;
    if (root === previous) return;
    if (root?.parent || root?.isDisposed) throw new Error('misuse');
    this.scene = root;
    if (root) root.referenceCount++;
    previous?.leftScene();
    if (previous) this.releaseSoon(previous);
  }

  addEventListenerWithSceneGraphPriority(listener, node, options) {
    this.add({ listener, node, priority: 0, ...options });
  }

  addEventListenerWithFixedPriority(listener, priority, options) {
    this.add({ listener, node: null, priority, ...options });
  }

  add(entry) {
    const { listener, node, priority, signal } = entry;
    if (listener.isRegistered || listener.isDisposed || (node ? node.isDisposed : !priority)) throw new Error('misuse');
    if (signal?.aborted) return;
    if (signal) signal.onabort = () => this.remove((other) => other.signal === signal);
    listener.referenceCount++;
    this.entries.push(Object.assign(entry, { waiting: this.depth > 0 }));
  }

  remove(matches) {
    const removed = this.entries.filter(matches);
    this.entries = this.entries.filter((entry) => !matches(entry));
    for (const entry of removed) entry.removed = true;
    this.owedReleases.push(...removed.map(({ listener }) => listener));
    this.changed();
  }

  removeEventListener(listener) {
    this.remove((entry) => entry.listener === listener);
  }

  removeEventListenersForTarget(node, recursive = false) {
    const nodes = recursive ? node.depthFirst() : [node];
    this.remove((entry) => nodes.includes(entry.node));
  }

  removeCustomEventListeners(name) {
    this.remove((entry) => entry.listener.kind === name);
  }

  removeAllEventListeners() {
    this.remove(() => true);
  }

  hasEventListener(name) {
    return this.entries.some((entry) => entry.listener.kind === name);
  }

  pauseEventListenersForTarget(node, recursive, paused = true) {
    for (const target of recursive ? node.depthFirst() : [node]) target.isPaused = paused;
    this.changed();
  }

  resumeEventListenersForTarget(node, recursive) {
    this.pauseEventListenersForTarget(node, recursive, false);
  }

  setPriority(listener, priority) {
    const entry = this.entries.find((other) => other.listener === listener);
    if (!entry || entry.node || !priority) throw new Error('misuse');
    entry.priority = priority;
  }

  dispatchCustomEvent(name) {
    return this.dispatch(() =>
      this.walk(name, (entry, event) => {
        if (entry.once) this.remove((other) => other === entry);
        entry.listener.callback(event);
      }),
    );
  }

  begin(touches) {
    return this.dispatch(() => {
      const left = touches.filter((touch) => !this.offerOneByOne(touch));
      if (left.length === 0) return true;
      return this.walk(ALL, (entry, event) => {
        for (const touch of left) this.claim(entry, touch);
        entry.listener.onTouchesBegan(left, event);
      });
    });
  }

  offerOneByOne(touch) {
    this.cancel((claim) => claim.touch.id === touch.id);
    this.sendCancels();
    this.fingers.set(touch.id, touch);
    return this.walk(ONE, (entry, event) => {
      if (!entry.listener.onTouchBegan(touch, event) || entry.removed) return;
      this.claim(entry, touch);
      if (entry.listener.swallowTouches) event.stopPropagation();
    });
  }

  follow(phase, id) {
    return this.dispatch(() => {
      const touch = this.fingers.get(id);
      const lifts = phase !== 'Moved';
      const event = newEvent();
      if (lifts) this.fingers.delete(id);
      const claims = this.claims.filter((claim) => claim.touch === touch);
      for (const claim of claims) claim.lifting = lifts;
      for (const claim of claims) {
        if (event.handled || !this.claims.includes(claim)) continue;
        if (lifts) this.claims.splice(this.claims.indexOf(claim), 1);
        this.tell(claim, phase, event);
        if (claim.entry.listener.swallowTouches) event.stopPropagation();
      }
      for (const claim of claims) claim.lifting = false;
      if (lifts) this.cancel((claim) => claim.touch === touch);
      return event.handled;
    });
  }

  claim(entry, touch) {
    const valid = this.hears(entry) && this.fingers.get(touch.id) === touch;
    (valid ? this.claims : this.owedCancels).push({ entry, touch });
  }

  /** A claim whose finger is lifting is about to get its end anyway, unless its listener has been silenced. */
  cancel(matches) {
    const lost = this.claims.filter((claim) => matches(claim) && !(claim.lifting && this.hears(claim.entry)));
    this.claims = this.claims.filter((claim) => !lost.includes(claim));
    this.owedCancels.push(...lost);
  }

  sendCancels() {
    for (const claim of this.owedCancels.splice(0)) this.tell(claim, 'Cancelled', newEvent(true));
  }

  tell({ entry, touch }, phase, event) {
    this.call(entry, event, ({ listener }) => {
      if (listener.kind === ONE) listener[`onTouch${phase}`](touch, event);
      else listener[`onTouches${phase}`]([touch], event);
    });
  }

  hears({ listener, node, removed }) {
    return !removed && listener.switchedOn && (!node || (node.isRunning && !node.isPaused));
  }

  walk(kind, action) {
    const entries = this.entries.filter((entry) => entry.listener.kind === kind && !entry.waiting);
    const fixed = entries.filter(({ node }) => !node).sort((a, b) => a.priority - b.priority);
    const scene = [];
    this.scene?.visit((node) => scene.unshift(...entries.filter((entry) => entry.node === node)));
    const order = [...fixed.filter((e) => e.priority < 0), ...scene, ...fixed.filter((e) => e.priority > 0)];
    const event = newEvent();
    for (const entry of order) if (!event.handled && this.hears(entry)) this.call(entry, event, action);
    return event.handled;
  }

  call(entry, event, action) {
    event.currentTarget = entry.node;
    try {
      action(entry, event);
    } catch (error) {
      this.onError(error);
    }
  }

  dispatch(action) {
    if (!this.switchedOn) return false;
    this.depth++;
    const consumed = action();
    if (!this.switchedOn) this.enabled = false;
    this.depth--;
    this.changed();
    return consumed;
  }

  releaseSoon(ref) {
    this.owedReleases.push(ref);
    this.changed();
  }

  changed() {
    this.cancel((claim) => !this.hears(claim.entry));
    if (this.depth > 0) return;
    for (const entry of this.entries) entry.waiting = false;
    this.sendCancels();
    while (this.owedReleases.length > 0) this.owedReleases.shift().release();
  }
}
