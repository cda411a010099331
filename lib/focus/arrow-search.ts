import { worldBoundsOf, type Bounds } from '../picking/node-area.js';
import { isWithin } from '../scene/draw-order.js';
import type { SceneNode } from '../scene/scene-node.js';
import { worldOf } from '../scene/world-state.js';
import { scrolledInto, sizeOf, visibleBoundsOf } from './boxes.js';
import type { FocusDirection } from './focus-keys.js';
import type { StopSearch } from './nearest-stop.js';

/** Gives the cheapest of the candidates at or under a scope. A null scope is the whole scene. */
export type Finder = (scope: SceneNode | null, search: StopSearch) => SceneNode | null | undefined;

/** An arrow's search of one list, or of the whole scene. Its boxes are turned so that the arrow points right. */
interface Level {
  readonly scope: SceneNode | null;
  /** The list that has been searched already. */
  readonly inner: SceneNode | null;
  readonly origin: Bounds;
}

/**
 * Where an arrow goes. It tries the innermost clipping ancestor first, where nodes that are scrolled out of view count,
 * and then each one further out. Of any other list, only what shows counts.
 */
export function nodeInDirection(
  from: SceneNode,
  direction: FocusDirection,
  trap: SceneNode | null,
  find: Finder,
  box = worldBoundsOf(from),
): SceneNode | null {
  function look({ scope, inner, origin }: Level, inRow: boolean, view?: Bounds): SceneNode | null | undefined {
    const size = sizeOf(origin);
    return find(scope, {
      firstReach: size,
      cost(node) {
        const bounds =
          node === from || (inner && isWithin(node, inner) && node !== inner) ? null : visibleBoundsOf(node, scope);
        const to = bounds && turn(bounds, direction);
        return to && (!view || gapAcross(view, to) < 0) ? costToTheRight(origin, to, inRow) : Infinity;
      },
      region(reach) {
        const aside = inRow ? 0 : reach / 2;
        // The sliver keeps the origin's own column out of the search.
        const left = origin.right + size / 1e4;
        const ahead = { left, right: left + reach, top: origin.top - aside, bottom: origin.bottom + aside };
        return turn(ahead, direction, true);
      },
    });
  }

  const lists: Level[] = [];
  for (let inner: SceneNode | null = null; ;) {
    const clipper: SceneNode | null = worldOf(inner ?? from).clipper;
    const isList = clipper && (!trap || (clipper !== trap && isWithin(clipper, trap)));
    const level: Level = { scope: isList ? clipper : trap, inner, origin: turn(box, direction) };
    // A sideways arrow leaves a list, and does not jump to some row that is scrolled far away.
    const view = isList ? turn(worldBoundsOf(clipper), direction) : undefined;
    const found = look(level, true) ?? look(level, false, view);
    if (found) return found;
    if (!isList) break;
    lists.push(level);
    box = scrolledInto(box, worldBoundsOf((inner = clipper)));
  }
  // With nowhere else to go, such a node will do, as on a map that pans both ways.
  return lists.reduce<SceneNode | null>((found, level) => found ?? look(level, false) ?? null, null);
}

/** Turns the plane so that a direction points right, or with `back` undoes that. */
function turn(box: Bounds, direction: FocusDirection, back = false): Bounds {
  const { left, top, right, bottom } = box;
  if (direction === 'right') return box;
  if (direction === 'left') return { left: -right, right: -left, top, bottom };
  if (direction === 'down') return { left: top, right: bottom, top: left, bottom: right };
  return back
    ? { left: top, right: bottom, top: -right, bottom: -left }
    : { left: -bottom, right: -top, top: left, bottom: right };
}

/** Negative if the boxes share a row. */
function gapAcross(a: Bounds, b: Bounds): number {
  return Math.max(b.top - a.bottom, a.top - b.bottom);
}

/** Prefers what is near, and then what is best lined up. It rules out what is in the same row, or what is not. */
function costToTheRight(from: Bounds, to: Bounds, inRow: boolean): number {
  const aside = gapAcross(from, to);
  if (inRow !== aside < 0 || to.right <= from.right) return Infinity;
  // Outside the row it must lie wholly beyond the middle, or a wider button beneath would count as "to the right".
  if (to.left <= (inRow ? from.left : (from.left + from.right) / 2)) return Infinity;
  const offCentre = Math.abs(to.top + to.bottom - from.top - from.bottom) / 2;
  return Math.max(to.left - from.right, 0) + offCentre / 16 + 2 * Math.max(aside, 0);
}
