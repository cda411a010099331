import {
  Application,
  DispatcherLayer,
  EventDispatcher,
  EventListenerFocus,
  EventListenerPointer,
  FocusManager,
  SceneNode,
} from 'praline-events';
import { Driver, HeadlessWindow } from 'praline-events/testing';

/** One layer of a game, with helpers that place nodes by `[x, y, width, height]`. */
export class Screen {
  root = new SceneNode({ name: 'root' });
  dispatcher = new EventDispatcher();
  focus = FocusManager.of(this.dispatcher);
  layer;
  log;

  constructor(log, layerOptions?) {
    this.log = log;
    this.dispatcher.runScene(this.root);
    this.layer = new DispatcherLayer(this.dispatcher, layerOptions);
  }

  box(name, [x, y, width, height] = [0, 0, 0, 0], parent = this.root, options?) {
    return parent.addChild(new SceneNode({ name, x, y, width, height, ...options }));
  }

  /** A focusable button that logs its clicks. */
  control(name, place, parent?, settings?) {
    const node = this.box(name, place, parent);
    node.addListener(new EventListenerFocus({ label: name, ...settings }));
    node.addListener(new EventListenerPointer({ onClick: () => this.log.push(`click ${name}`) }));
    return node;
  }

  /** Controls of 80 by 40 in a column, 50 apart. */
  column(names, parent?) {
    return names.split(' ').map((name, index) => this.control(name, [0, 50 * index, 80, 40], parent));
  }

  modal(name, settings?) {
    const node = this.box(name, [300, 300, 200, 200]);
    node.addListener(new EventListenerFocus({ modal: true, ...settings }));
    return node;
  }

  /** A clipping view that scrolls its content when asked. Returns the content. */
  list(name, place, parent?) {
    const view = this.box(name, place, parent, { clipsChildren: true });
    const content = this.box(`${name} content`, undefined, view);
    const onReveal = ({ deltaX, deltaY }) => {
      this.log.push(`scroll ${name}`);
      content.x += deltaX;
      content.y += deltaY;
    };
    view.addListener(new EventListenerFocus({ onReveal }));
    return content;
  }

  get focused() {
    return this.focus.focused?.name ?? null;
  }
}

/** An application with one screen and a player. The window is headless, and 800 by 600, unless one is given. */
export class Game extends Screen {
  window;
  app;
  player;

  constructor(window = new HeadlessWindow()) {
    super([]);
    this.window = window;
    this.app = new Application({ window });
    this.app.pushLayer(this.layer);
    this.player = new Driver(this.app);
  }

  overlay(layerOptions?) {
    const screen = new Screen(this.log, layerOptions);
    this.app.pushOverlay(screen.layer);
    return screen;
  }

  /** Presses keys in turn, and returns where the focus was after each. */
  walk(codes) {
    return codes
      .split(' ')
      .map((code) => (this.player.press(...code.split('+')), this.focused))
      .join(' ');
  }

  heard() {
    return this.log.splice(0);
  }
}
