// Jest's own matchers say in words what they compared. Here they are made to say it as data too, in
// both runners, so that a failure can be matched with a known mistake. No verdict changes.

import { expectRefusal } from '../checks/compare';

interface Context {
  readonly isNot?: boolean;
}

interface Outcome {
  readonly pass: boolean;
}

type Matcher = (this: Context, actual: unknown, ...args: unknown[]) => Outcome;

const REGISTRY = Symbol.for('$$jest-matchers-object');
const BUILT_IN = Symbol.for('$$jest-internal-matcher');

/** `realm` is the global object of code that has loaded `expect`. */
export function watchMatchers(realm: object): void {
  const matchers: Record<string, Matcher> = Reflect.get(realm, REGISTRY).matchers;
  for (const [name, matcher] of Object.entries(matchers)) {
    if (!Reflect.get(matcher, BUILT_IN)) continue;
    matchers[name] = name === 'toThrow' ? tellingWhatWasThrown(matcher) : telling(name, matcher);
  }
}

function telling(name: string, matcher: Matcher): Matcher {
  return function (actual, ...args) {
    const outcome = matcher.call(this, actual, ...args);
    return { actual, expected: args.length > 0 ? args[0] : name, ...outcome };
  };
}

/** Where an `InputError` is due, unwritten code or a crash fails as it would anywhere else. */
function tellingWhatWasThrown(matcher: Matcher): Matcher {
  return function (action, ...args) {
    if (typeof action !== 'function') return matcher.call(this, action, ...args);
    const thrown = thrownBy(action as () => unknown);
    const replay = (): void => {
      if (thrown) throw thrown.cause;
    };
    const outcome = matcher.call(this, replay, ...args);
    const [expected] = args;
    const isRefusalDue = typeof expected === 'function' && expected.name === 'InputError';
    if (isRefusalDue && !this.isNot && !outcome.pass) expectRefusal(replay);
    return { ...outcome, ...thrown };
  };
}

function thrownBy(action: () => unknown): { cause: unknown } | undefined {
  try {
    action();
    return undefined;
  } catch (cause) {
    return { cause };
  }
}
