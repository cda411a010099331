interface Owner {
  /** @internal */
  readonly $tree: { attachments: NodeAttachment | null; refreshAttachments(): void };
}

/**
 * Something that lives on a node, as a registered listener does. The node holds it, so a forgotten node takes it along.
 * A node's attachments form a list in order of arrival, in which the first one's `previous` is the last.
 */
export abstract class NodeAttachment {
  previous: NodeAttachment = this;
  next: NodeAttachment | null = null;

  /** The node entered or left a scene, or was paused or resumed, or its `$inert` changed. Must not run users' code. */
  abstract refresh(): void;

  /** The node is being disposed. Must unlink this attachment. */
  abstract remove(): void;

  protected link({ $tree: node }: Owner): void {
    const first = (node.attachments ??= this);
    if (first === this) return;
    this.previous = first.previous;
    first.previous = first.previous.next = this;
  }

  protected unlink({ $tree: node }: Owner): void {
    if (node.attachments === this) node.attachments = this.next;
    else this.previous.next = this.next;
    const follower = this.next ?? node.attachments;
    if (follower) follower.previous = this.previous;
    this.previous = this;
    this.next = null;
  }
}

export function refreshAttachments(node: Owner): void {
  node.$tree.refreshAttachments();
}
