export { ThreeMirror, type ThreeMirrorOptions } from './three/three-mirror.js';
export type { PlaneDrag, PlaneDragOptions } from './three/plane-drag.js';
