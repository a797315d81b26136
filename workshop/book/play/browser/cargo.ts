import type { Cargo } from '../play';

declare const CARGO: Cargo;

export const cargo = CARGO;

/** Where a worker can load a script from. */
export function addressOf(script: string): string {
  return URL.createObjectURL(new Blob([script], { type: 'text/javascript' }));
}
