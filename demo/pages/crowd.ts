// 50,000 nodes, each with a pointer listener of its own, and what one pointer event costs among them.
import { Application, CanvasWindow, EventCategory, EventListenerPointer, SceneNode } from 'praline-events';
import { seededRandom } from '../game/random.js';
import { Camera } from '../ui/camera.js';
import { Screen, type Stage } from '../ui/screen.js';

const COUNT = 50_000;
const SIZE = 18;
const FIELD = { x: 0, y: 0, width: 5600, height: 3400 };
const COATS = ['#8a5238', '#f0dcb2', '#d6456c', '#8fb356', '#cf7c26'];

class Crowd extends Screen {
  readonly camera = this.root.addChild(new Camera());
  hovered: SceneNode | null = null;
  readonly #coats = new Map<SceneNode, string>();
  /** Drawing them all costs far more than any event, so it is done only when the picture has changed. */
  #drawn = '';
  #edits = 0;

  constructor(stage: Stage) {
    super(stage, { name: 'crowd' });
    const random = seededRandom(1);
    this.root.addListener(this.camera.createListener());
    for (let index = 0; index < COUNT; index++) {
      const [x, y] = [random() * FIELD.width, random() * FIELD.height];
      const node = this.camera.addChild(new SceneNode({ name: `sweet ${index}`, x, y, width: SIZE, height: SIZE }));
      this.#coats.set(node, COATS[Math.floor((x + y + 500 * random()) / 400) % COATS.length] ?? '');
      node.addListener(this.#listenerFor(node));
    }
  }

  override onRender(): void {
    const { camera, root, hovered } = this;
    const picture = [camera.x, camera.y, camera.scaleX, hovered?.name, this.#edits].join();
    if (picture === this.#drawn) return;
    this.#drawn = picture;
    const from = camera.convertToNodeSpace({ x: 0, y: 0 });
    const to = camera.convertToNodeSpace({ x: root.width, y: root.height });
    this.paint(camera, (context) => {
      context.clearRect(from.x, from.y, to.x - from.x, to.y - from.y);
      for (const node of camera.children) {
        const { x, y } = node;
        if (x < from.x - SIZE || y < from.y - SIZE || x > to.x || y > to.y) continue;
        context.fillStyle = node === hovered ? '#2fc4d6' : (this.#coats.get(node) ?? '');
        context.fillRect(x, y, SIZE, SIZE);
      }
    });
  }

  protected layOut(): void {
    this.camera.fit(FIELD, this.root);
    this.camera.zoom(2, { x: this.root.width / 2, y: this.root.height / 2 });
    this.#edits++;
  }

  #listenerFor(node: SceneNode): EventListenerPointer {
    return new EventListenerPointer({
      cursor: 'pointer',
      onPointerEnter: () => (this.hovered = node),
      onPointerLeave: () => (this.hovered = null),
      onDragStart: () => (node.localZOrder = ++this.#edits),
      onDrag: ({ deltaX, deltaY }) => {
        node.x += deltaX;
        node.y += deltaY;
        this.#edits++;
      },
      onClick: () => {
        this.#coats.delete(node);
        node.dispose();
        this.#edits++;
      },
    });
  }
}

const canvas = document.querySelector('canvas');
const output = document.querySelector('output');
if (!canvas || !output) throw new Error('The page needs a <canvas> and an <output>.');

const window = new CanvasWindow({ canvas });
const app = new Application({ window });
export const crowd = app.pushLayer(new Crowd({ window, context: canvas.getContext('2d') }));

// Browsers round their clock to 100 µs or more, so only a mean over many events says anything.
const costs: number[] = [];
let firstCost: number | undefined;
window.setEventCallback((event) => {
  const start = performance.now();
  app.onEvent(event);
  const cost = performance.now() - start;
  if (!event.isInCategory(EventCategory.Mouse | EventCategory.Touch)) return;
  if (firstCost === undefined) firstCost = cost;
  else if (costs.push(cost) > 200) costs.shift();
});
app.onFrameEnd = () => {
  const mean = (1000 * costs.reduce((sum, cost) => sum + cost, 0)) / costs.length;
  const text = [
    `${crowd.camera.children.length.toLocaleString('en')} nodes, each with a listener`,
    costs.length > 0 ? `${mean.toFixed(0)} µs a pointer event (mean of the last ${costs.length})` : 'Move the pointer',
    firstCost === undefined
      ? 'The first event builds the index'
      : `The first built the index, in ${firstCost.toFixed(0)} ms`,
    'Drag, click to eat, scroll or pinch to zoom',
  ].join('\n');
  if (output.value !== text) output.value = text;
};
app.run();
