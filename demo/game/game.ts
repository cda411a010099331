import { Application } from 'praline-events';
import { Menu, type Page } from '../menu/menu.js';
import { pausePage, winPage } from '../menu/pages.js';
import type { Stage } from '../ui/screen.js';
import type { Box } from './boxes.js';
import { DebugLayer } from './debug-layer.js';
import { Hud } from './hud.js';
import { Saves, type Store } from './saves.js';
import { World } from './world.js';

export interface GameOptions extends Pick<Stage, 'window' | 'context'> {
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

  constructor({ window, context, storage, seed }: GameOptions) {
    const stage = { window, context, showsFocus: false };
    const pause = () => {
      this.show(pausePage(this));
    };
    const app = (this.app = new Application({ window }));
    const world = (this.world = app.pushLayer(new World(stage, seed)));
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
    this.debug = app.pushOverlay(new DebugLayer(stage));
    this.saves = new Saves(storage);
    this.saves.loadBindings(world.actions);

    world.actions.listen('pause', { onPressed: pause });
    world.dispatcher.addCustomEventListener('boxPacked', ({ userData: result }) => {
      this.saves.sign(result, this.saves.name);
      this.show(winPage(this, result));
    });
  }

  show(page: Page): void {
    if (!this.menu.isAttached) {
      this.world.pause();
      // The last overlay pushed is on top, and the inspector belongs above the menu.
      this.app.popOverlay(this.debug);
      this.app.pushOverlay(this.menu);
      this.app.pushOverlay(this.debug);
    }
    this.menu.show(page);
  }

  resume(): void {
    this.app.popOverlay(this.menu);
    this.world.resume();
  }

  play(box: Box): void {
    this.world.open(box);
    this.resume();
  }
}
