import { circleShape, type Point } from 'praline-events';
import { COLOURS, fill, stroke, traceCircle, type Context } from '../ui/paint.js';
import { View } from '../ui/view.js';
import { drawPraline } from './praline-art.js';
import type { Praline } from './puzzle.js';

export const RADIUS = 45;

/** The size of a round node that is placed by its centre and hit only inside its circle. */
export function disc(radius: number) {
  const hitShape = circleShape(radius, radius, radius);
  return { width: 2 * radius, height: 2 * radius, anchorX: 0.5, anchorY: 0.5, hitShape };
}

/** A praline on the table. */
export class Piece extends View {
  readonly praline: Praline;
  /** Where it lies while it is out of the box. */
  home: Point;
  isHovered = false;
  isHeld = false;
  /** How many pointers are dragging it. Two fingers share its movement. */
  drags = 0;
  /** The seconds for which it still shows that it clashed. */
  alarm = 0;
  #lift = 0;
  /** How far its picture trails the node. The node itself jumps, so input never waits for an animation. */
  #trail = { x: 0, y: 0 };

  constructor(praline: Praline, home: Point) {
    super({ name: `${praline.flavour} ${praline.shape}`, ...disc(RADIUS) });
    this.praline = praline;
    this.home = home;
    this.cornerRadius = RADIUS;
  }

  /** Puts it above its siblings, for drawing and for input alike. */
  rise(): void {
    this.localZOrder = (this.parent?.children.at(-1)?.localZOrder ?? 0) + 1;
  }

  glideTo({ x, y }: Point): void {
    this.#trail = { x: this.#trail.x + this.x - x, y: this.#trail.y + this.y - y };
    Object.assign(this, { x, y });
  }

  override update(seconds: number): void {
    const kept = Math.exp(-14 * seconds);
    const lift = this.isHeld || this.drags > 0 ? 1 : this.isHovered ? 0.3 : 0;
    this.#lift = lift + (this.#lift - lift) * kept;
    this.#trail = { x: this.#trail.x * kept, y: this.#trail.y * kept };
    this.alarm = Math.max(0, this.alarm - seconds);
  }

  draw(context: Context): void {
    const lift = this.#lift;
    context.save();
    context.translate(RADIUS + this.#trail.x, RADIUS + this.#trail.y);
    traceCircle(context, 2 + 6 * lift, 4 + 10 * lift, RADIUS);
    fill(context, '#1d100c44');
    context.translate(0, -5 * lift);
    context.scale(1 + 0.14 * lift, 1 + 0.14 * lift);
    traceCircle(context, 0, 0, RADIUS + 1);
    if (this.alarm > 0) stroke(context, COLOURS.alarm, Math.min(9, 18 * this.alarm));
    else if (this.isHeld) stroke(context, COLOURS.focus, 6);
    drawPraline(context, this.praline, RADIUS);
    context.restore();
  }
}
