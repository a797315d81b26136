import { defineParameterType } from '@cucumber/cucumber';
import { directionsByWord, turnsByWord } from './words';

defineParameterType({
  name: 'direction',
  regexp: /east|north|west|south/,
  transformer: (word) => directionsByWord()[word],
});

/** `east`, `east and north`, `east, north and west`, `east then north`. */
defineParameterType({
  name: 'directions',
  regexp: /(?:east|north|west|south)(?:(?:, ?| and | then )(?:east|north|west|south))*/,
  transformer: (list) => list.split(/, ?| and | then /).map((word) => directionsByWord()[word]),
});

defineParameterType({
  name: 'turn',
  regexp: /left|right|straight/,
  transformer: (word) => turnsByWord()[word],
});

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
