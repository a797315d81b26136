// npm's `prepare` script: installs the git hooks, unless husky was left out with --omit=dev.
'use strict';

import('husky').then(
  ({ default: installHooks }) => installHooks(),
  (error) => {
    if (error.code !== 'ERR_MODULE_NOT_FOUND') throw error;
  },
);
