import { InputError } from '../../src/grid/input-error';

/** The `InputError` that `action` throws. Any other error goes on its way. */
export function refusalOf(action: () => unknown): InputError {
  try {
    action();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
  throw new Error('Expected an InputError, but there was none');
}
