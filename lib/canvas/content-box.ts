import type { Point, Rect } from '../core/geometry.js';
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
export function pictureBox({
  $canvas: { width, height },
  $computedStyle: style,
}: Pick<Page, '$canvas' | '$computedStyle'>): Rect {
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

/** Where an event on the canvas is, as a share of the picture. Only `offsetX` sees through rotation and perspective. */
export function pointInPicture(page: Page, event: MouseEvent): Point {
  const canvas = page.$canvas;
  const box = pictureBox(page);
  const zoom = canvas.currentCSSZoom || 1;
  const left = box.x + (page.$offsetsIncludeBorder ? canvas.clientLeft : 0);
  const top = box.y + (page.$offsetsIncludeBorder ? canvas.clientTop : 0);
  return { x: (event.offsetX / zoom - left) / box.width, y: (event.offsetY / zoom - top) / box.height };
}
