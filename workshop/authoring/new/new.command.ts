import { Command } from 'commander';
import { scaffold } from './scaffold';
import { readState } from '../../course/state';
import { ROOT } from '../../shared/files';
import { Refusal } from '../../shared/refusal';
import { indent, lines, paragraphs } from '../../shared/text';
import { print } from '../../shared/print';

export function define(command: Command): void {
  command
    .description('lay out the files of a new exercise, and of its track if that is new')
    .argument('<track>', 'one that the course has, or a new one')
    .argument('<name>', 'such as word-count')
    .option('--after <exercise>', 'put it straight after this one, whatever its number')
    .action(layOut);
}

async function layOut(track: string, name: string, { after }: { after?: string }): Promise<void> {
  if (readState(ROOT)) {
    throw new Refusal(
      '"new" adds to the finished course, and this is a participant\'s branch. Switch to main first.',
    );
  }
  const { exercise, written } = await scaffold(ROOT, { track, name, after });
  print(
    paragraphs(
      lines(`Laid out ${exercise.id}, in the track ${track}:`, indent(written.join('\n'), 2)),
      lines(
        'The files hold a tiny example that runs. Put your exercise in its place, feature first.',
        `To see what is left to write: npm run kata verify ${exercise.number}`,
      ),
    ),
  );
}
