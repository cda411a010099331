import { badValue } from '../../core/checks.js';
import { checkAlive, Ref } from '../../core/ref.js';
import type { AnyDispatcher } from '../../dispatch/event-dispatcher.js';
import { setPicker } from '../../picking/picker.js';
import { SceneNode } from '../../scene/scene-node.js';
import { checkIdleDispatcher, isReactive, proxyError } from '../checks.js';
import { LinkTree } from './link-tree.js';
import { MirrorPicker } from './mirror-picker.js';
import type { SceneSource } from './scene-source.js';

/**
 * Runs a renderer's tree as a dispatcher's scene. It mirrors the objects that you ask nodes for, and their ancestors. Hit
 * tests search the renderer's own tree, and an object is copied onto its node only when that node is read.
 */
export class SceneMirror<Item extends object> extends Ref {
  readonly #dispatcher: AnyDispatcher;
  readonly #source: SceneSource<Item>;
  readonly #isReactive: boolean;
  readonly #scene = new SceneNode();
  readonly #tree: LinkTree<Item>;
  readonly #removeRoute: () => void;
  readonly #picker: MirrorPicker<Item>;

  /** @param root The top of the renderer's tree. Its parent's space is the window's. */
  constructor(dispatcher: AnyDispatcher, root: Item, source: SceneSource<Item>) {
    super();
    const host = checkIdleDispatcher(dispatcher);
    this.#dispatcher = dispatcher;
    this.#source = checkSource(source);
    this.#checkItem(root);
    this.#isReactive = isReactive(root);
    if (source.parentOf(root)) throw new Error('The root has a parent. Pass the top of the tree, such as the stage.');
    dispatcher.runScene(this.#scene);
    this.#tree = new LinkTree(source, root, this.#scene, host);
    this.#picker = new MirrorPicker(this.#tree, host, this.dispose.bind(this));
    setPicker(dispatcher, this.#picker);
    this.#removeRoute = host.addRoute(this.#picker);
  }

  /**
   * The node to add an object's listeners to. It is the same node until the object is destroyed, and its own space is the
   * object's. Change the object, never the node.
   */
  nodeOf(item: Item): SceneNode {
    checkAlive(this);
    this.#checkItem(item);
    // A tree that is reactive throughout is found through its proxies. A mix of the two is not.
    if (isReactive(item) !== this.#isReactive) throw proxyError(this.#isReactive ? 'The root' : 'The object');
    return this.#tree.want(item).node;
  }

  /** The object that a node stands for, such as an event's `target`. Null for any other node. */
  objectOf(node: SceneNode | null): Item | null {
    return this.#tree.linkOf(node)?.item ?? null;
  }

  /** Makes `nodesAt` and `nodesIn` see the changes made since the last frame. Events never need it. */
  sync(): void {
    if (!this.isDisposed) this.#picker.sync();
  }

  /** @internal */
  protected override $teardown(): void {
    this.#removeRoute();
    if (!this.#dispatcher.isDisposed) setPicker(this.#dispatcher, null);
    this.#tree.dispose();
    this.#scene.dispose();
  }

  #checkItem(item: Item): void {
    if (!(item as Item | null) || item instanceof SceneNode || !Array.isArray(this.#source.childrenOf(item)))
      throw badValue('The object', item, "one of the renderer's, such as a Container or a Sprite");
    if (this.#source.isDestroyed(item)) throw new Error('The object is destroyed. Create a new one to listen on.');
  }
}

function checkSource<Item extends object>(source: SceneSource<Item>): SceneSource<Item> {
  for (const key of ['parentOf', 'childrenOf', 'transformOf', 'describe', 'isDestroyed', 'watch']) {
    const method = (Object(source) as Record<string, unknown>)[key];
    if (typeof method !== 'function') throw badValue(`The source's ${key}`, method, 'a function');
  }
  return source;
}
