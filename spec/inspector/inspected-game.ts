import {
  Application,
  DispatcherLayer,
  EventDispatcher,
  EventListenerPointer,
  EventListenerTouchOneByOne,
  SceneNode,
} from 'praline-events';
import { formatTrace, Inspector } from 'praline-events/inspector';
import { Driver, HeadlessWindow } from 'praline-events/testing';

export const noop = () => undefined;

/** A layer with a scene. Its nodes cover (0, 0) to (100, 100) unless told otherwise. */
export class Scene extends DispatcherLayer {
  root = new SceneNode({ name: 'root' });

  constructor(name, options = {}) {
    super(new EventDispatcher(), { name, ...options });
    this.dispatcher.runScene(this.root);
  }

  add(name, listener, options = {}, parent = this.root) {
    const node = parent.addChild(new SceneNode({ name, width: 100, height: 100, ...options }));
    this.dispatcher.addEventListenerWithSceneGraphPriority(listener, node);
    return node;
  }

  button(name, options?, parent?) {
    return this.add(name, new EventListenerPointer({ onClick: noop }), options, parent);
  }

  touch(name, claims, swallowTouches = false) {
    return this.add(name, new EventListenerTouchOneByOne({ swallowTouches, onTouchBegan: () => claims }));
  }
}

export function inspectedGame(options?) {
  const app = new Application({ window: new HeadlessWindow({ width: 800, height: 600 }) });
  const driver = new Driver(app);
  const inspector = new Inspector(app, options);
  return { app, driver, inspector, world: app.pushLayer(new Scene('world')) };
}

/** The text without what differs between runs. */
export function linesOf(trace) {
  return formatTrace(trace)
    .replace(/ \(\d+\.\d\d ms\)/g, '')
    .replace(/added at .*\/([\w.-]+):\d+:\d+\)?/g, 'added in $1')
    .split('\n');
}

const shortName = ({ listener }) => /"(.*)"/.exec(listener)?.[1] ?? listener;

export const callsOf = (layer) => layer.calls.map((call) => `${shortName(call)} ${call.outcome}`);

export const reasonsOf = (layer) =>
  Object.fromEntries(
    layer.passedOver.map((entry) => [shortName(entry), entry.reason + (entry.by ? ` by ${entry.by}` : '')]),
  );
