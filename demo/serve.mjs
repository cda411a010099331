// Bundles the demo into demo/build and serves it to this machine only. A reload picks up edits. PORT chooses the port.
import { env, stdout } from 'node:process';
import { fileURLToPath, URL } from 'node:url';
import { context } from 'esbuild';

const bundler = await context({
  absWorkingDir: fileURLToPath(new URL('.', import.meta.url)),
  entryPoints: ['main.ts', 'pages/*.ts', '*.html', 'pages/*.html', 'style.css'],
  loader: { '.html': 'copy' },
  outdir: 'build',
  bundle: true,
  format: 'esm',
  target: 'es2022',
  sourcemap: true,
});
await bundler.rebuild();
const host = '127.0.0.1';
const { port } = await bundler.serve({ host, servedir: 'build', ...(env.PORT && { port: Number(env.PORT) }) });
stdout.write(`The demo is at http://${host}:${port}/\n`);
