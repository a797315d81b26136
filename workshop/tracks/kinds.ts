import { Refusal } from '../shared/refusal';

/** The kinds that were asked for. Throws a `Refusal` at one that is not `known`. */
export function readKinds<Kind extends string>(
  noun: string,
  known: Record<Kind, string>,
  names: readonly string[] = [],
): Set<Kind> {
  const isKind = (name: string): name is Kind => Object.hasOwn(known, name);
  const unknown = names.find((name) => !isKind(name));
  if (unknown === undefined) return new Set(names.filter(isKind));
  const choices = Object.keys(known).join(', ');
  throw new Refusal(`There is no kind of ${noun} called "${unknown}". Choose from: ${choices}.`);
}
