// Jest counts only the calls of `expect`. The code of a test tells a little more.

const STATEMENT_START = /(^\(\) =>|[;{}])\s*(\/\/.*\s*)*(await )?/;
const PROPERTY = /(\w*fast_check\w*|fc)(\.default)?\.(property|asyncProperty)\(/;

/** Whether `fc.property(…)` is a statement, or the test's whole body, so that nothing can run it. */
export function dropsProperty(code: string): boolean {
  return new RegExp(STATEMENT_START.source + PROPERTY.source).test(code);
}

/** For a test that never reached an `expect`: whether it has no other way to check, either. */
export function checksNothing(code: string): boolean {
  return !/assert|\bcheck\b|\bthrow\b|\bfail\b|\bexpect[A-Z]|\barguments\b|\.\.\.args/.test(code);
}
