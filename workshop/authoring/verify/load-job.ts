import { requireFile } from '../../guard/inside/modules';

/** Runs a file of the project, in a guarded child. */
export function run({ file }: { file: string }): null {
  requireFile(process.cwd(), file);
  return null;
}
