import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import { writeAll } from '../../shared/all-or-nothing';
import { changeRequests, findChangeRequest, firstFiles, noteOf } from '../../course/change-request';
import { loadCourse } from '../../course/course';
import { ROOT } from '../../shared/files';
import { requestsView, startedView } from './view';
import { print } from '../../shared/print';

export function define(command: Command): void {
  command
    .description("start a change request: show the customer's note, and make its first files")
    .argument('[name]', 'without one, list them')
    .action((word?: string) => {
      const requests = changeRequests(ROOT, loadCourse(ROOT));
      if (word === undefined) return print(requestsView(requests));
      const request = findChangeRequest(requests, word);
      const missing = [...firstFiles(ROOT, request)].filter(
        ([path]) => !existsSync(join(ROOT, path)),
      );
      writeAll(ROOT, `change ${request.name}`, new Map(missing));
      const made = missing.map(([path]) => path);
      print(startedView(request, noteOf(ROOT, request), made));
    });
}
