import { defineParameterType } from '@cucumber/cucumber';
import { DIRECTIONS, TURNS } from './pipes/maze-words';

// Kept for steps that participants have written, which import them from here.
export { DIRECTIONS, showDirection, showTurn, TURNS } from './pipes/maze-words';

defineParameterType({
  name: 'direction',
  regexp: /east|north|west|south/,
  transformer: (word) => DIRECTIONS[word],
});

/** `east`, `east and north`, `east, north and west`, `east then north`. */
defineParameterType({
  name: 'directions',
  regexp: /(?:east|north|west|south)(?:(?:, ?| and | then )(?:east|north|west|south))*/,
  transformer: (list) => list.split(/, ?| and | then /).map((word) => DIRECTIONS[word]),
});

defineParameterType({
  name: 'turn',
  regexp: /left|right|straight/,
  transformer: (word) => TURNS[word],
});
