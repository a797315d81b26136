const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];

/** The first signal is the caller's to act on. A second one ends the process. */
export async function untilInterrupted(): Promise<void> {
  let hear = (): void => undefined;
  await new Promise<void>((resolve) => {
    hear = resolve;
    // Not `once`: the remover of temporary folders ends the process if it finds no other listener.
    for (const signal of SIGNALS) process.on(signal, hear);
  });
  for (const signal of SIGNALS) process.off(signal, hear);
}
