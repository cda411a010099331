import { ActionMap, BindingLabels } from 'praline-events';
import type { ActionDefinition, AnyDispatcher, ButtonBinding, Player } from 'praline-events';

/** No real pad has this button, so the on-screen one still works after a player rebinds the pad. */
export const TOUCH_CHARGE = 'button99';
export const JOIN_KEYS = ['Space', 'Enter'];
export const initialDevice = matchMedia('(pointer: coarse)').matches ? 'touch' : 'keyboard';

/** Each action's first binding is for the keyboard and mouse, and its second for a pad. */
function actionsWith(
  [up, left, down, right]: [string, string, string, string],
  fire: ButtonBinding,
  charge: ButtonBinding,
) {
  const keys = { up: { key: up }, left: { key: left }, down: { key: down }, right: { key: right } };
  return {
    move: { vector: [keys, { stick: 'left' }] },
    aim: { vector: [{ stick: 'right' }] },
    fire: { button: [fire, { padButton: 'rightShoulder' }], buffer: 0.2 },
    charge: { button: [charge, { padButton: 'rightTrigger' }, { padButton: TOUCH_CHARGE }], hold: 0.6 },
  } satisfies Record<string, ActionDefinition>;
}

const LEFT_HAND = actionsWith(['KeyW', 'KeyA', 'KeyS', 'KeyD'], { mouse: 'left' }, { mouse: 'right' });
const RIGHT_HAND = actionsWith(['ArrowUp', 'ArrowLeft', 'ArrowDown', 'ArrowRight'], { key: 'Enter' }, { key: 'KeyL' });

/** One player's actions, with the bindings that were saved for that pad or that side of the keyboard. */
export class Controls extends ActionMap<typeof LEFT_HAND> {
  readonly labels = new BindingLabels(this);
  readonly #side: number;
  readonly #storageKey: string;

  /** With no player, it hears every device. */
  constructor(dispatcher: AnyDispatcher, player?: Player) {
    const side = player?.keyboard ?? 0;
    super(dispatcher, side === 0 ? LEFT_HAND : RIGHT_HAND, { player, initialDevice });
    this.#side = side;
    this.#storageKey = player?.device === 'pad' ? `arena-pad-${player.index}` : `arena-bindings-${side}`;
    try {
      const saved = localStorage.getItem(this.#storageKey);
      if (saved) this.loadBindings(saved);
    } catch (error) {
      console.warn('The default controls are in use.', error);
    }
  }

  get usesKeyboard(): boolean {
    return this.lastDevice === 'keyboard' || this.lastDevice === 'mouse';
  }

  get aimsWithMouse(): boolean {
    return this.usesKeyboard && this.#side === 0;
  }

  get prompts(): string {
    if (this.lastDevice === 'touch') return 'Left thumb moves, right thumb shoots.\nHold ● to charge.';
    const prompt = this.labels.prompt.bind(this.labels);
    const aim = this.aimsWithMouse ? 'Mouse' : prompt('aim');
    const all = { Move: prompt('move'), Aim: aim, Fire: prompt('fire'), Charge: `hold ${prompt('charge') ?? ''}` };
    return Object.entries(all)
      .flatMap(([verb, label]) => (label ? `${verb}: ${label}` : []))
      .join(' · ');
  }

  /** Returns false if storage is full or blocked. */
  save(): boolean {
    try {
      localStorage.setItem(this.#storageKey, this.saveBindings());
      return true;
    } catch {
      return false;
    }
  }
}
