import actions from './actions.mjs';
import frames from './frames.mjs';
import input from './input.mjs';
import messaging from './messaging.mjs';
import order from './order.mjs';
import pixi from './pixi.mjs';
import pointer from './pointer.mjs';
import three from './three.mjs';

export default { ...messaging, ...order, ...pointer, ...frames, ...pixi, ...input, ...actions, ...three };
