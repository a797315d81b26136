interface Surroundings {
  readonly stdin: { readonly isTTY?: boolean };
  readonly stdout: { readonly isTTY?: boolean };
  readonly env: NodeJS.ProcessEnv;
}

/** Why the watch screen cannot be shown, as a clause. Undefined if it can. */
export function whyNoScreen({ stdin, stdout, env }: Surroundings = process): string | undefined {
  if (!stdout.isTTY) return 'the output is not a terminal';
  if (!stdin.isTTY) return 'the input is not a terminal';
  return env.TERM === 'dumb' ? 'TERM is set to "dumb"' : undefined;
}

/** The last line of a command that would have gone on to watch. */
export function notWatching(reason: string, command: string): string {
  return `Not watching: ${reason}. After each save, run: ${command}`;
}
