import { BOXES } from '../game/boxes.js';
import { INSPECTOR_KEY } from '../game/debug-layer.js';
import type { Game } from '../game/game.js';
import { formatTime, type Result } from '../game/messages.js';
import { Button } from '../ui/button.js';
import { COLOURS, sans, serif } from '../ui/paint.js';
import { ScrollList } from '../ui/scroll-list.js';
import { TextField } from '../ui/text-field.js';
import { Label } from '../ui/view.js';
import { controlsPage } from './controls-page.js';
import { ROW_WIDTH, type Page } from './menu.js';

export function pausePage(game: Game): Page {
  const back = () => {
    game.show(pausePage(game));
  };
  const resume = () => {
    game.resume();
  };
  return {
    title: 'Paused',
    onBack: resume,
    rows: [
      new Button('Resume', resume, { primary: true }),
      new Button('Start again', () => {
        game.play(game.world.round.puzzle.box);
      }),
      new Button('Choose a box', () => {
        game.show(boxesPage(game, back));
      }),
      new Button('Controls', () => {
        game.show(controlsPage(game, back));
      }),
      new Button(`Inspector (${INSPECTOR_KEY})`, () => {
        game.debug.toggle();
        resume();
      }),
    ],
  };
}

function boxesPage(game: Game, onBack: () => void): Page {
  const buttons = BOXES.map((box) => {
    const best = game.saves.bestOf(box);
    const detail = best ? `★ ${best.score} ${best.by}`.trim() : `${box.size} × ${box.size}`;
    return new Button(
      box.name,
      () => {
        game.play(box);
      },
      { detail },
    );
  });
  return {
    title: 'Choose a box',
    onBack,
    rows: [new ScrollList(ROW_WIDTH, 270, buttons), new Button('Back', onBack, { primary: true })],
  };
}

export function winPage(game: Game, result: Result): Page {
  const { menu, saves } = game;
  const { box, score, slips, seconds } = result;
  const next = BOXES[BOXES.indexOf(box) + 1];
  const summary = `${box.name} in ${formatTime(seconds)}, with ${slips || 'no'} ${slips === 1 ? 'slip' : 'slips'}`;
  const choose = () => {
    game.show(
      boxesPage(game, () => {
        game.show(winPage(game, result));
      }),
    );
  };
  const buttons = [
    ...(next
      ? [
          new Button(
            'Next box',
            () => {
              game.play(next);
            },
            { primary: true },
          ),
        ]
      : []),
    new Button(
      'Play again',
      () => {
        game.play(box);
      },
      { primary: !next },
    ),
    new Button('Choose a box', choose),
  ];
  // The buttons come before the name, so that a phone's keyboard opens only when it is asked for.
  for (const button of buttons) button.focusable.tabIndex = 1;
  return {
    title: 'Beautifully packed',
    summary: `${score} points. ${summary}`,
    rows: [
      new Label(`${score} points`, { font: serif(42), colour: COLOURS.berry }, { height: 46 }),
      new Label(summary, { font: sans(14), colour: COLOURS.faded }, { height: 26 }),
      new TextField(menu, 'Sign your name', saves.name, (name) => {
        saves.sign(result, name);
      }),
      ...buttons,
    ],
  };
}
