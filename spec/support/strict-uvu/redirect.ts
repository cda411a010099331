const HERE = new URL('.', import.meta.url).href;
const REPLACEMENTS = new Map([
  ['uvu', `${HERE}uvu.ts`],
  ['uvu/assert', `${HERE}assert.ts`],
]);

export function resolve(specifier, context, next) {
  return next((!context.parentURL?.startsWith(HERE) && REPLACEMENTS.get(specifier)) || specifier, context);
}
