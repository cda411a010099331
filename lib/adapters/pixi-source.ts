import type { Container, IHitArea, Matrix as PixiMatrix, ViewContainer } from 'pixi.js';
import { transformPoint, type Matrix, type Rect } from '../core/geometry.js';
import { measure, rectOf } from '../scene/bounds.js';
import type { HitShape } from '../scene/hit-shape.js';
import type { SceneSource } from './mirror/scene-source.js';
import { EVERYWHERE, shapeHolds } from './mirror/source-areas.js';

/** A container that may draw something itself, as a sprite does. */
type View = Container & Partial<Pick<ViewContainer, 'bounds' | 'containsPoint'>>;

/** Reused, so that a search among moving containers makes no garbage. */
const scratch = { a: NaN, b: NaN, c: NaN, d: NaN, e: NaN, f: NaN };

/** Reads PixiJS 8 containers by the rules of its own hit test. It never relies on a render having happened. */
export const PIXI_SOURCE: SceneSource<Container> = {
  parentOf: (container) => container.parent,
  isDestroyed: (container) => container.destroyed,
  transformOf: (container) => matrixOf(localTransformOf(container), scratch),
  transformVersionOf: (container) => container._didContainerChangeTick,
  nameOf: (container) => container.label,

  childrenOf(container) {
    const { children } = container;
    if ((children as Container[] | undefined)?.length && container.sortableChildren) container.sortChildren();
    return children;
  },

  describe(container) {
    const hitArea = hasHitArea(container) ? hitAreaShape(container) : null;
    const mask = maskShape(container);
    const clip = hitArea && mask ? intersect(hitArea, mask) : (hitArea ?? mask);
    return { visible: takesEvents(container), area: hitArea ?? viewShape(container), clip };
  },

  stateVersionOf: (container) =>
    container._maskEffect ? NaN : areaVersionOf(container) * 2 + (takesEvents(container) ? 1 : 0),

  bounds: {
    rectOf: (container) => (hasHitArea(container) ? hitAreaBounds(container) : viewBounds(container)),
    clips: hasHitArea,
    versionOf: (container) => areaVersionOf(container) + container.uid * Math.LOG10E,
  },

  watch(container, changed) {
    container.on('added', changed).on('removed', changed).on('destroyed', changed);
    return () => {
      // A container that is being destroyed removes its listeners itself, and much faster.
      if (!container.destroyed) container.off('added', changed).off('removed', changed).off('destroyed', changed);
    };
  },

  // A container's own events are lost to `removeAllListeners()`, so its parent tells of it too.
  watchChildren(container, changed) {
    container.on('childAdded', changed).on('childRemoved', changed);
    return () => {
      container.off('childAdded', changed).off('childRemoved', changed);
    };
  },
};

function hasHitArea({ hitArea }: Container): boolean {
  return hitArea !== null && hitArea !== undefined;
}

/** PixiJS does not count changes to a hit area, and older versions count only one change to a `Graphics` for each render. */
function areaVersionOf(container: Container): number {
  const version = container._didViewChangeTick;
  if (hasHitArea(container)) return version + Math.LN2 + hashOf(hitAreaBounds(container));
  return container.renderPipeId === 'graphics' ? version + hashOf(viewBounds(container) ?? EVERYWHERE) : version;
}

/** Irrational weights keep changes from cancelling out. */
function hashOf({ x, y, width, height }: Rect): number {
  return x * Math.PI + y * Math.E + width * Math.SQRT2 + height * Math.LN10;
}

/** A container that serves as a mask is not `measurable`. */
function takesEvents(container: Container): boolean {
  const isShown = container.visible && container.renderable && container.measurable;
  return isShown && container.eventMode !== 'none' && container.parent?.interactiveChildren !== false;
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

function matrixOf({ a, b, c, d, tx, ty }: PixiMatrix, matrix = { ...scratch }): Matrix {
  matrix.a = a;
  matrix.b = b;
  matrix.c = c;
  matrix.d = d;
  matrix.e = tx;
  matrix.f = ty;
  return matrix;
}

function narrow({ x, y, width, height }: Rect, contains: (x: number, y: number) => boolean): HitShape {
  return { x, y, width, height, contains };
}

function hitAreaBounds(container: Container): Rect {
  const hitArea = container.hitArea as IHitArea & { type?: string; getBounds?(): Rect };
  // A rectangle is its own bounds, and the commonest case by far.
  return hitArea.type === 'rectangle' ? (hitArea as IHitArea & Rect) : (hitArea.getBounds?.() ?? EVERYWHERE);
}

function hitAreaShape(container: Container): HitShape {
  return narrow(hitAreaBounds(container), (x, y) => container.hitArea?.contains(x, y) ?? false);
}

function viewBounds(view: View): Rect | null {
  return view.containsPoint ? (view.bounds ?? EVERYWHERE) : null;
}

function viewShape(view: View): HitShape | null {
  const bounds = viewBounds(view);
  return bounds && narrow(bounds, (x, y) => !view.destroyed && !!view.containsPoint?.({ x, y }));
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
  const bounds = measure(shape, matrixOf(toMask.invert()));
  return narrow(rectOf(bounds), holds);
}
