export { SceneMirror } from './mirror/scene-mirror.js';
export type { BoundsSource, ItemState, SceneSource } from './mirror/scene-source.js';
