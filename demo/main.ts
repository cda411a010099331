import { CanvasWindow, claimSingleInstance } from 'praline-events';
import { Game } from './game/game.js';
import description from './window.json' with { type: 'json' };

async function start(): Promise<Game | null> {
  const canvas = document.querySelector('canvas');
  const notice = document.querySelector('p');
  if (!canvas || !notice) throw new Error('The page needs a <canvas> and a <p>.');

  // Two tabs would overwrite each other's scores. A browser that blocks storage refuses the claim too, and saves none.
  if ((await claimSingleInstance('praline-demo').catch(() => undefined)) === null) {
    notice.textContent = 'Praline is open in another tab. Close that one, then reload this page.';
    notice.hidden = false;
    return null;
  }

  const seed = new URLSearchParams(location.search).get('seed');
  const game = new Game({
    window: new CanvasWindow({ ...description, canvas }),
    context: canvas.getContext('2d'),
    // Where storage is blocked, even reading `localStorage` throws, so that is left for `Saves` to catch.
    storage: {
      getItem: (key) => localStorage.getItem(key),
      setItem: (key, value) => {
        localStorage.setItem(key, value);
      },
    },
    seed: seed === null ? Date.now() : Number(seed),
  });
  game.app.run();
  return game;
}

/** To look inside from the console: `const { game } = await import('./main.js')`. */
export const game = await start();
