import {
  EventCustom,
  EventListenerCustom,
  EventListenerKeyboard,
  EventListenerTouchOneByOne,
  SceneNode,
} from 'praline-events';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { Stage } from '../support/stage.js';

const nothing = () => undefined;

for (const [misuse, act, advice] of [
  ['adding a listener twice', ({ stage, fixed }) => stage.add(fixed, -1), /already registered.*clone/],
  ['adding a listener to a second dispatcher', ({ fixed }) => new Stage().add(fixed), /already registered/],
  ['a keyboard listener with no callback', ({ stage }) => stage.add(new EventListenerKeyboard()), /lacks a callback/],
  [
    'a custom listener with no callback',
    ({ stage }) => stage.dispatcher.addCustomEventListener('ping'),
    /lacks a callback/,
  ],
  [
    'a one-by-one listener without began',
    ({ stage }) => stage.add(new EventListenerTouchOneByOne({ onTouchEnded: nothing })),
    /Give it onTouchBegan/,
  ],
  ['a function in place of a listener', ({ stage }) => stage.add(nothing), /Pass a Listener/],
  ['priority 0', ({ stage }) => stage.on('x', 0), /Priority 0.*Pass a negative/],
  ['a NaN priority', ({ stage }) => stage.on('x', NaN), /priority is NaN. Pass a number/],
  ['changing a priority to NaN', ({ stage, fixed }) => stage.dispatcher.setPriority(fixed, NaN), /priority is NaN/],
  [
    'setting the priority of a scene listener',
    ({ stage, onNode }) => stage.dispatcher.setPriority(onNode, 5),
    /z-order/,
  ],
  ['both a node and a priority', ({ stage, child }) => stage.on('x', 1, nothing, { node: child }), /only one/],
  [
    'a controller in place of its signal',
    ({ stage }) => stage.on('x', 1, nothing, { signal: new AbortController() }),
    /AbortSignal/,
  ],
  ['a missing node', ({ stage }) => stage.add(new EventListenerCustom('ping', nothing), null), /Pass a SceneNode/],
  ['a NaN local z', ({ child }) => (child.localZOrder = NaN), /localZOrder is NaN/],
  ['a NaN global z', ({ child }) => (child.globalZOrder = NaN), /globalZOrder is NaN/],
  ['a NaN z in addChild', ({ stage, child }) => stage.root.addChild(child, NaN), /localZOrder is NaN/],
  ['a cycle', ({ parent, child }) => child.addChild(parent, -1), /cycle. Detach/],
  ['a node as its own child', ({ child }) => child.addChild(child), /cycle/],
  ['giving the running root a parent', ({ stage }) => new SceneNode().addChild(stage.root), /runScene\(null\)/],
  ['running a node that has a parent', ({ stage, child }) => stage.dispatcher.runScene(child), /Detach it/],
  ['a name in place of an event', ({ stage }) => stage.dispatcher.dispatchEvent('ping'), /dispatchCustomEvent/],
  ['dispatching an undefined name', ({ stage }) => stage.dispatcher.dispatchCustomEvent(), /Pass a string/],
  ['an event with an undefined name', () => new EventCustom(), /Pass a string/],
  ['an unknown listener type', ({ stage }) => stage.dispatcher.removeEventListenersForType('key'), /one of .*keyboard/],
]) {
  test(`${misuse} throws, says what to do, and changes nothing`, () => {
    const stage = new Stage();
    const parent = stage.node('parent');
    const child = stage.node('child', parent);
    const [fixed, onNode] = [stage.on('fixed'), stage.on('onNode', child)];
    assert.throws(() => act({ stage, parent, child, fixed, onNode }), advice);
    assert.is(stage.ping(), 'child onNode parent fixed');
    assert.is(child.parent, parent);
    for (const ref of [stage.root, parent, child, fixed, onNode]) assert.is(ref.referenceCount, 2);
    for (const node of [parent, child]) assert.equal([node.localZOrder, node.globalZOrder], [0, 0]);
  });
}

test.run();
