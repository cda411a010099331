import { PASS_REASONS, type LayerTrace, type ListenerCall, type PassReason, type Trace } from './trace.js';

const REASONS: Record<PassReason, string> = {
  covered: 'covered',
  stopped: 'stopped',
  unreached: 'its layer was not reached',
  hidden: 'hidden',
  clipped: 'clipped',
  paused: 'paused',
  inert: 'inert',
  disabled: 'disabled',
  queued: 'still queued',
  removed: 'removed meanwhile',
  offScene: 'off the scene',
  pointerType: 'not for this type of pointer',
  locked: 'the pointer is locked',
  noCallback: 'no callback for it',
  outside: 'outside',
};
const LAYER_OUTCOMES = { passed: 'passed it on', consumed: 'consumed', blocked: 'blocked', unreached: 'not reached' };

/** A trace as indented lines. The first says who took the event. */
export function formatTrace(trace: Trace): string {
  const summary = `${trace.event}: ${trace.takenBy ? `taken by ${trace.takenBy}` : 'not taken'} (${time(trace)})`;
  const omitted = trace.omitted > 0 ? [`and ${trace.omitted} more calls and events`] : [];
  return [summary, ...indent([...trace.layers.flatMap(layerLines), ...trace.decisions, ...omitted])].join('\n');
}

function layerLines(layer: LayerTrace): string[] {
  const body = [...layer.calls.flatMap(callLines), ...layer.nested.flatMap(nestedLines), ...passedOverLines(layer)];
  if (layer.layer === null) return body;
  const duration = layer.outcome === 'unreached' ? '' : ` (${time(layer)})`;
  return [`${layer.layer}: ${LAYER_OUTCOMES[layer.outcome]}${thrown(layer)}${duration}`, ...indent(body)];
}

function callLines(call: ListenerCall): string[] {
  const site = call.site && (call.outcome === 'swallowed' || call.outcome === 'stopped') ? [`added ${call.site}`] : [];
  return [callLine(call), ...indent([...site, ...call.nested.flatMap(nestedLines)])];
}

function callLine(call: ListenerCall): string {
  return `${call.listener}: ${call.outcome} ${call.type}${thrown(call)} (${time(call)})`;
}

/** A pointer or focus event goes to just one listener, whose line says it all. */
function nestedLines(trace: Trace): string[] {
  const [only, second] = trace.layers;
  const isDirect = only?.layer === null && !second && only.calls.length === 1 && trace.type !== 'custom';
  return isDirect ? layerLines(only) : formatTrace(trace).split('\n');
}

function passedOverLines({ passedOver, passedOverCounts }: LayerTrace): string[] {
  return PASS_REASONS.flatMap((reason) => {
    const listed = passedOver.filter((entry) => entry.reason === reason);
    const more = (passedOverCounts[reason] ?? 0) - listed.length;
    const lines = listed.map(({ listener, by }) => `passed over ${listener}: ${reasonText(reason, by)}`);
    return more > 0 ? [...lines, `passed over ${more}${listed.length > 0 ? ' more' : ''}: ${REASONS[reason]}`] : lines;
  });
}

export function reasonText(reason: PassReason, by: string | null): string {
  return REASONS[reason] + (by ? ` by ${by}` : '');
}

function thrown({ error }: { error: string | null }): string {
  return error === null ? '' : `, threw ${error}`;
}

function time({ seconds }: { seconds: number }): string {
  return `${(seconds * 1000).toFixed(2)} ms`;
}

function indent(lines: string[]): string[] {
  return lines.map((line) => `  ${line}`);
}
