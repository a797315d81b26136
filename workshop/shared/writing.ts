import { Refusal } from './refusal';
import { stripControls } from './text';

/** Does some work at a place that the user named, and blames a system error on that place. */
export function writing<T>(out: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal) throw error;
    const [reason] = (error instanceof Error ? error.message : String(error)).split(',');
    throw new Refusal(
      stripControls(`"${out}" cannot be written (${reason}). Choose another place.`),
    );
  }
}
