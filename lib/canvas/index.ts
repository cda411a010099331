export { CanvasWindow } from './canvas-window.js';
export type { MotionPermission } from './devices.js';
export { claimSingleInstance, type InstanceClaim } from './single-instance.js';
export type { CanvasWindowOptions, WindowDescription, WindowHandlers } from './window-options.js';
