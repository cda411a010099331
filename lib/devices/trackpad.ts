// Browsers report a trackpad's pinch as a wheel with `ctrlKey`.

/** The pixels of wheel that shrink the picture by a factor of e. */
const PIXELS_PER_E = 100;

export function scaleOfWheel(deltaY: number): number {
  return Math.exp(-deltaY / PIXELS_PER_E);
}

export function wheelOfScale(scale: number): number {
  return PIXELS_PER_E * Math.log(1 / scale);
}
