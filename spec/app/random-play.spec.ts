import fc from 'fast-check';
import {
  Application,
  DispatcherLayer,
  EventCategory,
  EventDispatcher,
  EventKeyboard,
  EventListenerPointer,
  EventListenerTouchAllAtOnce,
  EventListenerTouchOneByOne,
  EventMouse,
  EventTouch,
  EventWindow,
  Layer,
  SceneNode,
  TouchPoint,
} from 'praline-events';
import { Driver, HeadlessWindow } from 'praline-events/testing';
import { test } from 'uvu';
import * as assert from 'uvu/assert';

const PLANNED = new Error('planned');
const LAYERS = 5;
const totals = { presses: 0, detaches: 0, throws: 0 };

/** An application whose every callback does the next thing in `reactions`, and whose books must balance. */
class World {
  faults = [];
  open = new Set();
  refs = [];

  constructor(reactions) {
    this.reactions = [...reactions];
    this.app = new Application({ window: new HeadlessWindow(), onError: this.onError });
    this.player = new Driver(this.app);
    this.layers = Array.from({ length: LAYERS }, (_, index) => this.createLayer(index));
  }

  onError = (error) => error === PLANNED || this.faults.push(error.stack);

  /** `again` is for what may go on while it is open, as a repeating key or a moving stick does. */
  begin(id, again = false) {
    if (this.open.has(id) && !again) this.faults.push(`${id} began twice`);
    this.open.add(id);
    totals.presses++;
  }

  end(id) {
    if (!this.open.delete(id)) this.faults.push(`${id} ended without being open`);
  }

  createLayer(index) {
    const layer = index < 2 ? new Layer() : new DispatcherLayer(this.createDispatcher(index));
    if (index === 4) layer.blocks = EventCategory.Input;
    const name = `layer ${index}`;
    const checkAttached = () => this.open.has(name) || this.faults.push(`${name} was called while detached`);
    const dispatch = layer.onEvent.bind(layer);
    layer.onAttach = () => [this.begin(name), this.react()];
    layer.onDetach = () => {
      totals.detaches++;
      this.end(name);
      for (const id of this.open) if (id.startsWith(name)) this.faults.push(`${id} was held at the detach`);
      this.react();
    };
    layer.onUpdate = layer.onRender = () => [checkAttached(), this.react()];
    layer.onEvent = (event) => {
      checkAttached();
      const control = `${name} ${event.code ?? event.button ?? event.axis}`;
      if (/Pressed/.test(event.type) || (event.axis && event.value)) this.begin(control, event.repeat || event.axis);
      else if (/Released/.test(event.type) || event.axis) this.end(control);
      for (const { id } of event.touches ?? []) {
        if (event.type === 'touchBegan') this.begin(`${name} finger ${id}`);
        else if (event.type !== 'touchMoved') this.end(`${name} finger ${id}`);
      }
      dispatch(event);
      this.react(event);
    };
    this.refs.push(layer);
    return layer;
  }

  createDispatcher(index) {
    const dispatcher = new EventDispatcher({ onError: this.onError });
    const root = new SceneNode({ width: 50, height: 50 });
    const name = (kind, id) => `${kind} of ${index}, finger ${id}`;
    const hear = (action, kind) => (touches, event) => {
      for (const { id } of [touches].flat()) this[action](name(kind, id));
      this.react(event);
    };
    const claim = (touch, event) => {
      this.react(event);
      // Only now has it claimed, and the finger may have gone down again meanwhile.
      this.claims.push(name('claimant', touch.id));
      return true;
    };
    const endClaim = (touch, event) => {
      const at = this.claims.indexOf(name('claimant', touch.id));
      if (at < 0) this.faults.push('a claim ended twice');
      else this.claims.splice(at, 1);
      this.react(event);
    };
    const [began, ended, up] = [hear('begin', 'watcher'), hear('end', 'watcher'), hear('end', 'pointer')];
    const listeners = [
      new EventListenerTouchOneByOne({
        swallowTouches: index === 2,
        onTouchBegan: claim,
        onTouchEnded: endClaim,
        onTouchCancelled: endClaim,
      }),
      new EventListenerTouchAllAtOnce({ onTouchesBegan: began, onTouchesEnded: ended, onTouchesCancelled: ended }),
      new EventListenerPointer({
        onPointerDown: (event) => hear('begin', 'pointer')({ id: event.pointerId }),
        onPointerUp: (event) => up({ id: event.pointerId }),
        onPointerCancel: (event) => up({ id: event.pointerId }),
      }),
    ];
    dispatcher.runScene(root);
    dispatcher.addEventListenerWithFixedPriority(listeners[0], 1);
    for (const listener of listeners.slice(1)) dispatcher.addEventListenerWithSceneGraphPriority(listener, root);
    this.refs.push(dispatcher, root, ...listeners);
    return dispatcher;
  }

