// Runs the adapters' specs against the oldest PixiJS and three.js that package.json allows. It needs a build.
import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const { name, type, exports, peerDependencies, devDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
const oldest = Object.entries<string>(peerDependencies).map(([peer, range]) => [peer, range.replace(/^\D+/, '')]);
// three-mesh-bvh imports three, so it must be installed beside the old one.
const dependencies = { ...Object.fromEntries(oldest), 'three-mesh-bvh': devDependencies['three-mesh-bvh'] };

// Inside the repository, the copy still finds the other packages.
const cwd = mkdtempSync('.oldest-peers-');
try {
  for (const folder of ['dist', 'spec']) cpSync(folder, join(cwd, folder), { recursive: true });
  writeFileSync(join(cwd, 'package.json'), JSON.stringify({ name, type, exports, dependencies }));
  console.log(`Testing with ${oldest.map((each) => each.join(' ')).join(' and ')}`);
  const options = { cwd, stdio: 'inherit' } as const;
  execFileSync('npm', ['install', '--ignore-scripts', '--no-audit', '--no-fund'], options);
  execFileSync(process.execPath, ['--import', 'tsx', 'spec/run.ts', '--no-build', 'spec/adapters'], options);
} finally {
  rmSync(cwd, { recursive: true });
}
