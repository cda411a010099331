// A replay must pause where a game's `await` continues. It compares this count before and after each entry, so it needs
// no reference to the dispatchers that made the promises, and they need none to it.
let count = 0;

/** Call it when a promise that was handed to the game is resolved or rejected. */
export function noteSettled(): void {
  count++;
}

/** Only a change of the count means anything. */
export function countSettled(): number {
  return count;
}
