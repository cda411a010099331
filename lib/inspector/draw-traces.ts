import { formatTrace } from './format-trace.js';
import { COLOURS, LINE_HEIGHT, type Context, type Size } from './paint.js';
import type { Trace } from './trace.js';

const PADDING = 6;
const SUMMARIES = 3;
const SHARE_OF_HEIGHT = 0.4;

type Row = readonly [text: string, colour: string];

/** A panel along the bottom: the latest press in full, as far as it fits, and then a line for each of the latest others. */
export function drawTraces(context: Context, view: Size, press: Trace | null, traces: Trace[], note: string): void {
  const columns = Math.max(Math.floor((view.width - 2 * PADDING) / context.measureText('0').width), 20);
  const room = Math.max(Math.floor((view.height * SHARE_OF_HEIGHT) / LINE_HEIGHT), 2);
  const rowsOf = (text: string, colour: string): Row[] => wrap(text, columns).map((row) => [row, colour]);
  // Call sites are too long for a game's window.
  const [title, ...details] = press ? formatTrace(abridge(press)).split('\n') : ['Tap or click to see who takes it.'];
  const body = details
    .filter((line) => !line.trimStart().startsWith('added '))
    .flatMap((line) => rowsOf(line, line.includes('passed over') ? COLOURS.silent : COLOURS.text));
  const others = traces.filter((trace) => trace !== press).slice(-SUMMARIES);
  const summaries = others.map((trace) => formatTrace({ ...trace, layers: [], decisions: [], omitted: 0 }));
  const tail = [...summaries, note]
    .filter(Boolean)
    .map((line): Row => [line.length > columns ? `${line.slice(0, columns - 1)}…` : line, COLOURS.pointer])
    .slice(-Math.floor(room / 3) || -1);
  const head = [...rowsOf(title ?? '', COLOURS.finger), ...body];
  const fit = room - tail.length;
  if (head.length > fit && fit > 1)
    head.splice(fit - 1, Infinity, [`  … ${head.length - fit + 1} more lines`, COLOURS.silent]);
  const rows = [...head, ...tail];
  const top = view.height - rows.length * LINE_HEIGHT - 2 * PADDING;
  context.fillStyle = COLOURS.panel;
  context.fillRect(0, top, view.width, view.height - top);
  for (const [index, [text, colour]] of rows.entries()) {
    context.fillStyle = colour;
    context.fillText(text, PADDING, top + PADDING + (index + 0.5) * LINE_HEIGHT);
  }
}

/** Leaves out the layers that did nothing, and only counts the listeners that the pointer is outside of. */
function abridge(trace: Trace): Trace {
  const layers = trace.layers
    .filter((layer) => layer.outcome === 'blocked' || layer.calls.length + layer.passedOver.length > 0)
    .map((layer) => ({ ...layer, passedOver: layer.passedOver.filter(({ reason }) => reason !== 'outside') }));
  return { ...trace, layers };
}

function wrap(line: string, columns: number): string[] {
  const indent = ' '.repeat(Math.min(line.search(/\S|$/) + 4, 12));
  const rows = [];
  while (line.length > columns) {
    const space = line.lastIndexOf(' ', columns);
    const end = space > indent.length && line.slice(0, space).trim() ? space : columns;
    rows.push(line.slice(0, end));
    line = indent + line.slice(end).trimStart();
  }
  return [...rows, line];
}
