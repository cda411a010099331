import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import { ROOT } from '../support/static-server.js';

/** What a game that imports these names ships: its bytes, minified and gzipped, and the folders of dist/ that they come from. */
export function bundle(names) {
  const { outputFiles, metafile } = buildSync({
    stdin: { contents: `export ${names} from 'praline-events'`, resolveDir: ROOT },
    absWorkingDir: ROOT,
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
    metafile: true,
  });
  const inputs = Object.entries(Object.values(metafile.outputs)[0].inputs).filter(
    ([, input]) => input.bytesInOutput > 0,
  );
  return {
    bytes: gzipSync(outputFiles[0].contents, { level: 9 }).length,
    folders: [...new Set(inputs.map(([path]) => path.split('/')[1]))].sort(),
  };
}
