// Sees to all that the tool needs, and starts it. What cannot be mended gets its cause and a remedy.
'use strict';
const { ensureDependencies } = require('./dependencies');
const { hasHooks, installHooks } = require('./hooks');
const { canRun } = require('./installed');
const { checkManifest } = require('./manifest');
const { withinAddressSpace } = require('./address-space');
const { Obstacle } = require('./obstacle');

function launch(words) {
  const [command] = words;
  if (!canRun(words)) return;
  try {
    checkManifest();
    ensureDependencies(command);
    ensureHooks(command);
    withinAddressSpace(() => require('./typescript'));
    require('../cli.ts').main();
  } catch (error) {
    if (process.env.KATA_DEBUG && !(error instanceof Obstacle)) throw error;
    const { cause, remedy } = error instanceof Obstacle ? error : unforeseen(error);
    const isHook = command === 'hook';
    console.error(`Grid Kata: ${cause}${isHook ? ', so this hook is skipped. ' : '.\n'}${remedy}`);
    process.exitCode = isHook ? 0 : 2;
  }
}

/** `npm ci` installs the hooks, but a node_modules that was copied in never ran it here. */
function ensureHooks(command) {
  if (command !== 'start' && !hasHooks()) return;
  try {
    installHooks();
  } catch (error) {
    // A folder that may only be read, say. The specs need no hooks.
    console.error(`Grid Kata: the git hooks could not be set up (${error.message}).`);
  }
}

function unforeseen(error) {
  const [reason] = String(error?.message)
    .trim()
    .split(/\n(?=Require stack|\n)/);
  return new Obstacle(
    `the tool could not be loaded (${reason.slice(0, 300)})`,
    `"git status" shows whether its files or tsconfig.json have changed, and "npm ci" mends node_modules.
For the details, set the environment variable KATA_DEBUG to 1.`,
  );
}

module.exports = { launch };
