import { copyFileSync, existsSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build } from 'esbuild';
import { gaxRestOnly } from './gax-rest-only.js';
import { notices } from './notices.js';

const WASM = [
  'node_modules/web-tree-sitter/web-tree-sitter.wasm',
  'node_modules/@tree-sitter-grammars/tree-sitter-hcl/tree-sitter-hcl.wasm',
];

rmSync('dist', { recursive: true, force: true });

const { metafile } = await build({
  entryPoints: { cli: 'src/cli/main.ts', index: 'src/index.ts' },
  outdir: 'dist',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20.19',
  // The AWS SDK can be tree-shaken only through its ES modules.
  mainFields: ['module', 'main'],
  plugins: [
    gaxRestOnly,
    {
      name: 'not-yet-written',
      setup(b) {
        b.onResolve({ filter: /^\..*\.js$/ }, ({ path, resolveDir }) =>
          resolveDir.includes('node_modules') || existsSync(join(resolveDir, path.replace(/js$/, 'ts')))
            ? undefined
            : { path, external: true },
        );
      },
    },
  ],
  metafile: true,
  minify: true,
  banner: {
    js: "import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);",
  },
  logLevel: 'warning',
});

for (const file of WASM) copyFileSync(file, join('dist', basename(file)));
const bundled = Object.values(metafile.outputs).flatMap(({ inputs }) => Object.keys(inputs));
writeFileSync('dist/THIRD-PARTY-NOTICES.txt', notices([...bundled, ...WASM]));
