export { SceneMirror } from './mirror/scene-mirror.js';
export type { ItemState, SceneSource } from './mirror/scene-source.js';
