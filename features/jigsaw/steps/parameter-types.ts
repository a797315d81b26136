import { defineParameterType } from '@cucumber/cucumber';
import { readSequence, TRANSFORMS } from './words';

const TRANSFORM = `(?:${TRANSFORMS.join('|')})`;

defineParameterType({ name: 'transform', regexp: TRANSFORM, transformer: (name) => name });

/** `NoOp`, `Clockwise90, FlipVertical`. */
defineParameterType({
  name: 'sequence',
  regexp: `${TRANSFORM}(?:, ?${TRANSFORM})*`,
  transformer: readSequence,
});

/** `177`, `177, 564 and 587`. */
for (const name of ['ids', 'hashes']) {
  defineParameterType({
    name,
    regexp: /\d+(?:(?:, ?| and )\d+)*/,
    transformer: (list) => list.split(/, ?| and /).map(Number),
    useForSnippets: false,
  });
}
