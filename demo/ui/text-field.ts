import { EventListenerFocus, EventListenerKeyboard, EventListenerPointer } from 'praline-events';
import { COLOURS, fill, sans, stroke, traceBox, write, type Context } from './paint.js';
import type { Screen } from './screen.js';
import { View } from './view.js';

const MAX_LETTERS = 14;

/** As a reader counts them: an accented letter or a joined emoji is one. */
function lettersOf(text: string): string[] {
  return Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
}

/** One line of text, typed while it has the focus: by keys, an input method or a phone's keyboard. */
export class TextField extends View {
  text: string;
  /** What an input method is still composing. */
  draft = '';
  readonly #keyboard: EventListenerKeyboard;

  constructor(screen: Screen, label: string, text: string, onChange: (text: string) => void) {
    super({ name: label, height: 44 });
    this.text = text;
    const { window } = screen.stage;
    const edit = (letters: string[]): void => {
      this.text = letters.slice(0, MAX_LETTERS).join('');
      onChange(this.text);
    };
    const start = (): void => {
      this.#keyboard.enabled = true;
      window.startTextEntry(this.convertToWorldSpace({ x: 14, y: this.height }));
    };
    const stop = (): void => {
      this.#keyboard.enabled = false;
      window.stopTextEntry();
      this.draft = '';
    };

    this.#keyboard = new EventListenerKeyboard({
      onTextComposing: (event) => (this.draft = event.text),
      onKeyTyped: (event) => {
        edit(lettersOf(this.text + event.text.replace(/\s/g, ' ')));
      },
      onKeyPressed: (event) => {
        if (event.code === 'Backspace') edit(lettersOf(this.text).slice(0, -1));
        if (!event.code.endsWith('Enter')) return;
        screen.focus.move('down');
        // Otherwise this Enter would go on to click the button that has just taken the focus.
        event.stopPropagation();
      },
    });
    this.#keyboard.enabled = false;
    screen.listen(this, this.#keyboard);
    screen.listen(this, new EventListenerFocus({ label, onFocus: start, onBlur: stop }));
    // A phone opens its keyboard only from a finished tap.
    screen.listen(this, new EventListenerPointer({ cursor: 'text', onClick: start }));
  }

  draw(context: Context): void {
    const isEditing = this.#keyboard.enabled;
    const y = this.height / 2;
    const style = { font: sans(17), align: 'left', maxWidth: this.width - 28 } as const;
    traceBox(context, this, this.cornerRadius);
    fill(context, '#fffdf8');
    stroke(context, isEditing ? COLOURS.berry : COLOURS.gold, 1.5);
    context.clip();
    if (!this.text && !this.draft) write(context, this.name, 18, y, { ...style, colour: COLOURS.faded });
    const end = 14 + write(context, this.text, 14, y, style);
    const draftWidth = write(context, this.draft, end, y, { ...style, colour: COLOURS.berry });
    context.fillRect(end, y + 11, draftWidth, 1.5);
    if (isEditing) context.fillRect(end + draftWidth + 1, y - 11, 1.5, 22);
  }
}
