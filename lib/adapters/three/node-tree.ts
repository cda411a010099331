import type { Object3D, Object3DEventMap, Event as ThreeEvent } from 'three';
import { Collector, WeakList } from '../../core/weak-list.js';
import type { EventRouter } from '../../dispatch/event-router.js';
import { ThreeNode } from './three-node.js';

/** Keeps nodes for the objects that were asked for and their ancestors, in the shape of three's tree. */
export class NodeTree {
  readonly root: ThreeNode;
  readonly #router: EventRouter;
  readonly #nodes = new WeakMap<Object3D, ThreeNode>();
  /** For `dispose`, which must also find the objects that are off the scene. */
  readonly #all = new WeakList<ThreeNode>(new Collector(), () => undefined);
  /** The nodes whose objects have been removed, and may be about to get another parent. */
  readonly #leaving = new Set<ThreeNode>();
  #stopWaiting: (() => void) | null = null;

  constructor(router: EventRouter, scene: Object3D) {
    this.#router = router;
    this.root = this.#create(scene);
  }

  find(object: Object3D): ThreeNode | undefined {
    const node = this.#nodes.get(object);
    return node?.isDisposed ? undefined : node;
  }

  /** Makes the node if there is none. */
  nodeOf(object: Object3D): ThreeNode {
    let node = this.find(object);
    if (!node) this.#place((node = this.#create(object)));
    return node;
  }

  /** False for a proxy, whose parent lists the real object. Games mostly ask in order, so two guesses come first. */
  isAmongSiblings(object: Object3D): boolean {
    const { parent } = object;
    if (!parent || this.find(object)) return true;
    const { children } = parent;
    const next = children[this.find(parent)?.mirroredChildren.size ?? 0];
    return next === object || children.at(-1) === object || children.includes(object);
  }

  /** Takes the nodes of removed objects out of the scene. */
  readonly flush = (): void => {
    this.#stopWaiting?.();
    this.#stopWaiting = null;
    for (const node of this.#leaving) {
      this.#leaving.delete(node);
      node.removeFromParent();
    }
  };

  dispose(): void {
    this.flush();
    this.#router.batch(() => {
      for (const node of this.#all.list()) {
        node.object.removeEventListener('added', this.#follow);
        node.object.removeEventListener('removed', this.#follow);
        node.dispose();
      }
    });
  }

  #create(object: Object3D): ThreeNode {
    const node = new ThreeNode(object);
    this.#nodes.set(object, node);
    this.#all.add(node);
    object.addEventListener('added', this.#follow);
    object.addEventListener('removed', this.#follow);
    return node;
  }

  readonly #follow = ({ target }: ThreeEvent<keyof Object3DEventMap, Object3D>): void => {
    const node = this.find(target);
    if (node && node !== this.root) this.#place(node);
  };

  #place(node: ThreeNode): void {
    const { object } = node;
    (node.parent as ThreeNode | null)?.mirroredChildren.delete(object);
    if (!object.parent) {
      if (node.parent) this.#removeSoon(node);
      return;
    }
    const parent = object.parent;
    this.#router.batch(() => {
      this.#leaving.delete(node);
      // The new parent may be a former descendant whose node has yet to leave.
      this.flush();
      const parentNode = this.nodeOf(parent);
      parentNode.mirroredChildren.add(object);
      parentNode.addChild(node);
    });
  }

  /**
   * three moves an object to another parent by removing it and adding it, which must not end its drag. So a removal takes
   * effect only when the code that made it has returned, or before the next event if that is sooner.
   */
  #removeSoon(node: ThreeNode): void {
    this.#leaving.add(node);
    if (this.#stopWaiting) return;
    this.#stopWaiting = this.#router.observe({ eventStarted: this.flush, listenerEnded: this.flush });
    queueMicrotask(this.flush);
  }
}
