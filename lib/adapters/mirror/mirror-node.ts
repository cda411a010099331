import type { Matrix, Point, Rect } from '../../core/geometry.js';
import { measure, rectOf } from '../../scene/bounds.js';
import { SceneNode } from '../../scene/scene-node.js';

/** What a node needs of the link to its renderer's object. */
export interface NodeLink {
  /** Copies the object and its ancestors onto their nodes. */
  refresh(): void;
  /** The rectangle round all that the object covers, in its own space. */
  measure(): Rect;
}

/** A node that stands for a renderer's object. Nothing copies the object in each frame, so reading the node does. */
export class MirrorNode extends SceneNode {
  readonly #link: NodeLink;

  constructor(link: NodeLink) {
    super();
    this.#link = link;
  }

  static linkOf(node: unknown): NodeLink | undefined {
    return node instanceof MirrorNode ? node.#link : undefined;
  }

  override get x(): number {
    this.#link.refresh();
    return super.x;
  }
  override set x(value: number) {
    super.x = value;
  }

  override get y(): number {
    this.#link.refresh();
    return super.y;
  }
  override set y(value: number) {
    super.y = value;
  }

  override get rotation(): number {
    this.#link.refresh();
    return super.rotation;
  }
  override set rotation(value: number) {
    super.rotation = value;
  }

  override get scaleX(): number {
    this.#link.refresh();
    return super.scaleX;
  }
  override set scaleX(value: number) {
    super.scaleX = value;
  }

  override get scaleY(): number {
    this.#link.refresh();
    return super.scaleY;
  }
  override set scaleY(value: number) {
    super.scaleY = value;
  }

  override get visible(): boolean {
    this.#link.refresh();
    return super.visible;
  }
  override set visible(value: boolean) {
    super.visible = value;
  }

  override get worldBounds(): Rect {
    return rectOf(measure(this.#link.measure(), this.worldTransform));
  }

  override get worldTransform(): Matrix {
    this.#refreshOffScene();
    return super.worldTransform;
  }

  override convertToNodeSpace(point: Point): Point {
    this.#refreshOffScene();
    return super.convertToNodeSpace(point);
  }

  override convertToWorldSpace(point: Point): Point {
    this.#refreshOffScene();
    return super.convertToWorldSpace(point);
  }

  /** @internal This class hides no member, so only a proxy needs the slow check. */
  override $check(): this {
    return #link in this ? this : super.$check();
  }

  /** A running scene asks its picker to refresh a node whose world transform is read. */
  #refreshOffScene(): void {
    if (!this.isRunning) this.#link.refresh();
  }
}
