import { Git } from '../../branches/git/git';
import { baseOf } from '../../branches/update/edition';
import { gitFolder } from '../../branches/work/notes';
import { parseFeature } from '../../course/feature';
import { Selection } from '../../course/specs';
import { crossChecked } from '../progress';
import { cucumber, Planned } from './cucumber';
import { ScenarioReporter } from './reporter';

export let hasRun = false;

/** Runs feature files, reporting scenario by scenario. */
export async function run({
  files,
  given,
  tags,
}: Selection & { files: readonly string[] }): Promise<null> {
  hasRun = true;
  const reporter = new ScenarioReporter();
  const titles = new Map<string, string[] | undefined>();
  const mustRun = ({ file, title }: Planned): boolean => {
    if (!given.includes(file)) return false;
    if (!titles.has(file)) titles.set(file, titlesAsGiven(file));
    return titles.get(file)?.includes(title) ?? true;
  };
  await crossChecked({ title: 'Cucumber says that this run failed', at: { file: files[0] } }, () =>
    reporter.follow((hear) => cucumber({ features: files, tags, mustRun }, hear)),
  );
  return null;
}

/** The titles that a feature had before the participant added any, where git can tell. */
function titlesAsGiven(feature: string): string[] | undefined {
  const git = new Git(process.cwd());
  const base = gitFolder(git.root) && baseOf(git, 'HEAD');
  const text = base && git.fileAt(base, feature);
  return text ? parseFeature(feature, text).pickles.map(({ name }) => name) : undefined;
}
