import { badValue, checkKeys, checkNumber, checkOneOf } from '../core/checks.js';
import { transformPoint, untransformPoint, type Matrix, type Point, type Rect } from '../core/geometry.js';
import { checkAlive, Ref } from '../core/ref.js';
import { checkInstance } from '../core/usable.js';
import { areaOf, measure, rectOf } from './bounds.js';
import { compareDrawOrder, listInDrawOrder } from './draw-order.js';
import type { NodeAttachment } from './node-attachment.js';
import { NodeGeometry } from './node-geometry.js';
import { reorder, setPaused, setRoot, spreadInert } from './scene-membership.js';
import { countUpTo, listTree } from './subtree.js';
import { attach, checkAdoption, detach, disposeSubtree, removeEach } from './tree-edits.js';
import type { SceneOf, TreeNode } from './tree-node.js';
import { worldOf } from './world-state.js';

// prettier-ignore
const OPTIONS = [
  'name', 'x', 'y', 'width', 'height', 'rotation', 'scaleX', 'scaleY', 'anchorX', 'anchorY', 'visible',
  'clipsChildren', 'hitShape', 'inert', 'localZOrder', 'globalZOrder', 'onEnter', 'onExit',
] as const;

/** Initial values for the properties of the same names. */
export type SceneNodeOptions = Partial<Pick<SceneNode, (typeof OPTIONS)[number]>>;

/** Any `Listener`. */
export interface NodeListener {
  readonly listenerID: string | symbol;
  /** @internal */
  $addTo(node: SceneNode, options: object | undefined): void;
}

/** A place in the scene graph, with a z-order, a 2D transform and an area. It draws nothing. */
export class SceneNode extends NodeGeometry {
  /** For error messages and traces. */
  name = '';

  constructor(options?: SceneNodeOptions) {
    super();
    if (!options) return;
    checkKeys('A SceneNode', options, OPTIONS);
    for (const key in options) {
      const value = options[key as keyof SceneNodeOptions];
      if (value === undefined) continue;
      // Nearly every node is given these four, and a setter that is looked up by a string is several times slower.
      if (key === 'x') this.x = value as number;
      else if (key === 'y') this.y = value as number;
      else if (key === 'width') this.width = value as number;
      else if (key === 'height') this.height = value as number;
      else (this as Record<string, unknown>)[key] = value;
    }
  }

  get parent(): SceneNode | null {
    return this.$tree.parent?.owner ?? null;
  }

  /** Back to front. It is safe to remove or reorder children while looping over this. */
  get children(): readonly SceneNode[] {
    return this.$tree.children?.owners() ?? [];
  }

  /** Whether the node is in a scene that a dispatcher runs. */
  get isRunning(): boolean {
    return this.$tree.scene !== null;
  }

  /** Whether `pauseEventListenersForTarget` has paused it. */
  get isPaused(): boolean {
    return this.$tree.paused;
  }

  /**
   * An inert node and all its descendants, later ones too, hear nothing and take no focus, but still cover what is beneath
   * them. This is the node's own setting, whatever its ancestors' are.
   */
  get inert(): boolean {
    return this.$tree.inert;
  }
  set inert(value: boolean) {
    this.$tree.inert = checkOneOf('inert', value, [true, false]);
    spreadInert(this.$tree);
  }

  /** Orders siblings. A negative one is drawn beneath the parent. A change puts the node on top of its new equals. */
  get localZOrder(): number {
    return this.$tree.localZ;
  }
  set localZOrder(z: number) {
    if (z === this.$tree.localZ) return;
    this.$tree.localZ = checkNumber('localZOrder', z);
    this.$tree.parent?.children?.reorder(this.$tree);
    reorder(this.$tree);
  }

  /** Orders the node against the whole scene, ahead of its place in the tree. Children do not inherit it. */
  get globalZOrder(): number {
    return this.$tree.globalZ;
  }
  set globalZOrder(z: number) {
    if (z === this.$tree.globalZ) return;
    this.$tree.globalZ = checkNumber('globalZOrder', z);
    reorder(this.$tree);
  }

  /** From this node's space to the world's, as of now. */
  get worldTransform(): Matrix {
    const { a, b, c, d, e, f } = worldOf(this);
    return { a, b, c, d, e, f };
  }

  /** The upright rectangle round this node's own area in the world, as of now. Descendants and clipping do not count. */
  get worldBounds(): Rect {
    // This comes first, because it brings a mirrored node's area up to date.
    const world = worldOf(this);
    return rectOf(measure(areaOf(this), world));
  }

