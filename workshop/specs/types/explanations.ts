// The few type errors that beginners meet in this course, in plain words. The compiler names the
// types only in its message, so the rules read that.

const NOT_ASSIGNABLE = [2322, 2345];
const NO_RETURN = [2355, 2366];
const MAYBE_UNDEFINED = [2532, 18048];

export function explain(
  code: number,
  message: string,
  guardsFor: (type: string) => readonly string[],
): string | undefined {
  if (NOT_ASSIGNABLE.includes(code)) return whyNotAssignable(message, guardsFor);
  if (NO_RETURN.includes(code)) return 'This function can end without returning a value.';
  if (MAYBE_UNDEFINED.includes(code)) return MAY_BE_UNDEFINED;
  if (code === 7053) return whyNoLookUp(message);
  if (code === 7006)
    return 'Each parameter of a function of your own needs a type, as in `(x: number)`.';
  if (code === 2540)
    return 'This field is read-only. Make a new object in place of changing this one.';
  return undefined;
}

const MAY_BE_UNDEFINED =
  'This may be `undefined`. Deal with that case first, with `if (… === undefined)` or with `??`.';

function whyNotAssignable(
  message: string,
  guardsFor: (type: string) => readonly string[],
): string | undefined {
  const [, narrow] =
    /ype 'string' is not assignable to (?:parameter of )?type '([A-Z]\w*)\b/.exec(message) ?? [];
  const guards = narrow ? guardsFor(narrow).map((name) => `\`${name}\``) : [];
  if (narrow && guards.length > 0)
    return `TypeScript knows only that this is a string, and not every string is a \`${narrow}\`. It knows more after a check with ${guards.join(' or ')}.`;
  if (narrow)
    return `TypeScript knows only that this is a string, and not every string is a \`${narrow}\`. If it comes from a list or a table of yours, give that a type, such as \`${narrow}[]\` or \`Record<…, ${narrow}>\`.`;
  if (/Target requires \d+ element/.test(message))
    return 'A list with no type may have any length, and this must have a fixed one. If it comes from a table of yours, give the table a type, such as `Record<Key, readonly [A, B]>`.';
  if (message.includes("Type 'undefined' is not assignable")) return MAY_BE_UNDEFINED;
  if (message.includes("is 'readonly' and cannot be assigned"))
    return 'This list is read-only. Accept it as `readonly`, or make a copy with `[...list]`.';
  return undefined;
}

function whyNoLookUp(message: string): string | undefined {
  const [, key] = /expression of type '(\w+)' can't be used to index type '\{/.exec(message) ?? [];
  return (
    key &&
    `This table has no type, so TypeScript cannot tell that every \`${key}\` is one of its keys. Give it one where you make it: \`Record<${key}, …>\`.`
  );
}
