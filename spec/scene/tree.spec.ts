import { SceneNode } from 'praline-events';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { Stage, uncaughtErrors } from '../support/stage.js';

const names = (nodes) => nodes.map(({ name }) => name).join(' ');

function hooked(name, log) {
  return new SceneNode({ name, onEnter: () => log.push(`+${name}`), onExit: () => log.push(`-${name}`) });
}

test('visit goes in the reverse of hearing order, and skips hidden subtrees unless asked', () => {
  const stage = new Stage();
  const panel = stage.node('panel');
  stage.node('label', panel);
  stage.node('shadow', panel, -1);
  stage.node('sky').globalZOrder = -1;
  const visit = (options?) => {
    const nodes = [];
    stage.root.visit((node) => nodes.push(node), options);
    return names(nodes);
  };
  assert.equal([visit(), stage.ping()], ['sky root shadow panel label', 'label panel shadow sky']);
  panel.visible = false;
  assert.equal([visit(), visit({ includeHidden: true })], ['sky root', 'sky root shadow panel label']);
});

test('children are back to front, and may be removed or reordered in a loop over them', () => {
  const stage = new Stage();
  for (const [name, z] of [
    ['c', 2],
    ['a', -1],
    ['b', 0],
    ['d', 2],
  ])
    stage.node(name, stage.root, z);
  for (const child of stage.root.children) {
    stage.log.push(child.name);
    if (child.name === 'a') child.localZOrder = 5;
    else if (child.name !== 'c') child.removeFromParent();
  }
  assert.equal([stage.heard(), names(stage.root.children)], ['a b c d', 'c a']);
  stage.root.removeAllChildren();
  assert.is(stage.root.children.length, 0);
});

test('removeChild leaves the child of another node alone', () => {
  const stage = new Stage();
  new SceneNode().removeChild(stage.node('a'));
  assert.is(stage.ping(), 'a');
});

test('parents enter first and exit last, and a move within the scene is neither', () => {
  const stage = new Stage();
  const parent = hooked('parent', stage.log);
  const child = parent.addChild(hooked('child', stage.log));
  assert.equal([stage.heard(), child.isRunning], ['', false]);
  stage.root.addChild(parent);
  assert.equal([stage.heard(), child.isRunning], ['+parent +child', true]);
  stage.node('other').addChild(parent);
  assert.equal([stage.heard(), parent.referenceCount], ['', 2]);
  new Stage().root.addChild(parent);
  assert.is(stage.heard(), '-child -parent +parent +child');
});

test('siblings enter back to front, whether or not anyone has looked at their order', () => {
  for (const look of [false, true]) {
    const stage = new Stage();
    const parent = new SceneNode();
    parent.addChild(hooked('front', stage.log), 2);
    parent.addChild(hooked('back', stage.log), 1);
    if (look) assert.is(names(parent.children), 'back front');
    stage.root.addChild(parent);
    assert.is(stage.heard(), '+back +front');
  }
});

test('a child that its parent removes in onEnter neither enters nor exits', () => {
  const stage = new Stage();
  const parent = new SceneNode({ onEnter: () => parent.removeAllChildren() });
  parent.addChild(hooked('child', stage.log));
  stage.root.addChild(parent);
  assert.is(stage.heard(), '');
});

test('a hook that throws is reported, and the other hooks run', () => {
  const stage = new Stage();
  const parent = new SceneNode({
    onEnter() {
      throw 'boom';
    },
  });
  parent.addChild(hooked('child', stage.log));
  stage.root.addChild(parent);
  assert.equal([stage.errors, stage.log], [['boom'], ['+child']]);
});

test('an onDispose that throws is reported, and its siblings are still disposed', async () => {
  const parent = new SceneNode();
  const children = [1, 2, 3].map(() => parent.addChild(new SceneNode()));
  children[1].onDispose = () => {
    throw 'boom';
  };
  assert.equal(await uncaughtErrors(() => parent.dispose()), ['boom']);
  assert.ok(children.every((child) => child.isDisposed));
});

test('a misspelt option or a position that is not finite is refused', () => {
  assert.throws(() => new SceneNode({ widht: 1 }), /"widht". Pass one of .*width/);
  assert.throws(() => new SceneNode({ x: NaN }), /x is NaN/);
});

test('a name in place of options, or a plain object in place of a child, is refused', () => {
  assert.throws(() => new SceneNode('play'), /"play". Pass an object, such as \{ name \}/);
  assert.throws(() => new SceneNode().addChild({}), /The child is .* Pass a SceneNode/);
});

test.run();
