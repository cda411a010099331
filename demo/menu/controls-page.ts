import { captureControl } from 'praline-events';
import { isBindable, rebind, REBINDABLE, type Rebindable } from '../game/controls.js';
import type { Game } from '../game/game.js';
import { Button } from '../ui/button.js';
import { COLOURS, sans } from '../ui/paint.js';
import { Label } from '../ui/view.js';
import type { Page } from './menu.js';

export function controlsPage({ menu, saves, world: { actions, labels } }: Game, onBack: () => void): Page {
  const note = new Label('', { font: sans(13), colour: COLOURS.faded }, { height: 18 });
  const rows = REBINDABLE.map(([action, text]) => {
    const button: Button = new Button(text, () => void ask(action, button));
    return { action, button };
  });
  let asking = new AbortController();

  function refresh(news?: string): void {
    const [panKeys] = actions.getBindings('pan');
    asking.abort();
    note.text = news ?? `Arrows and Enter play. ${panKeys ? labels.of(panKeys) : 'Drags'} pan.`;
    if (news) menu.stage.window.announce(news);
    for (const { action, button } of rows) {
      button.detail = actions
        .getBindings(action)
        .map((binding) => `${'padButton' in binding ? 'pad ' : ''}${labels.of(binding)}`)
        .join(' · ');
    }
  }

  async function ask(action: Rebindable, button: Button): Promise<void> {
    refresh('Press a key or a pad button. Esc cancels.');
    button.detail = '…';
    const { signal } = (asking = new AbortController());
    // It rejects when the player presses Escape, or taps something else instead.
    const control = await captureControl(menu.dispatcher, { signal }).catch(() => null);
    if (signal.aborted) return;
    if (!control || 'mouse' in control || 'wheel' in control) refresh();
    else if (isBindable(control)) {
      rebind(actions, action, control);
      saves.saveBindings(actions);
      refresh();
    } else refresh('That one is needed for playing. Nothing changed.');
  }

  function reset(): void {
    actions.resetBindings();
    saves.saveBindings(actions);
    refresh();
  }

  note.onExit = () => {
    asking.abort();
  };
  refresh();
  return {
    title: 'Controls',
    onBack,
    rows: [
      note,
      ...rows.map(({ button }) => button),
      new Button('Reset', reset),
      new Button('Back', onBack, { primary: true }),
    ],
  };
}
