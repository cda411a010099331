import type { Point, Rect } from '../core/geometry.js';
import type { Page } from './page.js';

/** The canvas without its border and padding, in its own CSS pixels from the padding edge. */
export function contentBox(style: CSSStyleDeclaration): Rect {
  const pixels = (name: string) => parseFloat(style.getPropertyValue(name)) || 0;
  const edge = (side: string) =>
    style.boxSizing === 'border-box' ? pixels(`padding-${side}`) + pixels(`border-${side}-width`) : 0;
  return {
    x: pixels('padding-left'),
    y: pixels('padding-top'),
    width: pixels('width') - edge('left') - edge('right'),
    height: pixels('height') - edge('top') - edge('bottom'),
  };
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

/** Where an event on the canvas is, as a share of the picture. Only `offsetX` sees through rotation and perspective. */
export function pointInPicture(page: Page, event: MouseEvent): Point {
  const canvas = page.$canvas;
  const box = pictureBox(page);
  const zoom = canvas.currentCSSZoom || 1;
  // WebKit measures from the border edge, and the others from the padding edge.
  const border = Number(page.$view.navigator.vendor.startsWith('Apple'));
  return {
    x: (event.offsetX / zoom - border * canvas.clientLeft - box.x) / box.width,
    y: (event.offsetY / zoom - border * canvas.clientTop - box.y) / box.height,
  };
}
