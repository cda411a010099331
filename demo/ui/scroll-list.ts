import { EventListenerFocus, EventListenerPointer, SceneNode } from 'praline-events';
import type { Button } from './button.js';
import { Fling } from './fling.js';
import { COLOURS, fill, type Context } from './paint.js';
import { View } from './view.js';

/** Room for the focus ring round a row. */
const MARGIN = 5;

/** Buttons that scroll by drag, fling, wheel and focus. A drag takes the press from the button under it. */
export class ScrollList extends View {
  readonly #content = this.addChild(new SceneNode({ height: MARGIN }));
  readonly #fling = new Fling();

  constructor(width: number, height: number, rows: Button[]) {
    super({ name: 'list', width, height, clipsChildren: true });
    const content = this.#content;
    const fling = this.#fling;
    for (const row of rows) {
      content.addChild(Object.assign(row, { x: MARGIN, y: content.height, width: width - 4 * MARGIN }));
      content.height += row.height + MARGIN;
    }
    const stopAndMove = (distance: number): void => {
      fling.stop();
      this.#moveRows(distance);
    };
    this.addListener(
      new EventListenerPointer({
        // A finger that stops the list must not also choose the row that happens to be under it.
        capture: true,
        onPointerDown: (event) => {
          if (fling.isMoving) event.stopPropagation();
          fling.stop();
        },
        dragAxis: 'y',
        onDrag: ({ deltaY }) => {
          stopAndMove(deltaY);
        },
        onDragEnd: fling.start,
        onWheel: ({ deltaY }) => {
          stopAndMove(-deltaY);
        },
      }),
    );
    this.addListener(
      new EventListenerFocus({
        onReveal: ({ deltaY }) => {
          stopAndMove(deltaY + Math.sign(deltaY) * MARGIN);
        },
      }),
    );
  }

  override update(seconds: number): void {
    const before = this.#content.y;
    this.#moveRows(this.#fling.step(seconds).y);
    if (seconds > 0 && this.#content.y === before) this.#fling.stop();
  }

  draw(context: Context): void {
    const share = this.height / this.#content.height;
    context.beginPath();
    context.roundRect(this.width - 7, -this.#content.y * share, 5, this.height * share, 3);
    fill(context, COLOURS.gold);
  }

  #moveRows(distance: number): void {
    const content = this.#content;
    content.y = Math.min(0, Math.max(content.y + distance, this.height - content.height));
  }
}
