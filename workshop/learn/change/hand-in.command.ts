import { Command } from 'commander';
import { ChangeRequest, changeRequests, findChangeRequest } from '../../course/change-request';
import { loadCourse } from '../../course/course';
import { ROOT } from '../../shared/files';
import { inWorkspace } from '../workspace';
import { handIn, isStarted } from './hand-in';
import { Refusal } from '../../shared/refusal';
import { handInView } from './view';
import { kata } from '../../shared/text';
import { print, showActivity } from '../../shared/print';

export function define(command: Command): void {
  command
    .description("hand in a change request: run your examples, the old specs and the customer's")
    .argument('[name]', 'by default, the one that you have started')
    .action(async (word?: string) => {
      const request = chosen(changeRequests(ROOT, loadCourse(ROOT)), word);
      showActivity(`Handing in ${request.name}…`);
      const result = await inWorkspace(ROOT, (workspace) => handIn(workspace, request));
      print(handInView(request, result));
      process.exitCode = result.kind === 'accepted' ? 0 : 1;
    });
}

function chosen(requests: readonly ChangeRequest[], word?: string): ChangeRequest {
  const named = word === undefined ? undefined : findChangeRequest(requests, word);
  const started = (named ? [named] : requests).filter((request) => isStarted(ROOT, request));
  if (started.length === 1) return started[0];
  if (named)
    throw new Refusal(`There is no ${named.feature}. To start: ${kata(`change ${named.name}`)}`);
  if (started.length === 0)
    throw new Refusal(`You have not started a change request. To see them: ${kata('change')}`);
  throw new Refusal(`Say which one to hand in: ${started.map(({ name }) => name).join(', ')}.`);
}
