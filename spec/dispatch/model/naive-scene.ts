// With naive-dispatcher.ts, the rules written the slow and obvious way. It shares no code with the library.

export class NaiveRef {
  referenceCount = 1;
  isDisposed = false;

  release() {
    if (--this.referenceCount === 0) this.dispose();
  }

  dispose() {
    if (this.isDisposed) return;
    this.isDisposed = true;
    this.tearDown();
  }
}

export class NaiveNode extends NaiveRef {
  parent = null;
  arrivals = [];
  z = 0;
  globalZOrder = 0;
  isPaused = false;

  constructor(dispatcher, name) {
    super();
    this.dispatcher = dispatcher;
    this.name = name;
  }

  get isRunning() {
    return this.parent ? this.parent.isRunning : this.dispatcher.scene === this;
  }

  set localZOrder(z) {
    if (z === this.z) return;
    this.z = z;
    if (this.parent) this.parent.arrivals = [...this.parent.arrivals.filter((node) => node !== this), this];
  }

  depthFirst() {
    const children = this.arrivals.toSorted((a, b) => a.z - b.z);
    const expand = (nodes) => nodes.flatMap((node) => node.depthFirst());
    return [...expand(children.filter(({ z }) => z < 0)), this, ...expand(children.filter(({ z }) => z >= 0))];
  }

  visit(callback) {
    for (const node of this.depthFirst().sort((a, b) => a.globalZOrder - b.globalZOrder)) callback(node);
  }

  addChild(child, z) {
    if (this.isDisposed || child.isDisposed || child === this.dispatcher.scene || child.depthFirst().includes(this)) {
      throw new Error('misuse');
    }
    if (!child.parent) child.referenceCount++;
    child.z = z;
    child.moveTo(this);
  }

  removeFromParent() {
    if (!this.parent) return;
    const wasRunning = this.isRunning;
    this.moveTo(null);
    if (wasRunning) this.dispatcher.releaseSoon(this);
    else this.release();
  }

  moveTo(parent) {
    const wasRunning = this.isRunning;
    this.parent?.arrivals.splice(this.parent.arrivals.indexOf(this), 1);
    this.parent = parent;
    parent?.arrivals.push(this);
    if (wasRunning && !this.isRunning) this.leftScene();
  }

  leftScene() {
    for (const node of this.depthFirst()) node.isPaused = false;
    this.dispatcher.changed();
  }

  tearDown() {
    if (this.dispatcher.scene === this) this.dispatcher.runScene(null);
    this.removeFromParent();
    for (const child of [...this.arrivals]) child.dispose();
    this.dispatcher.removeEventListenersForTarget(this);
  }
}

export class NaiveListener extends NaiveRef {
  switchedOn = true;

  constructor(dispatcher, kind, callbacks) {
    super();
    Object.assign(this, callbacks, { dispatcher, kind });
  }

  get isRegistered() {
    return this.dispatcher.entries.some(({ listener }) => listener === this);
  }

  set enabled(value) {
    this.switchedOn = value;
    this.dispatcher.changed();
  }

  tearDown() {
    this.dispatcher.removeEventListener(this);
  }
}
