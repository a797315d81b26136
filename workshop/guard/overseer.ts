// The limits of a confined child. It may start no thread, so its parent does what sentinel.js does.

import { readFileSync } from 'node:fs';

const TICK_SECONDS = 0.1;
/** A busy machine may give the child little of its time, so waiting counts for less than working. */
const PATIENCE = 4;

export class Overseer {
  private timer?: NodeJS.Timeout;
  private mostMegabytes = Infinity;

  constructor(
    private readonly pid: number | undefined,
    private readonly stop: (reason: 'time' | 'memory') => void,
  ) {}

  allowGrowth(megabytes: number): void {
    this.mostMegabytes = (usageOf(this.pid)?.megabytes ?? 0) + megabytes;
  }

  /** From now on. 0 turns both limits off. */
  allow(seconds: number): void {
    clearInterval(this.timer);
    if (seconds === 0) return;
    const before = usageOf(this.pid)?.seconds ?? 0;
    let waited = 0;
    this.timer = setInterval(() => {
      waited += TICK_SECONDS;
      const usage = usageOf(this.pid);
      const worked = usage ? Math.min(waited, usage.seconds - before) : waited / 2;
      if (usage && usage.megabytes > this.mostMegabytes) this.stop('memory');
      else if (worked > seconds || waited > seconds * PATIENCE) this.stop('time');
    }, TICK_SECONDS * 1000);
  }
}

/** Only Linux tells. Elsewhere half the time that passes counts, and V8's cap limits the memory. */
function usageOf(pid?: number): { seconds: number; megabytes: number } | undefined {
  try {
    const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').replace(/.*\) /, '').split(' ');
    const [, kilobytes] = /VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8')) ?? [];
    const [user, system] = fields.slice(11).map(Number);
    return { seconds: (user + system) / 100, megabytes: Number(kilobytes) / 1024 };
  } catch {
    return undefined;
  }
}
