// What `tsc` does, for the tool and its pages. The tool's folder for a track takes types from that
// track's src/, so it is passed over once the track is deleted.

import { join } from 'node:path';
import ts from 'typescript';
import { ensurePackages } from '../book/play/packages';
import { deletedTracks } from '../course/shipped';
import { ROOT } from '../shared/files';

ensurePackages();

const unused = deletedTracks(ROOT).map(({ name }) => `/workshop/tracks/${name}/`);

function errorsOf(project: string): readonly ts.Diagnostic[] {
  const file = ts.readJsonConfigFile(join(ROOT, project), ts.sys.readFile);
  const config = ts.parseJsonSourceFileConfigFileContent(file, ts.sys, join(ROOT, project, '..'));
  return ts.getPreEmitDiagnostics(
    ts.createProgram({
      rootNames: config.fileNames,
      options: config.options,
      configFileParsingDiagnostics: ts.getConfigFileParsingDiagnostics(config),
    }),
  );
}

const errors = ['tsconfig.json', 'workshop/tsconfig.browser.json']
  .flatMap(errorsOf)
  .filter(({ file }) => !unused.some((folder) => file?.fileName.includes(folder)));

process.stdout.write(ts.formatDiagnostics(errors, ts.createCompilerHost({})));
process.exitCode = errors.length > 0 ? 1 : 0;
