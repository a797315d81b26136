import { isAbsolute } from 'node:path';
import { noteLoaded } from '../../guard/inside/modules';

interface ResolverOptions {
  defaultResolver(request: string, options: ResolverOptions): string;
}

/** Jest's own resolver, taking note of each file that a test loads. */
export function sync(request: string, options: ResolverOptions): string {
  const file = options.defaultResolver(request, options);
  if (isAbsolute(file)) noteLoaded(file);
  return file;
}
