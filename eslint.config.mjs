import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import ts from 'typescript-eslint';

// A folder imports only from the folders before it. The last three are the subpath entries.
// prettier-ignore
const FOLDERS = [
  'core', 'scene', 'events', 'devices', 'listeners', 'dispatch', 'picking', 'gestures', 'pointer', 'focus', 'text',
  'actions', 'app', 'canvas',
];
const SUBPATHS = ['testing', 'inspector', 'adapters'];

function forbid(files, folders) {
  const group = folders.map((folder) => `**/${folder}/*`);
  const message = 'This folder sits below that one; see docs/architecture.md.';
  return { files: [files], rules: { 'no-restricted-imports': ['error', { patterns: [{ group, message }] }] } };
}

export default defineConfig(
  globalIgnores(['dist', 'coverage', 'docs/api', 'demo/build']),
  js.configs.recommended,
  { files: ['**/*.ts'], extends: [ts.configs.strict] },
  {
    files: ['lib/**/*.ts', 'demo/**/*.ts'],
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: { '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }] },
  },
  { rules: { 'no-eval': 'error', 'no-new-func': 'error', eqeqeq: 'error' } },
  ...FOLDERS.map((folder, index) => forbid(`lib/${folder}/**`, [...FOLDERS.slice(index + 1), ...SUBPATHS])),
  forbid('lib/index.ts', SUBPATHS),
);
