export { SceneMirror } from './scene-mirror.js';
export type { ItemState, SceneSource } from './scene-source.js';
