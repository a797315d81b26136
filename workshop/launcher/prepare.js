// npm's `prepare` script. It runs after `npm ci`, and before a tarball or a git install is packed.
'use strict';

require('./packed').keepDroppedFiles();

// Husky is missing after --omit=dev.
import('husky').then(
  ({ default: installHooks }) => installHooks(),
  (error) => {
    if (error.code !== 'ERR_MODULE_NOT_FOUND') throw error;
  },
);
