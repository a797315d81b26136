import type { Cargo } from '../play';

declare const CARGO: Cargo;

export const cargo = CARGO;

const addresses = new Map<string, string>();

export function workerOf(script: string): Worker {
  const address =
    addresses.get(script) ?? URL.createObjectURL(new Blob([script], { type: 'text/javascript' }));
  addresses.set(script, address);
  return new Worker(address);
}
