import { measure, rectOf, type Bounds } from '../scene/bounds.js';
import { treeWorldOf } from '../scene/world-state.js';
import { spaceOf } from './frame.js';
import { worldBoundsOf } from './node-area.js';
import { union } from './space.js';
import type { SpatialIndex } from './spatial-index.js';

/** A world box that holds everything that the index can find, and maybe more. It tells a widening search when to stop. */
export function extentOf(index: SpatialIndex): Bounds | null {
  index.catchUp();
  let extent = index.world.space.bounds;
  for (const { nodes } of index.moverLists) {
    for (const node of nodes) {
      const own = worldBoundsOf(node.owner);
      const carried = spaceOf(node)?.bounds;
      extent = union(extent ?? own, own);
      if (carried) extent = union(extent, measure(rectOf(carried), treeWorldOf(node)));
    }
  }
  return extent;
}
