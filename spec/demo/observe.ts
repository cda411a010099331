// These run in Node and, sent as text, in the page, so each stands alone.

/** What a player would see. */
export function look(game = globalThis.game) {
  const { score, left } = game.hud.bar;
  const screen = game.menu.isAttached ? game.menu : game.world;
  return {
    box: game.world.round.puzzle.box.name,
    score,
    left,
    menu: game.menu.card?.name ?? null,
    focused: screen.focus.focused?.name ?? null,
    held: game.world.round.held?.name ?? null,
  };
}

/** The moves that solve the box, by node name, from the top of the heap down. */
export function solve(game = globalThis.game) {
  const { hollows, children } = game.world.round.table;
  return children
    .filter((node) => node.praline?.cell === null)
    .reverse()
    .map(({ name, praline }) => ({ piece: name, hollow: hollows.find(({ cell }) => cell === praline.answer).name }));
}
