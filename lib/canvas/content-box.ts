import type { Rect } from '../core/geometry.js';
import type { Page } from './page.js';

// Every pointer event reads the styles afresh, since nothing announces a change in time. The reads are most of its cost.

const pixels = (length: string): number => parseFloat(length) || 0;

/** The canvas without its border and padding, in its own CSS pixels from the padding edge. */
export function contentBox(style: CSSStyleDeclaration): Rect {
  const x = pixels(style.paddingLeft);
  const y = pixels(style.paddingTop);
  let width = pixels(style.width);
  let height = pixels(style.height);
  if (style.boxSizing === 'border-box') {
    width -= x + pixels(style.paddingRight) + pixels(style.borderLeftWidth) + pixels(style.borderRightWidth);
    height -= y + pixels(style.paddingBottom) + pixels(style.borderTopWidth) + pixels(style.borderBottomWidth);
  }
  return { x, y, width, height };
}

/** Where `object-fit` and `object-position` put the picture, in the same space as `contentBox`. */
export function pictureBox({ $canvas: { width, height }, $computedStyle: style }: Page): Rect {
  const box = contentBox(style);
  const scales = [box.width / width, box.height / height];
  const contain = Math.min(...scales);
  const scale = { contain, cover: Math.max(...scales), none: 1, 'scale-down': Math.min(contain, 1) }[style.objectFit];
  if (!scale) return box;
  // Each of the two computed parts is a percentage, a length or a calc() that sums both.
  const [x = '', y = ''] = style.objectPosition.replace(/([+-]) /g, '$1').match(/calc\(.*?\)|\S+/g) ?? [];
  const offset = (part: string, room: number) =>
    (Number(/[-\d.]+(?=%)/.exec(part)) * room) / 100 + Number(/[-\d.]+(?=px)/.exec(part));
  width *= scale;
  height *= scale;
  return { x: box.x + offset(x, box.width - width), y: box.y + offset(y, box.height - height), width, height };
}

/** The picture in the space of an event's `offsetX` and `offsetY`, which alone see through rotation and perspective. */
export function pictureInOffsets(page: Page): Rect {
  const { $canvas: canvas, $view: view } = page;
  const box = pictureBox(page);
  const zoom = (canvas as Partial<Element>).currentCSSZoom ?? inheritedZoom(view, canvas);
  // WebKit measures offsets from the border edge, and the others from the padding edge.
  const fromBorder = view.navigator.vendor.startsWith('Apple');
  const x = box.x + (fromBorder ? canvas.clientLeft : 0);
  const y = box.y + (fromBorder ? canvas.clientTop : 0);
  return { x: x * zoom, y: y * zoom, width: box.width * zoom, height: box.height * zoom };
}

/** Safari has had `zoom` for much longer than `currentCSSZoom`. */
function inheritedZoom(view: Window, element: Element | undefined): number {
  if (!element) return 1;
  const parent = element.assignedSlot ?? element.parentElement ?? (element.parentNode as ShadowRoot | null)?.host;
  return (Number(view.getComputedStyle(element).zoom) || 1) * inheritedZoom(view, parent);
}
