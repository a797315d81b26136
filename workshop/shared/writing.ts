import { Refusal } from './refusal';
import { messageOf } from './text';

/** Does some work at a place that the user named, and blames a system error on that place. */
export function writing<T>(out: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal) throw error;
    const [reason] = messageOf(error).split(',');
    throw new Refusal(`"${out}" cannot be written (${reason}). Choose another place.`);
  }
}
