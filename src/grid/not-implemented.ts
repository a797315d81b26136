/** What a starter throws until you replace the `throw` with your own code. */
export class NotImplemented extends Error {
  override readonly name = 'NotImplemented';

  constructor(readonly functionName: string) {
    super(`${functionName} is not written yet`);
  }
}