  claims = [];

  react(event?) {
    const [kind, value] = this.reactions.shift() ?? [];
    if (kind === 'consume') event?.stopPropagation();
    else if (kind === 'throw' && ++totals.throws) throw PLANNED;
    else this.change(kind, value);
  }

  change(kind, index) {
    const { app } = this;
    const layer = this.layers[index];
    const group = index % 2 ? 'Overlay' : 'Layer';
    if (kind === 'pop' || kind === 'restack') app[`pop${group}`](layer);
    if (/push|restack/.test(kind) && !layer.isAttached && !app.isClosed) app[`push${group}`](layer);
    if (kind === 'windowBlur') this.drive('blur');
    // As a window would that does not release anything itself, and that does not wait for the event in flight.
    if (kind === 'bareBlur') app.onEvent(new EventWindow('windowLostFocus'));
    if (kind === 'quit' && index === 0) app.close();
  }

  drive(verb, ...values) {
    try {
      if (verb === 'pad') this.player.pad()[values[0]](...values.slice(1));
      else this.player[verb](...values);
    } catch (error) {
      // A random script also lifts what is not down, which the driver refuses.
      for (const each of error.errors ?? [error]) if (!/is (not|already) down/.test(each.message)) this.onError(each);
    }
  }

  play([verb, ...values]) {
    const touches = (ids) => ids.map((id) => new TouchPoint(id, id * 5, 10));
    if (verb === 'change') this.change(...values[0]);
    else if (verb === 'fingers') this.app.onEvent(new EventTouch(values[0], touches(values[1])));
    else if (verb === 'bareKey') this.app.onEvent(new EventKeyboard(values[0], { code: 'F9' }));
    else if (verb === 'bareButton') this.app.onEvent(new EventMouse(values[0], { button: values[1] }));
    else this.drive(verb, ...values);
  }
}

const one = (names) => fc.constantFrom(...names.split(' '));
const point = fc.record({ x: fc.constantFrom(10, 40, 90), y: fc.constant(10) });
const change = fc.tuple(one('push push push push pop pop restack windowBlur bareBlur quit'), fc.nat(LAYERS - 1));
const reaction = fc.oneof(
  { weight: 12, arbitrary: fc.constant([]) },
  { weight: 2, arbitrary: change },
  { weight: 2, arbitrary: fc.tuple(one('consume throw')) },
);
const step = fc.oneof(
  fc.tuple(one('change'), change),
  fc.tuple(one('keyDown keyUp'), one('F1 F2')),
  fc.tuple(one('mouseDown'), point, one('left right')),
  fc.tuple(one('mouseUp'), one('left right')),
  fc.tuple(one('touchDown touchMove hover'), point, fc.nat(1)),
  fc.tuple(one('touchUp touchCancel step'), fc.nat(1)),
  fc.tuple(one('pad'), one('buttonDown buttonUp unplug'), one('south')),
  fc.tuple(one('pad'), one('tilt'), one('left'), fc.constantFrom(0, 0.5, -1), fc.constant(0)),
  fc.tuple(one('fingers'), one('touchBegan touchMoved touchEnded'), fc.subarray([7, 8, 12], { minLength: 1 })),
  fc.tuple(one('bareKey'), one('keyPressed keyReleased')),
  fc.tuple(one('bareButton'), one('mouseButtonPressed mouseButtonReleased'), one('left middle')),
);

test('under random input, blurs, pushes, pops and errors, every press ends once and every attach has its detach', () => {
  const list = (item, maxLength) => fc.array(item, { maxLength, size: 'max' });
  fc.assert(
    fc.property(list(step, 50), list(reaction, 200), (steps, reactions) => {
      const world = new World(reactions);
      const { app, layers, refs } = world;
      for (const index of [0, 1, 2, 3]) world.change('push', index);
      for (const each of steps) world.play(each);
      app.close();
      const faults = [...world.faults, ...world.open, ...world.claims, ...app.input.touches].join('; ');
      assert.not(faults, faults);
      assert.equal(
        layers.map((layer) => layer.referenceCount),
        Array(LAYERS).fill(1),
      );
      for (const ref of refs) ref.release();
      assert.equal(refs.filter((ref) => !ref.isDisposed || ref.referenceCount > 0).map(String), []);
    }),
    { seed: 3, numRuns: Number(process.env.RUNS ?? 500), includeErrorInReport: true },
  );
  for (const total of Object.values(totals)) assert.ok(total > 500);
});

test.run();
