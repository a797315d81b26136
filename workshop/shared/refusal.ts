/** Bad usage or bad input. The message says why and what to do next; the exit status is 2. */
export class Refusal extends Error {
  override readonly name = 'Refusal';
}
