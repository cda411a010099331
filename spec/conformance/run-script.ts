import {
  EventDispatcher,
  EventListenerCustom,
  EventListenerTouchAllAtOnce,
  EventListenerTouchOneByOne,
  EventTouch,
  SceneNode,
  TouchPoint,
} from 'praline-events';

const PHASES = { began: 'Began', moved: 'Moved', ended: 'Ended', cancelled: 'Cancelled' };

/** Runs the steps of one script, as README.md describes them, and returns the log. */
export function runScript(steps) {
  const log = [];
  const errors = [];
  const dispatcher = new EventDispatcher({ onError: (error) => errors.push(error) });
  const nodes = { root: new SceneNode({ name: 'root' }) };
  const listeners = {};
  dispatcher.runScene(nodes.root);

  function create(step) {
    let pending = step.then ?? [];
    const heard = (text, event, runsSteps = true) => {
      log.push(`${step.id} ${text} ${event.currentTarget?.name ?? '-'}`);
      if (!runsSteps) return;
      const inner = pending;
      pending = [];
      run(inner);
    };
    if (step.kind === 'custom') {
      return new EventListenerCustom(step.name, (event) => {
        heard(`${event.eventName} ${event.userData}`, event);
        if (step.stop) event.stopPropagation();
      });
    }
    const oneByOne = step.kind === 'oneByOne';
    const listener = oneByOne
      ? new EventListenerTouchOneByOne({ swallowTouches: step.swallow })
      : new EventListenerTouchAllAtOnce();
    for (const [phase, suffix] of Object.entries(PHASES)) {
      if (oneByOne) {
        listener[`onTouch${suffix}`] = (touch, event) => {
          heard(`${phase} ${touch.id}`, event, phase === 'began');
          return step.claims.includes(touch.id);
        };
      } else {
        listener[`onTouches${suffix}`] = (touches, event) => heard(`${phase} ${touches.map(({ id }) => id)}`, event);
      }
    }
    return listener;
  }

  const operations = {
    node: ({ node }) => (nodes[node] = new SceneNode({ name: node })),
    addChild: ({ parent, node, z }) => nodes[parent].addChild(nodes[node], z),
    detach: ({ node }) => nodes[node].removeFromParent(),
    localZ: ({ node, z }) => (nodes[node].localZOrder = z),
    globalZ: ({ node, z }) => (nodes[node].globalZOrder = z),
    listen(step) {
      const listener = (listeners[step.id] = create(step));
      if (step.node) dispatcher.addEventListenerWithSceneGraphPriority(listener, nodes[step.node]);
      else dispatcher.addEventListenerWithFixedPriority(listener, step.priority);
    },
    remove: ({ id }) => listeners[id] && dispatcher.removeEventListener(listeners[id]),
    removeForTarget: ({ node, recursive }) => dispatcher.removeEventListenersForTarget(nodes[node], recursive),
    pause: ({ node, recursive }) => dispatcher.pauseEventListenersForTarget(nodes[node], recursive),
    resume: ({ node, recursive }) => dispatcher.resumeEventListenersForTarget(nodes[node], recursive),
    removeCustom: ({ name }) => dispatcher.removeCustomEventListeners(name),
    removeAll: () => dispatcher.removeAllEventListeners(),
    enableListener: ({ id, enabled }) => (listeners[id].enabled = enabled),
    enableDispatcher: ({ enabled }) => (dispatcher.enabled = enabled),
    setPriority: ({ id, priority }) => dispatcher.setPriority(listeners[id], priority),
    emit: ({ name, data }) => dispatcher.dispatchCustomEvent(name, data),
    touch({ phase, touches }) {
      const points = touches.map((id) => new TouchPoint(id, 0, 0));
      dispatcher.dispatchEvent(new EventTouch(`touch${PHASES[phase]}`, points));
    },
  };

  function run(list) {
    for (const step of list) operations[step.op](step);
  }

  run(steps);
  if (errors.length > 0) throw errors[0];
  return log;
}