  /**
   * Adds a child on top of those with the same z, and retains it. A node that has a parent is moved. Within one running
   * scene such a move is neither an exit nor an entry, so a drag in progress goes on.
   */
  addChild<Child extends SceneNode>(child: Child, localZOrder?: number): Child {
    checkInstance('The child', child, SceneNode, 'a SceneNode');
    if (!Ref.$isReal(this)) this.$check();
    checkAdoption(this.$tree, child.$tree);
    child.$tree.localZ = checkNumber('localZOrder', localZOrder ?? child.$tree.localZ);
    attach(this.$tree, child.$tree);
    return child;
  }

  /** Detaches a child and releases it. It keeps its listeners. A node that is not a child is left alone. */
  removeChild(child: SceneNode): void {
    if (child.$parent === this) detach(child.$tree);
  }

  removeFromParent(): void {
    this.$parent?.removeChild(this);
  }

  removeAllChildren(): void {
    removeEach(this.children, this.removeChild.bind(this));
  }

  /**
   * Gives the node a listener, which joins whichever dispatcher runs the node, with scene-graph priority. So a prefab can
   * be built before it knows any dispatcher. `listener.dispose()` removes it.
   */
  addListener<Kind extends NodeListener>(listener: Kind, options?: { once?: boolean; signal?: AbortSignal }): Kind {
    if (!(listener as Partial<NodeListener> | undefined)?.$addTo)
      throw badValue('The listener', listener, 'a Listener, such as new EventListenerPointer({ onClick })');
    checkInstance('The listener', listener, Ref, 'a Listener');
    checkAlive(this.$check());
    listener.$addTo(this, options);
    return listener;
  }

  /** Runs when the node has joined a running scene, before its children's. Override or assign it. */
  onEnter(): void {
    // For users.
  }

  /** Runs when the node has left a running scene, after its children's. Override or assign it. */
  onExit(): void {
    // For users.
  }

  /** From the world to this node's space. The result is not finite if the node is scaled to nothing. */
  convertToNodeSpace(point: Point): Point {
    return untransformPoint(worldOf(this), point.x, point.y);
  }

  convertToWorldSpace(point: Point): Point {
    return transformPoint(worldOf(this), point.x, point.y);
  }

  /**
   * Calls back for this node and its descendants in draw order, so that what is drawn on top is what hears first. It
   * skips hidden subtrees unless asked, and keeps the order it started with.
   */
  visit(callback: (node: SceneNode) => void, options?: { includeHidden?: boolean }): void {
    checkKeys('A visit', options, ['includeHidden']);
    for (const { owner } of listInDrawOrder(this.$tree, options?.includeHidden ?? false)) callback(owner);
  }

  override toString(): string {
    return this.name ? `${super.toString()} "${this.name}"` : super.toString();
  }

  /** @internal Refuses a proxy, and a subclass that hides a member. */
  $check(): this {
    return checkInstance('The node', this, SceneNode, 'a SceneNode');
  }

  /** @internal What the folders above this one read of the tree. */
  get $scene(): SceneOf<SceneNode> | null {
    return this.$tree.scene;
  }

  /** @internal */
  get $parent(): SceneNode | null {
    return this.$tree.parent?.owner ?? null;
  }

  /** @internal */
  get $attachments(): NodeAttachment | null {
    return this.$tree.attachments;
  }

  /** @internal */
  get $inert(): boolean {
    return this.$tree.withinInert;
  }

  /** @internal */
  get $depth(): number {
    return this.$tree.depth;
  }

  /** @internal The dispatcher reaches the tree's code through this and the next five, so a game with no nodes does not ship it. */
  $setRoot(scene: SceneOf<SceneNode>, root: SceneNode | null): void {
    setRoot(scene, root?.$tree ?? null);
  }

  /** @internal */
  $setPaused(paused: boolean, recursive: boolean): void {
    setPaused(this.$tree, paused, recursive);
  }

  /** @internal */
  $compareDrawOrder(other: SceneNode): number {
    return compareDrawOrder(this, other);
  }

  /** @internal */
  $listInDrawOrder(): TreeNode<SceneNode>[] {
    return listInDrawOrder(this.$tree, true);
  }

  /** @internal */
  $listTree(enters?: (child: TreeNode<SceneNode>) => boolean): TreeNode<SceneNode>[] {
    return listTree<SceneNode>(this.$tree, enters);
  }

  /** @internal */
  $countUpTo(limit: number): number {
    return countUpTo(this.$tree, limit);
  }

  /** @internal */
  protected override $errorHandler(): (error: unknown) => void {
    const observer = this.$tree.scene?.observer;
    return observer ? observer.report.bind(observer) : super.$errorHandler();
  }

  /** @internal */
  protected override $teardown(): void {
    disposeSubtree(this.$tree);
  }
}
