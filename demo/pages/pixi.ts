// PixiJS draws, and Praline listens: order, transforms and lifetimes all come from PixiJS's own tree.
import 'pixi.js/unsafe-eval'; // Despite its name, this is what lets PixiJS run where eval is forbidden.
import { autoDetectRenderer, Circle, Container, Sprite, Texture } from 'pixi.js';
import { Application, CanvasWindow, DispatcherLayer, EventDispatcher, EventListenerPointer } from 'praline-events';
import { PixiMirror } from 'praline-events/pixi';
import { drawPraline } from '../game/praline-art.js';
import { FLAVOURS, SHAPES, type Praline } from '../game/puzzle.js';

const RADIUS = 45;

function textureOf(look: Pick<Praline, 'shape' | 'flavour'>): Texture {
  const resolution = 4;
  const resource = document.createElement('canvas');
  resource.width = resource.height = 2 * RADIUS * resolution;
  const context = resource.getContext('2d');
  if (!context) throw new Error('Canvas 2D is not available.');
  context.scale(resolution, resolution);
  context.translate(RADIUS, RADIUS);
  drawPraline(context, { ...look, isFixed: true }, RADIUS - 1);
  return Texture.from({ resource, resolution });
}

const canvas = document.querySelector('canvas');
const output = document.querySelector('output');
if (!canvas || !output) throw new Error('The page needs a <canvas> and an <output>.');

const renderer = await autoDetectRenderer({ canvas, background: '#2c5652' });
// PixiJS's own event system would otherwise keep resetting the cursor.
renderer.events.setTargetElement(null as unknown as HTMLElement);
const stage = new Container();
export const heap = stage.addChild(new Container({ sortableChildren: true }));

const dispatcher = new EventDispatcher();
const mirror = new PixiMirror(dispatcher, stage);
let top = 0;

const looks = FLAVOURS.flatMap((flavour) => SHAPES.map((shape) => ({ shape, flavour })));
looks.forEach((look, index) => {
  const reach = RADIUS * Math.sqrt(index + 0.4);
  const sprite = heap.addChild(new Sprite({ texture: textureOf(look), label: `${look.flavour} ${look.shape}` }));
  sprite.anchor.set(0.5);
  sprite.position.set(reach * Math.cos(2.4 * index), reach * Math.sin(2.4 * index));
  sprite.hitArea = new Circle(0, 0, RADIUS);
  dispatcher.addEventListenerWithSceneGraphPriority(
    new EventListenerPointer({
      cursor: 'grab',
      onDragStart: () => (sprite.zIndex = ++top),
      onDrag: ({ deltaX, deltaY }) => {
        sprite.position.set(sprite.x + deltaX, sprite.y + deltaY);
      },
      onClick: () => {
        output.value = `You ate the ${sprite.label}.`;
        // Its listener goes with it.
        sprite.destroy();
      },
    }),
    mirror.nodeOf(sprite),
  );
});

const window = new CanvasWindow({ canvas });
const app = new Application({ window });
const layer = app.pushLayer(new DispatcherLayer(dispatcher));
layer.onRender = () => {
  const { width, height, pixelRatio } = window;
  renderer.resize(width, height, pixelRatio);
  heap.position.set(width / 2, height / 2 + 24);
  heap.scale.set(Math.min(width, height - 48) / 560);
  renderer.render(stage);
};
app.run();
