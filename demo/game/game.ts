import { Application } from 'praline-events';
import { Menu, type Page } from '../menu/menu.js';
import { pausePage, winPage } from '../menu/pages.js';
import { DoubleClickGuard } from '../ui/double-click-guard.js';
import type { Stage } from '../ui/screen.js';
import { BOXES, type Box } from './boxes.js';
import { DebugLayer } from './debug-layer.js';
import { Hud } from './hud.js';
import { freshProgress, type Progress } from './progress.js';
import { seededRandom } from './random.js';
import { Saves, type Store } from './saves.js';
import { World } from './world.js';

export interface GameOptions extends Stage {
  storage: Store;
  /** The same seed deals the same boxes. */
  seed: number;
}

/** The whole game, as a stack of layers: the world, the HUD, a menu that comes and goes, and the inspector. */
export class Game {
  readonly app: Application;
  readonly world: World;
  readonly hud: Hud;
  readonly menu: Menu;
  readonly debug: DebugLayer;
  readonly saves: Saves;
  readonly #guard = new DoubleClickGuard();
  readonly #random: () => number;

  constructor({ window, context, storage, seed }: GameOptions) {
    const stage = { window, context };
    const pause = () => {
      this.show(pausePage(this));
    };
    const app = (this.app = new Application({ window }));
    const saves = (this.saves = new Saves(storage, (hasWorked) => {
      world.dispatcher.queueCustomEvent('saved', hasWorked);
    }));
    this.#random = seededRandom(seed);
    const world: World = (this.world = app.pushLayer(new World(stage, saves.progress ?? freshProgress(0, seed))));
    const commands = {
      Fit: () => {
        world.recentre();
      },
      Hint: () => {
        world.round.hint();
      },
      Menu: pause,
    };
    this.hud = app.pushLayer(new Hud(stage, world.dispatcher, commands));
    this.menu = new Menu(stage);
    app.pushOverlay(this.#guard);
    this.debug = app.pushOverlay(new DebugLayer(stage));
    saves.loadBindings(world.actions);

    world.actions.listen('pause', { onPressed: pause });
    for (const message of ['progress', 'clock'] as const) {
      world.dispatcher.addCustomEventListener(message, () => {
        if (world.round.puzzle.left > 0) saves.saveProgress(world.round.progress);
      });
    }
    world.dispatcher.addCustomEventListener('boxPacked', ({ userData: result }) => {
      saves.enter(result);
      saves.saveProgress(this.#deal(BOXES[BOXES.indexOf(result.box) + 1] ?? result.box));
      this.show(winPage(this, result));
    });
  }

  show(page: Page): void {
    if (!this.menu.isAttached) {
      this.world.isPaused = true;
      // The last overlay pushed is on top, and these two belong above the menu.
      const above = [this.#guard, this.debug];
      for (const layer of above) this.app.popOverlay(layer);
      for (const layer of [this.menu, ...above]) this.app.pushOverlay(layer);
    }
    this.menu.show(page);
    this.#guard.screenChanged();
  }

  resume(): void {
    this.app.popOverlay(this.menu);
    this.world.isPaused = false;
    this.#guard.screenChanged();
  }

  play(box: Box): void {
    this.resume();
    this.world.open(this.#deal(box));
  }

  #deal(box: Box): Progress {
    return freshProgress(BOXES.indexOf(box), Math.floor(this.#random() * 2 ** 32));
  }
}
