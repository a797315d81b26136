// Lets Node load TypeScript. JavaScript stays with Node's own loader: tsx would scan every file of
// Cucumber and of the compiler on the way, which adds a quarter to the time that they take to load.
'use strict';

// Without its trap handler, as under `ulimit -v`, V8 reserves 2 GB for tsx's lexer. 256 MB will do.
if (process.env.NODE_OPTIONS?.includes('--disable-wasm-trap-handler'))
  require('node:v8').setFlagsFromString('--wasm-max-mem-pages=4096');

const javascript = require.extensions['.js'];
require('tsx/cjs');
require.extensions['.js'] = javascript;
