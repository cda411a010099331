import { Window } from 'happy-dom';
import { JSDOM, VirtualConsole } from 'jsdom';
import {
  Application,
  CanvasWindow,
  DispatcherLayer,
  EventDispatcher,
  EventListenerPointer,
  Layer,
  SceneNode,
} from 'praline-events';
import { Driver, HeadlessWindow } from 'praline-events/testing';
import { suite } from 'uvu';

export function happyDomWindow(options = {}, view = new Window()) {
  const canvas = view.document.body.appendChild(view.document.createElement('canvas'));
  return new CanvasWindow({ canvas, width: 800, height: 600, ...options });
}

export function jsdomWindow(options = {}) {
  // The driver reports what listeners throw, so jsdom need not print it.
  return happyDomWindow(options, new JSDOM('', { virtualConsole: new VirtualConsole() }).window);
}

const WINDOWS = {
  headless: (options?) => new HeadlessWindow(options),
  'happy-dom': happyDomWindow,
  jsdom: jsdomWindow,
};

/** Like uvu's `suite`, but each spec runs on a headless window and on a canvas in each simulated DOM, and gets a function that makes one. */
export function onBothWindows(title) {
  const suites = Object.entries(WINDOWS).map(([name, create]) => ({ test: suite(`${title} (${name})`), create }));
  const test = (sentence, spec) => suites.forEach((each) => each.test(sentence, () => spec(each.create)));
  test.run = () => suites.forEach((each) => each.test.run());
  return test;
}

/** An application with a driver, and layers and nodes that write what they hear to one log. */
export class Game {
  log = [];

  constructor(window = new HeadlessWindow(), options = {}) {
    this.window = window;
    this.app = new Application({ window, ...options });
    this.player = new Driver(this.app);
  }

  /** Pushes a `DispatcherLayer` with an empty scene. */
  scene(name = 'world', { overlay = false, onError, ...options } = {}) {
    const dispatcher = new EventDispatcher({ onError });
    const root = new SceneNode();
    dispatcher.runScene(root);
    const layer = this.app[overlay ? 'pushOverlay' : 'pushLayer'](
      new DispatcherLayer(dispatcher, { name, ...options }),
    );
    const node = (name, options = {}, parent = root) =>
      parent.addChild(new SceneNode({ name, width: 100, height: 100, ...options }));
    const listen = (listener, place = 1) =>
      typeof place === 'number'
        ? dispatcher.addEventListenerWithFixedPriority(listener, place)
        : dispatcher.addEventListenerWithSceneGraphPriority(listener, place);
    /** A node that logs its name when it is clicked. */
    const button = (name, options?, parent?, callbacks = {}) => {
      const made = node(name, options, parent);
      listen(new EventListenerPointer({ onClick: () => this.log.push(name), ...callbacks }), made);
      return made;
    };
    return { dispatcher, root, layer, node, listen, button };
  }

  /** A layer, not yet pushed, that logs the events whose types match. Synthetic ones end in "!". */
  spy(name, only = /^(?!app)/, react?) {
    const layer = new Layer(name);
    layer.onEvent = (event) => {
      if (!only.test(event.type)) return;
      this.log.push(`${name && `${name}:`}${event}${event.synthetic ? '!' : ''}`);
      react?.(event);
    };
    return layer;
  }

  /** What was logged since the last call. */
  heard() {
    return this.log.splice(0);
  }
}
