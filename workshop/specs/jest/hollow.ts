// Jest counts only the calls of `expect`. The code of a test tells a little more.

/** Whether `fc.property(…)` stands as a statement, so that nothing can ever run it. */
export function dropsProperty(code: string): boolean {
  return /[;{}]\s*(\/\/.*\s*)*(await )?(\w*fast_check\w*|fc)(\.default)?\.(property|asyncProperty)\(/.test(
    code,
  );
}

/** For a test that never reached an `expect`: whether it has no other way to check, either. */
export function checksNothing(code: string): boolean {
  return !/assert|\bcheck\b|\bthrow\b|\bfail\b|\bexpect[A-Z]|\barguments\b|\.\.\.args/.test(code);
}
