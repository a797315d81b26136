// Lets Node load TypeScript. JavaScript stays with Node's own loader: tsx would scan every file of
// Cucumber and of the compiler on the way, which adds a quarter to the time that they take to load.
'use strict';

const javascript = require.extensions['.js'];
require('tsx/cjs');
require.extensions['.js'] = javascript;
