import { Vector3, type Camera, type Intersection, type Object3D, type Raycaster } from 'three';
import { badValue, checkFinite, checkKeys } from '../../core/checks.js';
import type { Point } from '../../core/geometry.js';
import { checkAlive, Ref } from '../../core/ref.js';
import type { AnyDispatcher } from '../../dispatch/event-dispatcher.js';
import { EventPointer, type Hit } from '../../events/event-pointer.js';
import { setPicker } from '../../picking/picker.js';
import { PointerRoute } from '../../pointer/pointer-route.js';
import type { SceneNode } from '../../scene/scene-node.js';
import { checkIdleDispatcher, proxyError } from '../checks.js';
import { NodeTree } from './node-tree.js';
import { checkObject } from './objects.js';
import { dragOnPlane, type Grab, type PlaneDrag, type PlaneDragOptions } from './plane-drag.js';
import { ThreeHit } from './three-hit.js';
import { ThreeNode } from './three-node.js';
import { ThreePicker } from './three-picker.js';
import { checkCamera, View } from './view.js';

declare module '../../events/event-pointer.js' {
  interface Hit {
    /**
     * Under a `ThreeMirror`, what three's `Raycaster` found: `object`, `point`, `normal`, `uv`, `instanceId` and the rest.
     * It is missing in `onPointerLeave`, and in a click by a key or a pad.
     */
    readonly intersection?: Intersection;
  }
}

export interface ThreeMirrorOptions {
  /** The perspective or orthographic camera that the scene is drawn with. */
  camera: Camera;
  /** The game's window, which the camera's picture fills. Only its size is read, at each pick. */
  window: { readonly width: number; readonly height: number };
}

/** Runs a three.js scene as a dispatcher's scene. Add listeners to `nodeOf(object)`. */
export class ThreeMirror extends Ref {
  readonly #dispatcher: AnyDispatcher;
  readonly #view: View;
  readonly #tree: NodeTree;
  readonly #picker: ThreePicker;
  readonly #keyGrabs = new WeakMap<Hit, ThreeHit>();
  readonly #removeRoute: () => void;

  constructor(dispatcher: AnyDispatcher, scene: Object3D, options: ThreeMirrorOptions) {
    super();
    const router = checkIdleDispatcher(dispatcher);
    checkObject('The scene', scene);
    if (!(options as ThreeMirrorOptions | undefined)) throw badValue('The options', options, '{ camera, window }');
    checkKeys('A mirror', options, ['camera', 'window']);
    this.#view = new View(options.camera, options.window);
    this.#dispatcher = dispatcher;
    this.#tree = new NodeTree(router, scene);
    this.#picker = new ThreePicker(this.#tree, this.#view, router);
    dispatcher.runScene(this.#tree.root);
    setPicker(dispatcher, this.#picker);
    this.#removeRoute = dispatcher.addRoute(() => ({ eventTypes: [], dispose: this.dispose.bind(this) }));
  }

  /** Assign it when the game changes cameras. */
  get camera(): Camera {
    return this.#view.camera;
  }
  set camera(camera: Camera) {
    this.#view.camera = checkCamera(camera);
  }

  /** Every pick uses it. Set its `layers`, `near`, `far` and `params`; the mirror sets its ray. */
  get raycaster(): Raycaster {
    return this.#view.raycaster;
  }

  /**
   * The node to add an object's listeners to. They hear while the object is in the scene. The node is always the same one,
   * has the object's name, and covers the part of the window where the object shows. Change the object, never the node.
   */
  nodeOf(object: Object3D): SceneNode {
    checkAlive(this);
    checkObject('The object', object);
    this.#tree.flush();
    if (!this.#tree.isAmongSiblings(object)) throw proxyError('The object');
    const node = this.#tree.nodeOf(object);
    node.isWanted = true;
    node.name = object.name || node.name;
    return node;
  }

  /** The object that a node stands for, such as an event's `target` or `dragged`. Null for any other node. */
  objectOf(node: SceneNode | null): Object3D | null {
    return node instanceof ThreeNode && this.#tree.find(node.object) === node ? node.object : null;
  }

  /**
   * Follows a drag on a plane through the spot that was grabbed, as the camera and the objects are now.
   * @example onDrag: (event) => mesh.position.copy(mirror.dragOf(event).position)
   */
  dragOf(event: EventPointer, options?: PlaneDragOptions): PlaneDrag {
    checkKeys('A drag', options, ['normal', 'object']);
    if (!(event instanceof EventPointer)) throw badValue('The event', event, 'the event that onDrag was given');
    const node = event.currentTarget ?? event.dragged ?? event.target;
    const object = options?.object ?? this.objectOf(node);
    const hit = event.hit instanceof ThreeHit ? event.hit : this.#grabByKeys(event.hit);
    if (!hit || !object)
      throw new TypeError(`${String(event)} grabbed none of this mirror's objects. Pass the event of a drag on one.`);
    const grabs = [{ hit, point: event }, ...this.#otherGrabs(node, event.pointerId)];
    return dragOnPlane(this.#view, grabs, checkObject('object', object), options?.normal);
  }

  /**
   * The nearest intersection under a point of the window, such as an event, with visible objects that need not listen.
   * @param object Searches only this object and its descendants. By default, the whole scene.
   */
  intersectionAt(point: Point, object: Object3D = this.#tree.root.object): Intersection | null {
    for (const axis of ['x', 'y'] as const) checkFinite(`The point's ${axis}`, (Object(point) as Point)[axis]);
    return this.#picker.intersectionAt(point, checkObject('The object', object));
  }

  /** A drag by keys or a pad casts no ray, so it holds the object by the middle of its area. */
  #grabByKeys(hit: Hit): ThreeHit | undefined {
    const object = this.objectOf(hit.node);
    if (object && !this.#keyGrabs.has(hit)) {
      const { x, y, width, height } = hit.node.worldBounds;
      const { ray } = this.#view.aim({ x: x + width / 2, y: y + height / 2 });
      const point = ray.closestPointToPoint(new Vector3().setFromMatrixPosition(object.matrixWorld), new Vector3());
      this.#keyGrabs.set(hit, new ThreeHit(hit.node, { object, point, distance: 0 }, object, this.#view));
    }
    return this.#keyGrabs.get(hit);
  }

  /** The other pointers that are dragging a node. */
  #otherGrabs(node: SceneNode, pointerId: number): Grab[] {
    const route = this.#dispatcher.$router.routes.find((each) => each instanceof PointerRoute);
    return (route?.pairing.holds ?? []).flatMap(({ latest: { id, hit, point, arena }, isOver }) => {
      const isDragging = !isOver && arena.winner?.owner.node === node && arena.winner.gesture?.name === 'drag';
      return isDragging && id !== pointerId && hit instanceof ThreeHit ? { hit, point } : [];
    });
  }

  /** @internal */
  protected override $teardown(): void {
    this.#removeRoute();
    if (!this.#dispatcher.isDisposed) setPicker(this.#dispatcher, null);
    this.#tree.dispose();
  }
}
