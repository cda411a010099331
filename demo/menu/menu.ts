import { ActionMap, EventCategory, EventListenerFocus } from 'praline-events';
import { COLOURS, fill, serif, stroke, traceBox, write, type Context } from '../ui/paint.js';
import { Screen, type Stage } from '../ui/screen.js';
import { View } from '../ui/view.js';

const PADDING = 22;
export const ROW_WIDTH = 300;

export interface Page {
  title: string;
  /** What screen readers say after the title. */
  summary?: string;
  /** Stacked from the top. */
  rows: View[];
  /** What Escape and the pad's east and start buttons do. */
  onBack?: () => void;
}

class Card extends View {
  constructor({ title, rows }: Page) {
    super({ name: title, width: ROW_WIDTH + 2 * PADDING, height: 84, anchorX: 0.5, anchorY: 0.5 });
    for (const row of rows) {
      this.addChild(Object.assign(row, { x: PADDING, y: this.height, width: ROW_WIDTH }));
      this.height += row.height + 8;
    }
    this.height += PADDING - 8;
  }

  draw(context: Context): void {
    traceBox(context, this, 20);
    fill(context, COLOURS.cream);
    context.beginPath();
    context.roundRect(0, 0, this.width, 66, [20, 20, 0, 0]);
    fill(context, COLOURS.berry);
    traceBox(context, this, 20);
    stroke(context, COLOURS.gold, 3);
    write(context, this.name, this.width / 2, 35, { font: serif(28), colour: COLOURS.cream });
  }
}

/** A modal overlay that shows one page at a time. While it is in the stack, no input reaches the layers beneath. */
export class Menu extends Screen {
  card: Card | null = null;
  #page: Page | null = null;

  constructor(stage: Stage) {
    super(stage, { name: 'menu', blocks: EventCategory.Input });
    const actions = new ActionMap(this.dispatcher, { back: { button: [{ padButton: 'start' }] } });
    actions.listen('back', { onPressed: () => this.#page?.onBack?.() });
  }

  show(page: Page): void {
    this.card?.dispose();
    this.#page = page;
    this.card = this.root.addChild(new Card(page));
    // A modal keeps the focus among its children, and gives it to the first of them.
    const label = [page.title, page.summary].filter(Boolean).join('. ');
    this.card.addListener(new EventListenerFocus({ modal: true, label, onBack: page.onBack }));
    this.layOut(this.root.width, this.root.height);
  }

  override onDetach(): void {
    this.card?.dispose();
    this.card = this.#page = null;
  }

  override onUpdate(seconds: number): void {
    for (const row of this.#page?.rows ?? []) row.update?.(seconds);
  }

  override onRender(): void {
    this.paint(this.root, (context) => {
      traceBox(context, this.root, 0);
      fill(context, '#140a07b0');
    });
    super.onRender();
  }

  protected layOut(width: number, height: number): void {
    if (!this.card) return;
    const scale = Math.min(1.1, (0.95 * width) / this.card.width, (0.95 * height) / this.card.height);
    Object.assign(this.card, { x: width / 2, y: height / 2, scaleX: scale, scaleY: scale });
  }
}
