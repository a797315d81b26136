/** The state of the process that code could change and leave behind, at one moment. */
export class Globals {
  private readonly values = currentValues();

  haveChanged(): boolean {
    const now = currentValues();
    return (
      now.length !== this.values.length || now.some((value, n) => !Object.is(value, this.values[n]))
    );
  }
}

/** Each global, each member of one and of its prototype, and the environment. */
function currentValues(): unknown[] {
  const globals = valuesIn(globalThis);
  const builtIns = globals.filter(isObject).filter((value) => value !== globalThis);
  const prototypes = builtIns.map((value) => Reflect.get(value, 'prototype')).filter(isObject);
  return [
    ...globals,
    ...[...builtIns, ...prototypes].flatMap(valuesIn),
    JSON.stringify(process.env),
    process.cwd(),
  ];
}

/** No getter is called: some of Node's load a whole library. The runners keep their state in global symbols. */
function valuesIn(holder: object): unknown[] {
  return (
    holder === globalThis ? Object.getOwnPropertyNames(holder) : Reflect.ownKeys(holder)
  ).flatMap((key) => {
    const { value, get } = Reflect.getOwnPropertyDescriptor(holder, key) ?? {};
    return [key, get ?? value];
  });
}

function isObject(value: unknown): value is object {
  return Object(value) === value;
}
