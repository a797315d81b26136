// Jest counts only the calls of `expect`. These are the other ways in which a test checks something.

import { types } from 'node:util';
import { isProjectFile, projectPath } from '../../guard/inside/modules';

type Callable = (...args: unknown[]) => unknown;

/** A helper of the project's that throws when it is not content. */
const HELPER = /^(expect|assert)/;

/** What the running test has done. */
class Assertions {
  count = 0;
  /** Each property that it made and nothing has tried. */
  readonly untried = new Set<Callable>();

  restart(): void {
    this.count = 0;
    this.untried.clear();
  }

  /** What a test gets for `request`: the real thing, taking note of each assertion. */
  watched(importer: string, request: string, exports: object): object {
    if (!isProjectFile(importer) || /^src\/.*(?<!\.(test|spec)\.ts)$/.test(projectPath(importer)))
      return exports;
    if (/^(node:)?assert(\/strict)?$/.test(request)) return this.counting(exports, /^[a-z]/);
    if (request === 'fast-check') return this.watchedProperties(exports);
    const isHelper =
      request.startsWith('.') && Object.keys(exports ?? {}).some((name) => HELPER.test(name));
    return isHelper ? this.counting(exports, HELPER) : exports;
  }

  private counting<Holder extends object>(holder: Holder, names: RegExp): Holder {
    return new Proxy(holder, {
      get: (_, name) => {
        const member: unknown = Reflect.get(holder, name);
        const counts = typeof member === 'function' && names.test(String(name));
        return counts ? this.counting(member, names) : member;
      },
      apply: (assertion, self, args) => {
        this.count += 1;
        return Reflect.apply(assertion as Callable, self, args);
      },
    });
  }

  private watchedProperties(fc: object): object {
    const copy: Record<string, unknown> = { ...fc, __esModule: true };
    for (const name of ['property', 'asyncProperty']) {
      const make: Callable = Reflect.get(fc, name);
      copy[name] = (...args: Callable[]) =>
        make(...args.slice(0, -1), this.watchedLaw(args[args.length - 1]));
    }
    return Object.assign(copy, { default: copy });
  }

  /** A law that returns `true` has checked something. */
  private watchedLaw(law: Callable): Callable {
    this.untried.add(law);
    const note = (holds: unknown): unknown => {
      if (holds === true) this.count += 1;
      return holds;
    };
    return (...values) => {
      this.untried.delete(law);
      const result = law(...values);
      return types.isPromise(result) ? result.then(note) : note(result);
    };
  }
}

export const assertions = new Assertions();
