import { Driver, HeadlessWindow } from 'praline-events/testing';
import { Game } from '../../demo/game/game.js';
import { look } from './observe.js';

/** Storage that games can share, as two loads of a page do. */
export function memory(saved = new Map()) {
  return { getItem: (key) => saved.get(key) ?? null, setItem: (key, value) => saved.set(key, value) };
}

export function start({ window = new HeadlessWindow(), storage = memory(), seed = 7 } = {}) {
  const game = new Game({ window, context: null, storage, seed });
  const player = new Driver(game.app);
  player.step();
  /** The HUD hears of a move by the next frame. */
  const see = () => {
    player.step();
    return look(game);
  };
  return { game, player, see };
}
