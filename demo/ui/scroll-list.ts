import { EventListenerPointer, SceneNode } from 'praline-events';
import type { Button } from './button.js';
import { COLOURS, fill, type Context } from './paint.js';
import type { Screen } from './screen.js';
import { View } from './view.js';

/** Room for the focus ring round a row. */
const MARGIN = 5;

/** Buttons that scroll by drag, wheel and focus. A drag takes the press from the button under it, which will not click. */
export class ScrollList extends View {
  readonly #content = this.addChild(new SceneNode({ height: MARGIN }));

  constructor(screen: Screen, width: number, height: number, rows: Button[]) {
    super({ name: 'list', width, height, clipsChildren: true });
    const content = this.#content;
    for (const row of rows) {
      content.addChild(Object.assign(row, { x: MARGIN, y: content.height, width: width - 4 * MARGIN }));
      content.height += row.height + MARGIN;
      row.focusable.onFocus = () => {
        if (screen.stage.showsFocus) this.#scrollTo(row.y + row.height / 2 - height / 2);
      };
    }
    screen.listen(
      this,
      new EventListenerPointer({
        dragAxis: 'y',
        onDrag: ({ deltaY }) => {
          this.#scrollTo(this.scrolled - deltaY);
        },
        onWheel: ({ deltaY }) => {
          this.#scrollTo(this.scrolled + deltaY);
        },
      }),
    );
  }

  get scrolled(): number {
    return -this.#content.y;
  }

  draw(context: Context): void {
    const share = this.height / this.#content.height;
    context.beginPath();
    context.roundRect(this.width - 7, this.scrolled * share, 5, this.height * share, 3);
    fill(context, COLOURS.gold);
  }

  #scrollTo(offset: number): void {
    this.#content.y = -Math.max(0, Math.min(offset, this.#content.height - this.height));
  }
}
