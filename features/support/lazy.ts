import { channel } from 'node:diagnostics_channel';
import { createRequire } from 'node:module';

const load = createRequire(__filename);

/** `npm test` listens here, to point at the function that a failing scenario used last. */
const uses = channel('grid-kata:use');

/**
 * A file of `src/` that is loaded when a step first uses it. Cucumber loads every step file, so
 * with plain imports one syntax error would turn every exercise red.
 */
export function lazy<Exports extends object>(path: string): Exports {
  const file = `src/${path}.ts`;
  return new Proxy({} as Exports, {
    get(_, name: string) {
      const exported = load(`../../${file}`)[name];
      uses.publish({ file, name });
      if (exported !== undefined) return exported;
      throw Object.assign(new Error(`${file} does not export ${name}`), { name: 'MissingExport' });
    },
  });
}
