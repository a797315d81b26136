// Both runners leak a little on every run, so a child that has grown is replaced.

const MOST_MEGABYTES = 700;
const MOST_GROWTH_WHILE_WATCHING = 40;

let whenWarm: number | undefined;

export function isTooLarge(): boolean {
  return megabytes() > MOST_MEGABYTES;
}

/** For a warm child while watch mode waits for a save, when a new one costs nobody any time. */
export function hasGrown(): boolean {
  whenWarm ??= megabytes();
  return megabytes() > whenWarm + MOST_GROWTH_WHILE_WATCHING;
}

function megabytes(): number {
  return process.memoryUsage.rss() / 2 ** 20;
}
