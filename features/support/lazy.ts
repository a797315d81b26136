import { channel } from 'node:diagnostics_channel';
import { createRequire } from 'node:module';
import { callPurely } from './purity';

const load = createRequire(__filename);

/** `npm test` listens here, to say which function a failing scenario used, and what it returned. */
const uses = channel('grid-kata:use');
const returns = channel('grid-kata:return');

/** Outlives a scenario, as any state that the function keeps does. */
const lastResults = new WeakMap<object, unknown>();

export class MissingExport extends Error {
  override readonly name = 'MissingExport';

  constructor(
    readonly file: string,
    readonly functionName: string,
  ) {
    super(`${file} does not export ${functionName}`);
  }
}

/**
 * A file of `src/` that is loaded when a step first uses it. Cucumber loads every step file, so
 * with plain imports one syntax error would turn every exercise red.
 *
 * A call fails if it changes its arguments, or what the function returned the time before. For a
 * file whose functions are meant to do that, pass `{ pure: false }`.
 */
export function lazy<Exports extends object>(path: string, { pure = true } = {}): Exports {
  const file = `src/${path}.ts`;
  return new Proxy({} as Exports, {
    get(_, name: string) {
      const exported = load(`../../${file}`)[name];
      uses.publish({ file, name });
      if (exported === undefined) throw new MissingExport(file, name);
      if (typeof exported !== 'function') return exported;
      return new Proxy(exported, {
        apply(call, _this, args) {
          const result = pure ? callPurely(name, call, args, lastResults.get(call)) : call(...args);
          lastResults.set(call, result);
          returns.publish({ file, name, result });
          return result;
        },
      });
    },
  });
}
