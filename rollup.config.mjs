import { rmSync } from 'node:fs';
import typescript from '@rollup/plugin-typescript';

rmSync('dist', { recursive: true, force: true });

export default {
  input: [
    'lib/index.ts',
    'lib/testing/index.ts',
    'lib/inspector/index.ts',
    'lib/adapters/mirror.ts',
    'lib/adapters/pixi.ts',
    'lib/adapters/three.ts',
  ],
  external: ['pixi.js', 'three'],
  // One file per module, so that the subpath entries share one copy of each class.
  output: { dir: 'dist', format: 'es', preserveModules: true, preserveModulesRoot: 'lib', sourcemap: true },
  plugins: [
    typescript({
      module: 'NodeNext',
      moduleResolution: 'NodeNext',
      rootDir: 'lib',
      outDir: 'dist',
      declaration: true,
      inlineSources: true,
      noEmit: false,
      noEmitOnError: true,
    }),
  ],
};
