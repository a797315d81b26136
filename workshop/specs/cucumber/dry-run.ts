import { Envelope } from '@cucumber/messages';
import { Query } from '@cucumber/query';
import { cucumber } from './cucumber';

/** All that Cucumber can tell of some features without running a step. */
export async function dryRun(
  features: readonly string[],
): Promise<{ query: Query; messages: Envelope[] }> {
  const [query, messages] = [new Query(), new Array<Envelope>()];
  await cucumber({ features, dryRun: true }, (envelope) => {
    query.update(envelope);
    messages.push(envelope);
  });
  return { query, messages };
}
