import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { collect } from '../support/collect.js';
import { pixi, PixiStage } from './pixi-stage.js';

/** A group with a sprite that has been hit, and then `release`d. */
function useGroup(world, release) {
  const group = world.stage.addChild(new pixi.Container());
  const sprite = world.sprite('sprite', {}, group);
  const node = world.mirror.nodeOf(sprite);
  const listener = world.dispatcher.addCustomEventListener('ping', () => sprite, { node });
  world.frame();
  assert.is(world.tap(5, 5), sprite);
  release(group);
  world.frame();
  return [group, sprite, node, listener].map((object) => new WeakRef(object));
}

for (const [what, release, survivors] of [
  ['stays on the stage keeps', () => undefined, 4],
  ['is removed and forgotten is collected with', (group) => group.removeFromParent(), 0],
  ['is destroyed is collected with', (group) => group.destroy({ children: true }), 0],
  ['is destroyed without its children is collected with', (group) => group.destroy(), 0],
]) {
  test(`a container that ${what} its nodes and listeners`, async () => {
    const world = new PixiStage();
    // Without a renderer, nothing empties a render group's list of changed containers.
    world.stage.isRenderGroup = false;
    const refs = useGroup(world, release);
    await collect();
    assert.is(refs.filter((ref) => ref.deref()).length, survivors);
    assert.is(world.dispatcher.hasEventListener('ping'), survivors > 0);
  });
}

test.run();
