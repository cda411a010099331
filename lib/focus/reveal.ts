import type { Matrix } from '../core/geometry.js';
import { EventReveal } from '../events/event-focus.js';
import type { RouteHost } from '../listeners/route.js';
import { worldBoundsOf, type Bounds } from '../picking/node-area.js';
import { areaOf, measure, rectOf } from '../scene/bounds.js';
import type { SceneNode } from '../scene/scene-node.js';
import { IDENTITY, Transform } from '../scene/transform.js';
import { worldOf } from '../scene/world-state.js';
import { intersect, scrolledInto, shiftInto } from './boxes.js';
import { focusEntriesOn, tell } from './focus-callbacks.js';
import { windowOf } from './focus-layers.js';

/** A shift of less than this is rounding. */
const HAIR = 1e-6;
const EVERYWHERE: Bounds = { left: -1e15, top: -1e15, right: 1e15, bottom: 1e15 };

/** Asks a node's ancestors, from the inside out, to bring it into view, for as long as it is clipped or off screen. */
export function reveal(host: RouteHost, target: SceneNode): void {
  const { width = 0, height = 0 } = windowOf(host) ?? {};
  const screen = width > 0 && height > 0 ? { left: 0, top: 0, right: width, bottom: height } : EVERYWHERE;
  // The rectangle is carried up from `holder`, the last ancestor that was asked.
  let holder = target;
  let box = ownBoundsOf(target);
  for (let node = target.$parent; node; node = node.$parent) {
    const asked = focusEntriesOn(node).filter(({ listener }) => listener.onReveal);
    if (asked.length === 0 || !node.isRunning) continue;
    const view = viewOf(node, screen);
    for (const entry of asked) {
      if (!target.isRunning || isInView(target, screen)) return;
      const rect = carry(box, holder, node);
      if (view && entry.hears) tell(entry, new EventReveal(target, rectOf(rect), shiftInto(rect, view)));
    }
    // A list may scroll over several frames, so the next ancestor is told where the node is going to be.
    box = scrolledInto(carry(box, holder, node), view ?? EVERYWHERE);
    holder = node;
  }
}

function isInView(node: SceneNode, screen: Bounds): boolean {
  const fits = (box: Bounds, view: Bounds): boolean =>
    Math.max(view.left - box.left, view.top - box.top, box.right - view.right, box.bottom - view.bottom) < HAIR;
  for (let clipper = worldOf(node).clipper; clipper; clipper = worldOf(clipper).clipper)
    if (!fits(carry(ownBoundsOf(node), node, clipper), ownBoundsOf(clipper))) return false;
  return fits(worldBoundsOf(node), screen);
}

/** Where a node can show its content, in its own space. One that does not clip has what its ancestors and the screen leave. */
function viewOf(node: SceneNode, screen: Bounds): Bounds | null {
  if (node.clipsChildren) return ownBoundsOf(node);
  const { clipper } = worldOf(node);
  const outer = clipper ? worldBoundsOf(clipper) : screen;
  const view = measure(rectOf(outer), inverseOf(worldOf(node)));
  // A node that is scaled to nothing has no view.
  return intersect(view, EVERYWHERE);
}

function ownBoundsOf(node: SceneNode): Bounds {
  return measure(areaOf(node), IDENTITY);
}

/** Takes a box from a node's space into an ancestor's. */
function carry(box: Bounds, from: SceneNode, ancestor: SceneNode): Bounds {
  const chain = [];
  for (let node: SceneNode | null = from; node && node !== ancestor; node = node.$parent) chain.push(node);
  return measure(
    rectOf(box),
    chain.reduceRight((outer, node) => new Transform().place(node, outer), IDENTITY),
  );
}

function inverseOf({ a, b, c, d, e, f }: Matrix): Matrix {
  const scale = 1 / (a * d - b * c);
  return {
    a: d * scale,
    b: -b * scale,
    c: -c * scale,
    d: a * scale,
    e: (c * f - d * e) * scale,
    f: (b * e - a * f) * scale,
  };
}
