// Jest expects to run a few files and end. These two changes take a third off each of many runs.
import { AsyncLocalStorage } from 'node:async_hooks';
import vm from 'node:vm';

const LIBRARY = /[\\/](node_modules|workshop)[\\/]/;

const scripts = new Map<string, { readonly text: string; readonly script: vm.Script }>();
const usual = vm.compileFunction;

// Jest compiles its own packages again for each file. A kept script runs afresh in each file's realm.
vm.compileFunction = (code, parameters = [], options = {}) => {
  const { filename = '', parsingContext } = options;
  if (!parsingContext || !LIBRARY.test(filename) || code.startsWith('#!'))
    return usual(code, parameters, options);
  const text = `(function (${parameters}) {\n${code}\n})`;
  const kept = scripts.get(filename);
  const script =
    kept?.text === text ? kept.script : new vm.Script(text, { filename, lineOffset: -1 });
  scripts.set(filename, { text, script });
  return script.runInContext(parsingContext);
};

const storages = new Set<AsyncLocalStorage<unknown>>();

AsyncLocalStorage.prototype.run = new Proxy(AsyncLocalStorage.prototype.run, {
  apply(run, storage, args) {
    storages.add(storage);
    return Reflect.apply(run, storage, args);
  },
});

/** Each run leaves a storage switched on, and each of those slows every later promise. */
export function tidyAfterRun(): void {
  storages.forEach((storage) => storage.disable());
  storages.clear();
}
