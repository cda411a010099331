export { Driver } from './driver.js';
export type { DragOptions, PinchOptions } from './gestures.js';
export { HeadlessWindow, type HeadlessWindowOptions } from './headless-window.js';
export type { Target } from './targets.js';
export type { VirtualPad } from './virtual-pad.js';
