// Bundles the tool's own code for a page, with a stand-in wherever it would need Node.

import { readFileSync } from 'node:fs';
import { basename, join, relative, sep } from 'node:path';
import { build, Plugin } from 'esbuild';

const BROWSER = join(__dirname, 'browser');
const TOOL = join(__dirname, '..', '..');

/** The tool's files, and Cucumber's, that a file of browser/ takes the place of. */
const SWAPPED: Partial<Record<string, string>> = {
  'shared/files.ts': 'shims/files.ts',
  'guard/child.ts': 'shims/child.ts',
  'specs/snapshot.ts': 'shims/snapshot.ts',
  'guard/inside/modules.ts': 'runner/modules.ts',
  'guard/inside/watchdog.ts': 'runner/clock.ts',
  'specs/cucumber/cucumber.ts': 'runner/cucumber.ts',
  'specs/jest/waiting-run.ts': 'runner/jest.ts',
  'get_definition_line_and_uri.js': 'shims/step-place.ts',
};

/** These would bring a command line, or Babel, along. */
const PACKAGES: Partial<Record<string, string>> = {
  '@cucumber/cucumber': 'shims/steps.ts',
  '@jest/expect': 'shims/expect.ts',
};

/** Node's modules: those of jspm that work, and a few that need more. Any other is empty. */
const FROM_JSPM = /^(node:)?(assert(\/strict)?|buffer|events|path|querystring|stream|url)$/;
const FROM_SHIMS =
  /^(node:)?(async_hooks|crypto|fs|module|perf_hooks|timers\/promises|util(\/types)?|v8)$|^graceful-fs$/;
const EMPTY =
  /^node:|^(child_process|console|constants|inspector|os|process|tty|vm|worker_threads|source-map-support|signal-exit|supports-color|esbuild)$|ci-environment$/;

const standIns = (isRunner: boolean): Plugin => ({
  name: 'stand-ins',
  setup(plugin) {
    plugin.onResolve({ filter: /^[^.]/ }, ({ path, kind }) => {
      const name = path.replace('node:', '');
      if (PACKAGES[path]) return { path: join(BROWSER, PACKAGES[path]) };
      // Its build for browsers has no colours.
      if (path === 'picocolors') return { path: require.resolve('picocolors') };
      if (FROM_JSPM.test(path))
        return { path: join(__dirname, 'node_modules/@jspm/core/nodelibs/browser', `${name}.js`) };
      const isNodes = kind !== 'entry-point' && (FROM_SHIMS.test(path) || EMPTY.test(path));
      return isNodes ? { path: name, namespace: 'node' } : undefined;
    });
    // As CommonJS, since the tool also imports names that the page never gets to call.
    plugin.onLoad({ filter: /./, namespace: 'node' }, ({ path }) => {
      const shim = FROM_SHIMS.test(path) && (path.startsWith('util') ? 'util' : 'node');
      const contents = `module.exports = { ${shim ? `...require('./shims/${shim}')` : ''} };`;
      return { contents, resolveDir: BROWSER };
    });
    plugin.onLoad({ filter: /\.ts$|get_definition_line_and_uri\.js$/ }, ({ path }) => {
      const swapped = SWAPPED[relative(TOOL, path).replaceAll(sep, '/')] ?? SWAPPED[basename(path)];
      if (swapped?.startsWith('runner/') && !isRunner) return { contents: 'module.exports = {};' };
      const contents = swapped
        ? `export * from ${JSON.stringify(join(BROWSER, swapped))};`
        : withoutLateLoading(readFileSync(path, 'utf8'));
      return { contents, loader: 'ts' };
    });
  },
});

/** What the tool loads late of itself, the page brings along. A file of `src/` is the page's own. */
function withoutLateLoading(code: string): string {
  const modules = JSON.stringify(join(TOOL, 'guard', 'inside', 'modules.ts'));
  return code
    .replace(/createRequire\(__filename\)(?=\('(?!\.\/blank))/g, 'require')
    .replace(/\bload\('[./]*src\//g, () => `require(${modules}).requireSource('`);
}

/** One of browser/'s programs, as a script. */
export async function scriptOf(entry: string): Promise<string> {
  const isRunner = entry.startsWith('runner/');
  const { outputFiles } = await build({
    entryPoints: [join(BROWSER, entry)],
    bundle: true,
    write: false,
    minifySyntax: true,
    minifyWhitespace: true,
    // A failure may show the name of a class. `keepNames` would slow every closure down.
    minifyIdentifiers: !isRunner,
    target: 'es2022',
    logLevel: 'silent',
    define: {
      global: 'globalThis',
      __dirname: '"/kata/workshop"',
      __filename: '"/kata/workshop/page.js"',
      'require.resolve': 'String',
    },
    inject: [join(BROWSER, 'shims', 'globals.ts')],
    plugins: [standIns(isRunner)],
  });
  return outputFiles[0].text;
}
