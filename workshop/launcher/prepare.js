// npm's `prepare` script. It runs after `npm ci`, and before a tarball or a git install is packed.
'use strict';

require('./packed').keepDroppedFiles();
require('./hooks').installHooks();
