import type { NodeData } from '../scene/running-scene.js';
import { Transform } from '../scene/transform.js';
import type { MoverList } from './mover-list.js';
import { Space } from './space.js';

/** Says where the boxes of a node's children are kept. It is the transform from that node's space to `space`. */
export class Frame extends Transform {
  space: Space;
  /** False if the node, or an ancestor beneath the space's carrier, is hidden or scaled to nothing. */
  shown = true;
  movers: MoverList | null = null;

  constructor(space: Space) {
    super();
    this.space = space;
  }

  /** Puts the node's children in the same space as the node itself. */
  follow(node: NodeData, outer: Frame): this {
    this.space = outer.space;
    this.shown = outer.shown && isShown(node);
    return this.place(node, outer);
  }
}

export function isShown(node: NodeData): boolean {
  return node.visible && node.scaleX !== 0 && node.scaleY !== 0;
}

/** Only the ancestors of included nodes have frames. */
export function frameOf(node: NodeData): Frame | null {
  return node.frame as Frame | null;
}

/** The space that a node carries, if it does. */
export function spaceOf(node: NodeData): Space | null {
  const space = frameOf(node)?.space;
  return space?.carrier === node ? space : null;
}

/** The frame of a node's parent. Frames are made as needed, for it and for its ancestors. */
export function outerFrame(node: NodeData, world: Frame): Frame {
  let ancestor = node.parent;
  const known = ancestor ? frameOf(ancestor) : world;
  if (known) return known;
  const missing: NodeData[] = [];
  for (; ancestor && !ancestor.frame; ancestor = ancestor.parent) missing.push(ancestor);
  let frame = (ancestor && frameOf(ancestor)) ?? world;
  for (const next of missing.reverse()) {
    frame = next.frame = new Frame(frame.space).follow(next, frame);
    // The index must now hear of the node's next move.
    next.positions = null;
  }
  return frame;
}

/** Gives a node a space of its own. `reframe` must follow. */
export function startCarrying(node: NodeData): void {
  const movers = frameOf(node)?.movers ?? null;
  node.frame = Object.assign(new Frame(new Space(node)), { movers });
}

/** Passes a node's new frame down, as far as the next carriers. Returns the node and the descendants that it reached. */
export function reframe(root: NodeData): NodeData[] {
  const nodes = [root];
  for (const node of nodes) {
    const frame = frameOf(node);
    if (!frame || (node !== root && spaceOf(node))) continue;
    for (const child of node.children?.slots ?? []) {
      if (!child) continue;
      if (!spaceOf(child)) frameOf(child)?.follow(child, frame);
      nodes.push(child);
    }
  }
  return nodes;
}
