import { captureControl } from 'praline-events';
import { isBindable, nameOf, rebind, REBINDABLE, type Rebindable } from '../game/controls.js';
import type { Game } from '../game/game.js';
import { Button } from '../ui/button.js';
import { COLOURS, sans } from '../ui/paint.js';
import { Label } from '../ui/view.js';
import type { Page } from './menu.js';

const HELP = 'Arrows and Enter play. W, A, S and D pan.';

export function controlsPage({ menu, saves, world: { actions } }: Game, onBack: () => void): Page {
  const note = new Label(HELP, { font: sans(13), colour: COLOURS.faded }, { height: 18 });
  const rows = REBINDABLE.map(([action, text]) => {
    const button: Button = new Button(menu, text, () => void ask(action, button));
    return { action, button };
  });
  let asking = new AbortController();

  function refresh(text: string): void {
    asking.abort();
    note.text = text;
    for (const { action, button } of rows) button.detail = actions.getBindings(action).map(nameOf).join(' · ');
  }

  async function ask(action: Rebindable, button: Button): Promise<void> {
    refresh('Press the key or pad button you want.');
    menu.stage.window.announce(note.text);
    button.detail = '…';
    asking = new AbortController();
    // It rejects when the player clicks something else instead.
    const control = await captureControl(menu.dispatcher, { signal: asking.signal }).catch(() => null);
    if (!control) return;
    if (isBindable(control)) {
      rebind(actions, action, control);
      saves.saveBindings(actions);
      refresh(HELP);
    } else refresh('That one is needed for playing. Nothing changed.');
  }

  function reset(): void {
    actions.resetBindings();
    saves.saveBindings(actions);
    refresh(HELP);
  }

  note.onExit = () => {
    asking.abort();
  };
  refresh(HELP);
  return {
    title: 'Controls',
    onBack,
    rows: [
      note,
      ...rows.map(({ button }) => button),
      new Button(menu, 'Reset', reset),
      new Button(menu, 'Back', onBack, { primary: true }),
    ],
  };
}
