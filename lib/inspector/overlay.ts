import { Layer } from '../app/layer.js';
import { badValue } from '../core/checks.js';
import { drawAreas, listAreas } from './draw-areas.js';
import { drawTraces } from './draw-traces.js';
import { Inspector } from './inspector.js';
import { COLOURS, drawTag, FONT, type Context, type Size } from './paint.js';

const FINGER_RADIUS = 16;

/**
 * Draws hit areas, their order, the fingers that are down and the latest traces over the game. It takes no input, clears
 * nothing, and leaves the context's state as it was. Push it as the last overlay.
 */
export class InspectorOverlay extends Layer {
  readonly #inspector: Inspector;
  readonly #context: Context;

  /** @param context That of the game's canvas, or of one that lies exactly over it. */
  constructor(inspector: Inspector, context: CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D) {
    super('inspector');
    if (!(inspector instanceof Inspector)) throw badValue('The inspector', inspector, 'an Inspector');
    if (!(context as Partial<Context> | null)?.fillText)
      throw badValue('The context', context, "a canvas's getContext('2d'). A WebGL game needs a second canvas for it");
    this.#inspector = inspector;
    this.#context = context;
  }

  /** Without an application, call it yourself, with the context's transform set to draw in logical pixels. */
  override onRender(): void {
    if (this.#inspector.isDisposed) return;
    const context = this.#context;
    context.save();
    try {
      const view = this.#prepare();
      const { $hooks: hooks, lastPress, traces } = this.#inspector;
      const { areas, complete } = listAreas(hooks.dispatchers, view);
      drawAreas(context, areas);
      drawTraces(context, view, lastPress, traces, complete ? '' : `Only the top ${areas.length} areas are drawn.`);
      this.#drawFingers();
    } finally {
      context.restore();
    }
  }

  /** Returns the logical size. */
  #prepare(): Size {
    const context = this.#context;
    const { width, height } = context.canvas;
    const window = this.application?.window;
    if (window) context.setTransform(width / window.width, 0, 0, height / window.height, 0, 0);
    Object.assign(context, {
      font: FONT,
      textAlign: 'left',
      textBaseline: 'middle',
      lineWidth: 1.5,
      globalAlpha: 1,
      globalCompositeOperation: 'source-over',
      shadowColor: 'transparent',
    });
    context.setLineDash([]);
    const { a, d } = context.getTransform();
    return { width: width / a, height: height / d };
  }

  #drawFingers(): void {
    const context = this.#context;
    context.strokeStyle = COLOURS.finger;
    context.lineWidth = 2.5;
    for (const { id, x, y, startX, startY, pointerType } of this.#inspector.$hooks.fingers) {
      context.beginPath();
      context.moveTo(startX, startY);
      context.lineTo(x, y);
      context.moveTo(x + FINGER_RADIUS, y);
      context.arc(x, y, FINGER_RADIUS, 0, 2 * Math.PI);
      context.stroke();
      const label = pointerType === 'mouse' ? 'mouse' : `#${id}`;
      drawTag(context, label, { x: x + FINGER_RADIUS + 4, y: y - 7 }, COLOURS.finger, []);
    }
  }
}
