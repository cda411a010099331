import { EventListenerPointer, type EventDispatcher } from 'praline-events';
import { Button } from '../ui/button.js';
import { COLOURS, fill, sans, serif, traceBox, write, type Context } from '../ui/paint.js';
import { Screen, type Stage } from '../ui/screen.js';
import { View } from '../ui/view.js';
import { formatTime, type Messages } from './messages.js';
import { PENALTY } from './puzzle.js';

const HOW_TO_PLAY = 'Drag or tap the pralines into the box.';
const RULE = 'No shape or flavour twice in a row or column.';
const CANNOT_SAVE = 'This browser cannot save your progress.';
export const BAR_HEIGHT = 60;

class Bar extends View {
  score = 0;
  left = 0;
  seconds = 0;

  draw(context: Context): void {
    traceBox(context, this, 0);
    fill(context, COLOURS.night);
    context.fillStyle = COLOURS.gold;
    context.fillRect(0, this.height - 1, this.width, 1);
    const isWide = this.width > 640;
    if (isWide) write(context, 'Praline', 20, 31, { font: serif(32), colour: COLOURS.gold, align: 'left' });
    const figures = { SCORE: String(this.score), LEFT: String(this.left), TIME: formatTime(this.seconds) };
    Object.entries(figures).forEach(([caption, figure], index) => {
      const x = isWide ? this.width / 2 + (index - 1) * 96 : 38 + index * 54;
      write(context, caption, x, 17, { font: sans(10, 600), colour: COLOURS.gold });
      write(context, figure, x, 38, { font: sans(isWide ? 21 : 18, 600), colour: COLOURS.cream });
    });
  }
}

/** States the rule, or for a moment how it was broken. It also says when progress cannot be saved. */
class Banner extends View {
  warning = '';
  secondsLeft = 0;
  canSave = true;

  draw(context: Context): void {
    const warns = this.secondsLeft > 0;
    traceBox(context, this, 16);
    fill(context, warns || !this.canSave ? COLOURS.berry : '#1d100ccc');
    const style = { font: sans(13), colour: COLOURS.cream, maxWidth: this.width - 24 };
    (warns ? [this.warning, `−${PENALTY} points`] : [this.canSave ? HOW_TO_PLAY : CANNOT_SAVE, RULE]).forEach(
      (line, index) => {
        write(context, line, this.width / 2, 15 + 18 * index, style);
      },
    );
  }
}

/** Knows the game only through its messages. A finger on the bar stops here; all others fall through to the table. */
export class Hud extends Screen {
  readonly bar = this.root.addChild(new Bar({ name: 'bar', height: BAR_HEIGHT }));
  readonly banner = this.root.addChild(new Banner({ name: 'banner', height: 46, anchorX: 0.5, anchorY: 1 }));
  readonly #buttons: Button[];

  constructor(stage: Stage, messages: EventDispatcher<Messages>, commands: Record<string, () => void>) {
    super(stage, { name: 'hud' });
    const { bar, banner } = this;
    // Keys and pads have actions for these buttons, so the focus stays on the table.
    this.focus.enabled = false;
    this.#buttons = Object.entries(commands).map(([text, run]) => bar.addChild(new Button(text, run)));
    bar.addListener(new EventListenerPointer({ cursor: 'default' }));

    messages.addCustomEventListener('boxOpened', () => (banner.secondsLeft = 0));
    messages.addCustomEventListener('progress', ({ userData }) => Object.assign(bar, userData));
    messages.addCustomEventListener('clock', ({ userData }) => (bar.seconds = userData));
    messages.addCustomEventListener('slip', ({ userData }) => {
      banner.warning = userData;
      banner.secondsLeft = 3;
      stage.window.announce(userData);
    });
    messages.addCustomEventListener('saved', ({ userData: hasWorked }) => {
      if (!hasWorked && banner.canSave) stage.window.announce(CANNOT_SAVE);
      banner.canSave = hasWorked;
    });
  }

  override onUpdate(seconds: number): void {
    this.banner.secondsLeft -= seconds;
  }

  protected layOut(width: number, height: number): void {
    this.bar.width = width;
    Object.assign(this.banner, { x: width / 2, y: height - 8, width: Math.min(width - 20, 380) });
    const pitch = width > 640 ? 76 : Math.min(66, (width - 180) / this.#buttons.length);
    this.#buttons.toReversed().forEach((button, index) => {
      Object.assign(button, { x: width - 2 - (index + 1) * pitch, y: 8, width: pitch - 6 });
    });
  }
}
