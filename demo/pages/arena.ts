// A twin-stick game for one or two players, by keys and mouse, pads or on-screen controls.
import { Application, CanvasWindow, EventListenerWindow } from 'praline-events';
import { Field } from './arena/field.js';
import { PauseMenu } from './arena/pause-menu.js';

const canvas = document.querySelector('canvas');
const output = document.querySelector('output');
const context = canvas?.getContext('2d');
if (!canvas || !output || !context) throw new Error('The page needs a canvas and an output.');

export const app = new Application({ window: new CanvasWindow({ canvas }) });
export const field = app.pushLayer(new Field(app.window, context));
export const menu = new PauseMenu(app, field, context);

field.dispatcher.addCustomEventListener('pause', menu.open.bind(menu));
field.root.addListener(new EventListenerWindow({ onWindowLostFocus: menu.open.bind(menu) }));

// The wasps must show behind the prompts.
Object.assign(output.style, { background: 'none', border: 'none', top: '0' });

app.onFrameBegin = () => {
  const { pixelRatio, width, height } = app.window;
  context.setTransform(pixelRatio, 0, 0, pixelRatio, 0, 0);
  context.clearRect(0, 0, width, height);
};
app.onFrameEnd = () => {
  const { status } = field;
  output.hidden = menu.isAttached;
  if (output.value !== status) output.value = status;
};
app.run();
