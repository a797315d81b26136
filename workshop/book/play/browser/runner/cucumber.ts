// specs/cucumber/cucumber.ts: Cucumber's own runtime, less its search for files and its formatters.

import { EventEmitter } from 'node:events';
import type { ISupportCodeLibrary } from '@cucumber/cucumber/api';
import { generateMessages } from '@cucumber/gherkin';
import { Envelope, IdGenerator, SourceMediaType } from '@cucumber/messages';
import parseTags from '@cucumber/tag-expressions';
import { standIn } from '../../../../specs/cucumber/stand-ins';
import { filesUnder, readIfThere, ROOT } from '../shims/files';
import { packages, requireFile, withStandIns } from './modules';

const builder = require('@cucumber/cucumber/lib/support_code_library_builder/index').default;
const {
  emitSupportCodeMessages,
} = require('@cucumber/cucumber/lib/api/emit_support_code_messages');
const { Coordinator } = require('@cucumber/cucumber/lib/runtime/coordinator');
const { InProcessAdapter } = require('@cucumber/cucumber/lib/runtime/serial/adapter');

const newId = IdGenerator.incrementing();

/** Nobody can define a step here, so none is offered. */
const snippets = { build: () => '', buildMultiple: () => [] };

interface Options {
  readonly features: readonly string[];
  readonly tags?: string;
  readonly dryRun?: boolean;
}

let library: ISupportCodeLibrary | undefined;

export async function cucumber(
  { features, tags = '', dryRun = false }: Options,
  onMessage: (envelope: Envelope) => void,
): Promise<boolean> {
  const supportCodeLibrary = (library ??= loadSteps());
  const eventBroadcaster = new EventEmitter().on('envelope', onMessage);
  const parts = { includeGherkinDocument: true, includePickles: true, newId };
  const gherkin = SourceMediaType.TEXT_X_CUCUMBER_GHERKIN_PLAIN;
  const parsed = features.map((path) =>
    generateMessages(readIfThere(path) ?? '', path, gherkin, parts),
  );
  parsed.flat().forEach(onMessage);
  if (parsed.flat().some(({ parseError }) => parseError)) return false;
  const pickles = parsed
    .flatMap(([{ gherkinDocument }, ...rest]) =>
      rest.flatMap(({ pickle }) => (pickle ? { gherkinDocument, pickle } : [])),
    )
    .filter(({ pickle }) => parseTags(tags).evaluate(pickle.tags.map(({ name }) => name)));
  emitSupportCodeMessages({ eventBroadcaster, supportCodeLibrary, newId });
  const [id, options] = [newId(), { dryRun, strict: true, retry: 0, worldParameters: {} }];
  const adapter = new InProcessAdapter(
    id,
    eventBroadcaster,
    newId,
    options,
    supportCodeLibrary,
    snippets,
  );
  return new Coordinator(id, eventBroadcaster, newId, pickles, supportCodeLibrary, adapter).run();
}

function loadSteps(): ISupportCodeLibrary {
  packages['@cucumber/cucumber'] = require('../shims/steps');
  builder.reset(ROOT, newId);
  const steps = filesUnder(ROOT, 'features').filter((path) => path.endsWith('.ts'));
  withStandIns(standIn, () => steps.forEach(requireFile));
  require('../../../../specs/cucumber/hooks');
  return builder.finalize();
}
