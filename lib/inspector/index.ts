export { formatTrace } from './format-trace.js';
export { Inspector, type InspectorOptions } from './inspector.js';
export { formatLeakReport, type LeakReport, type ListenerGroup, type ListenerSite } from './leak-report.js';
export { InspectorOverlay } from './overlay.js';
export type { TracedEvent } from './reasons.js';
export type { LayerTrace, ListenerCall, ListenerLabel, PassedOver, PassReason, Trace } from './trace.js';
