import {
  DispatcherLayer,
  EventDispatcher,
  FocusManager,
  SceneNode,
  type DispatcherLayerOptions,
  type GameEvent,
  type GameWindow,
} from 'praline-events';
import { COLOURS, stroke, traceBox, type Context } from './paint.js';
import { View } from './view.js';

/** What all screens share. */
export interface Stage {
  readonly window: GameWindow;
  /** Null where nothing can be drawn, as in a spec. */
  readonly context: Context | null;
}

/** A layer with a scene of its own, which it lays out to fit the window, and draws. */
export abstract class Screen<Events extends object = object> extends DispatcherLayer<Events> {
  readonly root = new SceneNode();
  readonly focus = FocusManager.of(this.dispatcher);
  readonly stage: Stage;

  constructor(stage: Stage, options: DispatcherLayerOptions) {
    super(new EventDispatcher<Events>(), options);
    this.stage = stage;
    this.root.name = this.name;
    this.dispatcher.runScene(this.root);
  }

  override onAttach(): void {
    this.#resize();
  }

  override onEvent(event: GameEvent): void {
    if (event.type === 'windowResize') this.#resize();
    super.onEvent(event);
  }

  override onRender(): void {
    // `visit` goes from back to front, so what is drawn on top is what hears first.
    this.root.visit((node) => {
      if (!(node instanceof View)) return;
      this.paint(node, (context) => {
        node.draw(context);
        if (node !== this.focus.focused || !this.focus.isFocusVisible) return;
        traceBox(context, node, node.cornerRadius + 3, -3);
        stroke(context, COLOURS.focus, 3.5);
      });
    });
  }

  protected abstract layOut(width: number, height: number): void;

  /** Draws in a node's own space, clipped as its hits are. */
  protected paint(node: SceneNode, draw: (context: Context) => void): void {
    const { context } = this.stage;
    if (!context) return;
    const ratio = this.stage.window.pixelRatio;
    const enter = ({ worldTransform: { a, b, c, d, e, f } }: SceneNode): void => {
      context.setTransform(ratio, 0, 0, ratio, 0, 0);
      context.transform(a, b, c, d, e, f);
    };
    context.save();
    for (let above = node.parent; above; above = above.parent) {
      if (!above.clipsChildren) continue;
      enter(above);
      traceBox(context, above, 0);
      context.clip();
    }
    enter(node);
    draw(context);
    context.restore();
  }

  #resize(): void {
    const { width, height } = this.stage.window;
    Object.assign(this.root, { width, height });
    this.layOut(width, height);
  }
}
