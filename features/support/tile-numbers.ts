import { defineParameterType } from '@cucumber/cucumber';

// A list such as `177, 564 and 587`, or one number alone.
for (const name of ['ids', 'hashes']) {
  defineParameterType({
    name,
    regexp: /\d+(?:(?:, ?| and )\d+)*/,
    transformer: (list) => list.split(/, ?| and /).map(Number),
    useForSnippets: false,
  });
}
