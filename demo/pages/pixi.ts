// PixiJS draws, and Praline listens: order, transforms and lifetimes all come from PixiJS's own tree.
import 'pixi.js/unsafe-eval'; // Despite its name, this is what lets PixiJS run where eval is forbidden.
import { Application as PixiApplication, Circle, Container, Sprite, Texture } from 'pixi.js';
import { Application, CanvasWindow, DispatcherLayer, EventDispatcher, EventListenerPointer } from 'praline-events';
import type { EventPointer } from 'praline-events';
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

const main = document.querySelector('main');
const canvas = document.querySelector('canvas');
const output = document.querySelector('output');
if (!main || !canvas || !output) throw new Error('The page needs a <main>, a <canvas> and an <output>.');

// PixiJS keeps its canvas, its size and its ticker.

const pixi = new PixiApplication();
await pixi.init({ canvas, background: '#2c5652', resizeTo: main, resolution: devicePixelRatio, autoDensity: true });
// PixiJS's own event system would otherwise keep resetting the cursor.
pixi.renderer.events.setTargetElement(null as never);
pixi.stage.hitArea = pixi.screen;
export const heap = pixi.stage.addChild(new Container({ sortableChildren: true }));

function fit(): void {
  const { width, height } = pixi.screen;
  heap.position.set(width / 2, height / 2 + 12);
  heap.scale.set(Math.min(width, height - 110) / 560);
}
fit();
pixi.renderer.on('resize', fit);

// Input.

const app = new Application({ window: new CanvasWindow({ canvas, sizedBy: 'renderer' }) });
const { dispatcher } = app.pushLayer(new DispatcherLayer(new EventDispatcher()));
const mirror = new PixiMirror(dispatcher, pixi.stage);
pixi.ticker.add(() => {
  app.stepTo(performance.now() / 1000);
});

function moveBy(container: Container, { deltaX, deltaY }: EventPointer): void {
  container.position.set(container.x + deltaX, container.y + deltaY);
}

/** Keeps the spot under the pointer where it is. */
function zoom(factor: number, { x, y }: EventPointer): void {
  const scale = Math.min(Math.max(heap.scale.x * factor, 0.3), 4);
  const change = scale / heap.scale.x;
  heap.position.set(x + (heap.x - x) * change, y + (heap.y - y) * change);
  heap.scale.set(scale);
}

// The stage hears what bubbles from the chocolates, and the presses between them.
mirror.nodeOf(pixi.stage).addListener(
  new EventListenerPointer({
    onDrag: (event) => {
      moveBy(heap, event);
    },
    onWheel: (event) => {
      zoom(Math.exp(-event.deltaY / 600), event);
    },
    onPinch: (event) => {
      moveBy(heap, event);
      zoom(event.deltaScale, event);
    },
  }),
);

let top = 0;
const looks = FLAVOURS.flatMap((flavour) => SHAPES.map((shape) => ({ shape, flavour })));
looks.forEach((look, index) => {
  const reach = RADIUS * Math.sqrt(index + 0.4);
  const sprite = heap.addChild(new Sprite({ texture: textureOf(look), label: `${look.flavour} ${look.shape}` }));
  sprite.anchor.set(0.5);
  sprite.position.set(reach * Math.cos(2.4 * index), reach * Math.sin(2.4 * index));
  sprite.hitArea = new Circle(0, 0, RADIUS);
  mirror.nodeOf(sprite).addListener(
    new EventListenerPointer({
      cursor: 'grab',
      onPointerEnter: () => {
        sprite.scale.set(1.15);
      },
      onPointerLeave: () => {
        // An eaten chocolate is left too.
        if (!sprite.destroyed) sprite.scale.set(1);
      },
      onDragStart: () => (sprite.zIndex = ++top),
      onDrag: (event) => {
        moveBy(sprite, event);
      },
      onClick: () => {
        output.value = `You ate the ${sprite.label}.`;
        // Its listener goes with it.
        sprite.destroy();
      },
    }),
  );
});
