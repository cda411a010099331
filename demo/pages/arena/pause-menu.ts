import { ActionMap, DispatcherLayer, EventCategory, EventDispatcher, EventListenerFocus } from 'praline-events';
import { EventListenerPointer, FocusManager, SceneNode, type Application } from 'praline-events';
import { CREAM, GOLD, write, type Context } from './draw.js';
import type { Field } from './field.js';
import { rebind, type Place } from './rebind.js';

const WIDTH = 320;
const ROW = 46;
const DIRECTIONS = { Up: 'up', Left: 'left', Down: 'down', Right: 'right' } as const;

/** A modal layer that works by pointer, keys and pad. */
export class PauseMenu extends DispatcherLayer {
  readonly panel = new SceneNode({ width: WIDTH, anchorX: 0.5, anchorY: 0.5 });
  readonly focus = FocusManager.of(this.dispatcher);
  title = '';
  readonly #app: Application;
  readonly #field: Field;
  readonly #context: Context;
  /** What each row shows on its right. */
  readonly #values = new Map<SceneNode, string>();
  #onBack: () => void = this.#resume;

  constructor(app: Application, field: Field, context: Context) {
    super(new EventDispatcher(), { name: 'pause', blocks: EventCategory.Input });
    this.#app = app;
    this.#field = field;
    this.#context = context;
    this.panel.addListener(
      new EventListenerFocus({
        modal: true,
        label: 'Menu',
        onBack: () => {
          this.#onBack();
        },
      }),
    );
    this.dispatcher.runScene(this.panel);
    const actions = new ActionMap(this.dispatcher, { resume: { button: [{ padButton: 'start' }] } });
    actions.listen('resume', { onPressed: this.#resume.bind(this) });
  }

  open(): void {
    if (this.isAttached) return;
    this.#field.isPaused = true;
    this.#showMain();
    this.#app.pushOverlay(this);
  }

  override onRender(): void {
    const [context, panel, { width, height }] = [this.#context, this.panel, this.#app.window];
    const scale = Math.min(1, height / (panel.height + ROW));
    Object.assign(panel, { x: width / 2, y: height / 2, scaleX: scale, scaleY: scale });
    context.fillStyle = '#1d100cf2';
    context.fillRect(0, 0, width, height);
    const { a, b, c, d, e, f } = panel.worldTransform;
    context.transform(a, b, c, d, e, f);
    write(context, this.title, { x: WIDTH / 2, y: ROW / 2 }, GOLD);
    for (const row of panel.visible ? panel.children : []) {
      const y = row.y + row.height / 2;
      context.beginPath();
      context.roundRect(0, row.y, WIDTH, row.height, 10);
      Object.assign(context, { fillStyle: '#40302a', strokeStyle: GOLD, lineWidth: 3 });
      context.fill();
      if (row === this.focus.focused && this.focus.isFocusVisible) context.stroke();
      write(context, row.name, { x: 16, y }, CREAM, 'left');
      write(context, this.#values.get(row) ?? '', { x: WIDTH - 16, y }, GOLD, 'right');
    }
  }

  #resume(): void {
    if (this.#field.match.isOver) this.#field.start(this.#field.playerCount);
    this.#field.isPaused = false;
    this.#app.popOverlay(this);
  }

  #showMain(): void {
    const field = this.#field;
    const { isOver, score } = field.match;
    this.#clear(isOver ? `Game over. You scored ${score}.` : 'Paused', this.#resume);
    this.#addRow(isOver ? 'Play again' : 'Resume', this.#resume);
    for (const count of [1, 2] as const)
      this.#addRow(count === 1 ? 'New game for one' : 'New game for two', () => {
        field.start(count);
        this.#resume();
      });
    field.seats.forEach(({ controls }, index) => {
      if (controls.lastDevice !== 'touch')
        this.#addRow(`Controls of player ${index + 1}`, () => {
          this.#showControls(index);
        });
    });
  }

  /** Lists the bindings for the device that the player is using. */
  #showControls(seat: number, title = 'Choose a control to change', focused = ''): void {
    const controls = this.#field.seats[seat]?.controls;
    if (!controls) return;
    const index = controls.usesKeyboard ? 0 : 1;
    const places: [string, Place][] = [
      ...Object.entries(DIRECTIONS).map(([name, part]): [string, Place] => [name, { action: 'move', index, part }]),
      ['Fire', { action: 'fire', index }],
      ['Charge', { action: 'charge', index }],
    ];
    this.#clear(title, this.#showMain);
    for (const [name, place] of places) {
      const control = controls.getControl(place.action, index, place.part);
      const change = async () => {
        this.title = `Press a control for ${name}. Esc cancels.`;
        this.#app.window.announce(this.title);
        // A row under the mouse would keep a click from the capture.
        this.panel.visible = false;
        const outcome = await rebind(this.dispatcher, this.#field, controls, place);
        this.#showControls(seat, outcome, name);
        this.#app.window.announce(outcome);
      };
      if (control) this.#addRow(name, change, controls.labels.of(control));
    }
    this.#addRow('Reset', () => {
      controls.resetBindings();
      this.#showControls(seat, controls.save() ? 'The defaults are back' : 'The reset cannot be saved', 'Reset');
    });
    this.#addRow('Back', this.#showMain);
    const row = this.panel.children.find(({ name }) => name === focused);
    if (row) this.focus.focus(row);
  }

  #clear(title: string, onBack: () => void): void {
    this.title = title;
    this.#onBack = onBack;
    this.#values.clear();
    this.panel.removeAllChildren();
    this.panel.visible = true;
  }

  #addRow(name: string, onClick: () => unknown, value = ''): void {
    const y = ROW * (this.panel.children.length + 1);
    const row = this.panel.addChild(new SceneNode({ name, y, width: WIDTH, height: ROW - 6 }));
    row.addListener(new EventListenerPointer({ cursor: 'pointer', onClick: onClick.bind(this) }));
    row.addListener(new EventListenerFocus({ label: `${name} ${value}`.trim() }));
    this.#values.set(row, value);
    this.panel.height = y + ROW;
  }
}
