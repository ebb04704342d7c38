import { copyFileSync, existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { gaxRestOnly } from './gax-rest-only.js';

rmSync('dist', { recursive: true, force: true });

await build({
  entryPoints: { cli: 'src/cli/main.ts' },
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
  minify: true,
  banner: {
    js: "import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);",
  },
  logLevel: 'warning',
});

copyFileSync('node_modules/web-tree-sitter/web-tree-sitter.wasm', 'dist/web-tree-sitter.wasm');
copyFileSync('node_modules/@tree-sitter-grammars/tree-sitter-hcl/tree-sitter-hcl.wasm', 'dist/tree-sitter-hcl.wasm');
