import { defineParameterType } from '@cucumber/cucumber';
import type { Pipe } from '../../src/pipes/vocabulary';
import { show } from './expect';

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

export function showPipe(pipe: Pipe | undefined): string {
  return typeof pipe === 'string' ? `"${pipe}"` : show(pipe);
}
