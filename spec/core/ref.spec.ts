import { AutoreleasePool, EventCustom, EventDispatcher, EventListenerKeyboard, Ref, SceneNode } from 'praline-events';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { uncaughtErrors } from '../support/stage.js';

class Texture extends Ref {
  disposals = 0;
  onDispose() {
    this.disposals++;
  }
}

test('rule 18: listeners, nodes and dispatchers start with one reference, and events are not counted', () => {
  for (const object of [new EventListenerKeyboard(), new SceneNode(), new EventDispatcher()]) {
    assert.instance(object, Ref);
    assert.is(object.referenceCount, 1);
  }
  assert.not.instance(new EventCustom('x'), Ref);
});

test('rule 19: an object is disposed once, at zero', () => {
  const texture = new Texture().retain();
  texture.release();
  assert.is(texture.isDisposed, false);
  texture.release();
  texture.dispose();
  assert.equal([texture.isDisposed, texture.disposals], [true, 1]);
});

test('rule 19: autorelease waits for the innermost pool, or else for the end of the frame', () => {
  const textures = [new Texture().autorelease()];
  const disposals = () => textures.map((texture) => texture.disposals);
  const outer = new AutoreleasePool();
  textures.push(new Texture().autorelease());
  {
    using _ = new AutoreleasePool(); // eslint-disable-line @typescript-eslint/no-unused-vars
    textures.push(new Texture().autorelease());
  }
  assert.equal(disposals(), [0, 0, 1]);
  outer.dispose();
  assert.equal(disposals(), [0, 1, 1]);
  AutoreleasePool.drainFrame();
  assert.equal(disposals(), [1, 1, 1]);
});

test('a pool reports an over-release and goes on, also to what a disposal autoreleases', async () => {
  const pool = new AutoreleasePool();
  const [owner, owned] = [new Texture().autorelease().autorelease(), new Texture()];
  owner.onDispose = () => owned.autorelease();
  const errors = await uncaughtErrors(() => pool.dispose());
  assert.equal([errors.length, owned.isDisposed], [1, true]);
  assert.match(errors[0].message, 'Texture was over-released');
});

test('rule 20: dispose works at any count and leaves it, and only an over-release throws', () => {
  const texture = new Texture().retain();
  texture.dispose();
  assert.equal([texture.disposals, texture.referenceCount], [1, 2]);
  assert.throws(() => texture.retain(), /Texture is disposed/);
  texture.release();
  texture.release();
  assert.throws(() => texture.release(), /Texture was over-released/);
  assert.throws(() => texture.autorelease(), /Texture was over-released/);
  assert.equal([texture.disposals, texture.referenceCount], [1, 0]);
});

test.run();
