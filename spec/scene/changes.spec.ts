import fc from 'fast-check';
import { SceneNode } from 'praline-events';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { Stage } from '../support/stage.js';

test('inert silences a subtree, with the nodes that are added or moved into it, until they leave', () => {
  const stage = new Stage();
  const panel = stage.node('panel');
  const row = stage.node('row', panel);
  const other = stage.node('other');
  panel.inert = true;
  stage.node('late', row);
  assert.is(stage.ping(), 'other');
  panel.addChild(other);
  stage.root.addChild(row);
  assert.equal([stage.ping(), other.inert], ['late row', false]);
  other.inert = true;
  panel.inert = false;
  assert.is(stage.ping(), 'late row panel');
});

test('a node that is made inert off the scene stays so, and a value that is not a boolean is refused', () => {
  const stage = new Stage();
  const panel = new SceneNode({ inert: true });
  stage.node('row', panel);
  stage.root.addChild(panel);
  assert.is(stage.ping(), '');
  assert.throws(() => (panel.inert = 'no'), /inert is "no"/);
  panel.inert = false;
  assert.is(stage.ping(), 'row');
});

test('a claimed finger is cancelled as soon as an ancestor turns inert', () => {
  const stage = new Stage();
  stage.oneByOne('row', stage.node('row'));
  stage.touch('Began', 0);
  stage.root.inert = true;
  assert.equal(stage.log, ['row:Cancelled0']);
});

test('children is right after any mix of edits and reads, and an earlier read keeps its items', () => {
  const step = fc.tuple(fc.constantFrom('add', 'add', 'remove', 'removeMany', 'raise', 'z', 'read'), fc.nat(99));
  const property = fc.property(fc.array(step, { maxLength: 40, size: 'max' }), (steps) => {
    const parent = new SceneNode();
    let made = 0;
    const add = () => parent.addChild(new SceneNode({ name: `${made++}` }));
    let model = Array.from({ length: 60 }, add);
    let [read, copy] = [[], []];
    for (const [action, number] of [...steps, ['read', 0]]) {
      const child = model[number % model.length];
      if (action === 'add' || !child) model.push(add());
      else if (action === 'remove') model.splice(model.indexOf(child), 1)[0].removeFromParent();
      else if (action === 'removeMany') for (const gone of model.splice(number % 9, 20)) gone.removeFromParent();
      else if (action === 'read') {
        assert.is(String(read.slice(0, copy.length)), String(copy));
        copy = [...(read = parent.children)];
        assert.is(String(read), String(model.toSorted((a, b) => a.localZOrder - b.localZOrder)));
      } else {
        if (action === 'raise') parent.addChild(child);
        else child.localZOrder += number % 2 ? 1 : -1;
        model = [...model.filter((other) => other !== child), child];
      }
    }
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('children are sorted after their order has been reversed', () => {
  const parent = new SceneNode();
  const children = Array.from({ length: 200 }, (_, z) => parent.addChild(new SceneNode({ name: `${z}` }), -z));
  assert.is(String(parent.children), String(children.toReversed()));
});

test('rare and common listeners both follow a large window that is raised again and again', () => {
  const stage = new Stage();
  const windows = ['a', 'b'].map((name) => {
    const window = stage.root.addChild(new SceneNode());
    for (let index = 0; index < 100; index++) stage.node(name, window);
    stage.oneByOne(name, window.children[0], { Began: () => false });
    return window;
  });
  for (let z = 1; z < 40; z++) {
    windows[z % 2].localZOrder = z;
    const [top, bottom] = z % 2 ? 'ba' : 'ab';
    assert.is(stage.touch('Began', z), `${top}:Began${z} ${bottom}:Began${z}`);
    if (z % 17 === 0) assert.is(stage.ping().replaceAll(' ', ''), top.repeat(100) + bottom.repeat(100));
  }
});

test.run();
