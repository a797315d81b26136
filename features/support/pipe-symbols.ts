import { defineParameterType } from '@cucumber/cucumber';

// Kept for steps that participants have written, which import it from here.
export { showPipe } from './pipes/maze-words';

defineParameterType({
  name: 'pipe',
  regexp: /"([-|LJ7F])"/,
  transformer: (symbol) => symbol,
});

/** `"L"`, `"L" or "F"`, `"L", "F" or "|"`. */
defineParameterType({
  name: 'pipes',
  regexp: /"[-|LJ7F]"(?:(?:, ?| or )"[-|LJ7F]")*/,
  transformer: (list) => list.match(/[-|LJ7F]/g),
});
