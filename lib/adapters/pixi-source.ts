import type { Container, IHitArea, Matrix as PixiMatrix, ViewContainer } from 'pixi.js';
import { transformPoint, type Matrix, type Rect } from '../core/geometry.js';
import { measure } from '../interaction/node-area.js';
import type { HitShape } from '../scene/hit-shape.js';
import type { SceneSource } from './scene-source.js';
import { rectOf, shapeHolds } from './source-areas.js';

/** For shapes that can only be asked about points. */
const EVERYWHERE: Rect = { x: -1e7, y: -1e7, width: 2e7, height: 2e7 };
const TREE_EVENTS = ['added', 'removed', 'destroyed'] as const;

/** Reads PixiJS 8 containers by the rules of its own hit test. It never relies on a render having happened. */
export const PIXI_SOURCE: SceneSource<Container> = {
  parentOf: (container) => container.parent,
  isDestroyed: (container) => container.destroyed,
  nameOf: (container) => container.label,

  childrenOf(container) {
    const { children } = container;
    if ((children as Container[] | undefined)?.length && container.sortableChildren) container.sortChildren();
    return children;
  },

  describe(container) {
    const hitArea = container.hitArea ? hitAreaShape(container.hitArea) : null;
    const mask = maskShape(container);
    const clip = hitArea && mask ? intersect(hitArea, mask) : (hitArea ?? mask);
    return {
      transform: matrixOf(localTransformOf(container)),
      visible: container.visible && container.renderable && takesEvents(container),
      area: hitArea ?? viewShape(container),
      clip,
    };
  },

  versionOf(container) {
    // Both can change in place, which PixiJS does not count.
    if (container.hitArea || container._maskEffect) return NaN;
    return (container._didContainerChangeTick + container._didViewChangeTick) * 2 + (takesEvents(container) ? 1 : 0);
  },

  watch(container, changed) {
    for (const type of TREE_EVENTS) container.on(type, changed);
    return () => {
      for (const type of TREE_EVENTS) container.off(type, changed);
    };
  },
};

/** A container that serves as a mask is not `measurable`. */
function takesEvents(container: Container): boolean {
  return container.measurable && container.eventMode !== 'none' && container.parent?.interactiveChildren !== false;
}

function localTransformOf(container: Container): PixiMatrix {
  container.updateLocalTransform();
  return container.localTransform;
}

function globalTransformOf(container: Container): PixiMatrix {
  const matrix = localTransformOf(container).clone();
  for (let above = container.parent; above; above = above.parent) matrix.prepend(localTransformOf(above));
  return matrix;
}

function matrixOf({ a, b, c, d, tx, ty }: PixiMatrix): Matrix {
  return { a, b, c, d, e: tx, f: ty };
}

function narrow({ x, y, width, height }: Rect, contains: (x: number, y: number) => boolean): HitShape {
  return { x, y, width, height, contains };
}

function hitAreaShape(hitArea: IHitArea & { getBounds?(): Rect }): HitShape {
  return narrow(hitArea.getBounds?.() ?? EVERYWHERE, (x, y) => hitArea.contains(x, y));
}

function viewShape(view: Container & Partial<Pick<ViewContainer, 'bounds' | 'containsPoint'>>): HitShape | null {
  if (!view.containsPoint) return null;
  return narrow(view.bounds ?? EVERYWHERE, (x, y) => !view.destroyed && !!view.containsPoint?.({ x, y }));
}

function intersect(a: HitShape, b: HitShape): HitShape {
  return narrow(a, (x, y) => shapeHolds(a, { x, y }) && shapeHolds(b, { x, y }));
}

/** The mask may be anywhere in the tree, so its shape is taken into the container's space. */
function maskShape(container: Container): HitShape | null {
  const { mask } = container;
  if (!mask || typeof mask === 'number' || mask.destroyed) return null;
  const shape = viewShape(mask) ?? mask.getLocalBounds().rectangle.clone();
  const toMask = globalTransformOf(container).prepend(globalTransformOf(mask).invert());
  const matrix = matrixOf(toMask);
  const holds = (x: number, y: number): boolean => shapeHolds(shape, transformPoint(matrix, x, y));
  if (container._maskOptions?.inverse) return narrow(EVERYWHERE, (x, y) => !holds(x, y));
  const bounds = measure(shape, matrixOf(toMask.invert()), { left: 0, top: 0, right: 0, bottom: 0 });
  return narrow(rectOf(bounds), holds);
}
