import { fail } from '../../features/support/expect';
import { InputError } from '../../src/grid/input-error';

/** The `InputError` that `action` throws. Any other error goes on its way. */
export function refusalOf(action: () => unknown): InputError {
  try {
    action();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
  return fail('an InputError', 'no error');
}
