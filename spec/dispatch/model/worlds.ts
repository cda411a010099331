// The library and the naive model behind one face, so that one program runs on either.
import {
  EventDispatcher,
  EventListenerCustom,
  EventListenerTouchAllAtOnce,
  EventListenerTouchOneByOne,
  SceneNode,
} from 'praline-events';
import { touchEvent } from '../../support/stage.js';
import { NaiveDispatcher } from './naive-dispatcher.js';
import { NaiveListener, NaiveNode } from './naive-scene.js';

export function realWorld(onError) {
  const dispatcher = new EventDispatcher({ onError });
  return {
    dispatcher,
    newNode: (name) => new SceneNode({ name }),
    newListener(kind, callbacks) {
      if (kind === 'oneByOne') return new EventListenerTouchOneByOne(callbacks);
      if (kind === 'allAtOnce') return new EventListenerTouchAllAtOnce(callbacks);
      return new EventListenerCustom(kind, callbacks.callback);
    },
    touch: (phase, ids) => dispatcher.dispatchEvent(touchEvent(phase, ...ids)),
  };
}

export function naiveWorld(onError) {
  const dispatcher = new NaiveDispatcher({ onError });
  return {
    dispatcher,
    newNode: (name) => new NaiveNode(dispatcher, name),
    newListener: (kind, callbacks) => new NaiveListener(dispatcher, kind, callbacks),
    touch: (phase, ids) =>
      phase === 'Began' ? dispatcher.begin(ids.map((id) => ({ id }))) : dispatcher.follow(phase, ids[0]),
  };
}
