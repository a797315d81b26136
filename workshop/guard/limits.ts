import { Refusal } from '../shared/refusal';
import { Limits } from './protocol';

export const NO_LIMITS: Limits = { seconds: 0, megabytes: 0 };

/** For one scenario or test. The model answer needs a small fraction of this. */
export function specLimits(): Limits {
  return adjusted({ seconds: 5, megabytes: 1000 });
}

/** For one puzzle: a real input gets about 5 seconds, and each megabyte adds half a minute. */
export function puzzleLimits(text: string): Limits {
  return adjusted({ seconds: 5 + Math.floor((30 * text.length) / 1e6), megabytes: 2000 });
}

/** For a whole program on one puzzle, which has to start too, and may be in a slow language. */
export function programSeconds(text: string): number {
  return adjusted({ seconds: text.length < 5000 ? 10 : 30, megabytes: 0 }).seconds;
}

function adjusted(usual: Limits): Limits {
  return {
    seconds: setting('KATA_TIME_LIMIT', 'seconds') ?? usual.seconds,
    megabytes: setting('KATA_MEMORY_LIMIT', 'megabytes') ?? usual.megabytes,
  };
}

function setting(name: string, unit: string): number | undefined {
  const text = process.env[name]?.trim();
  if (!text) return undefined;
  if (Number(text) > 0) return Number(text);
  throw new Refusal(`${name} must be a number of ${unit} above 0, not "${text}".`);
}
