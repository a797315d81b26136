import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

/** Each folder of the tool may import only those after it. */
const LAYERS = [
  'authoring',
  'book',
  'marking',
  'learn',
  'tracks',
  'specs',
  'checks',
  'guard',
  'branches',
  'course',
  'shared',
];

const RUNNERS = {
  regex: '^(jest|jest-circus|@jest/types|@cucumber/cucumber)(/|$)',
  message: 'Only workshop/specs, and the page that stands in for it, talk to Jest and Cucumber.',
};

const layerRules = LAYERS.map((layer, index) => ({
  files: [`workshop/${layer}/**/*.ts`],
  // The last two are loaded by Cucumber, as steps are.
  ignores: ['**/*.test.ts', '**/attach-grids.ts', '**/stryker/type-errors.ts'],
  rules: {
    '@typescript-eslint/no-restricted-imports': [
      'error',
      {
        patterns: [
          { regex: '/src/', allowTypeImports: true, message: 'Only the guarded child loads src/.' },
          ...(['specs', 'book'].includes(layer) ? [] : [RUNNERS]),
          ...LAYERS.slice(0, index).map((above) => ({
            regex: `^(\\.\\./)+${above}/`,
            message: `${layer} comes after ${above}.`,
          })),
        ],
      },
    ],
  },
}));

/** Calls of Node's that fail on some laptops, and the tool's own in their place. */
const REPLACED = {
  cpSync: 'copy from files.ts',
  rmSync: 'remove from files.ts',
  realpathSync: 'realPath from files.ts',
  mkdtempSync: 'temporaryFolder from temporary.ts',
};

const replacedRules = {
  files: ['workshop/**/*.ts'],
  ignores: ['workshop/shared/{files,temporary}.ts'],
  rules: {
    'no-restricted-syntax': [
      'error',
      ...Object.entries(REPLACED).map(([name, ours]) => ({
        selector: `Identifier[name=/^${name.replace('Sync', '(Sync)?')}$/]`,
        message: `Use ${ours}.`,
      })),
    ],
  },
};

/** All but the commands and the scripts are told which folder to work on. */
const rootRule = {
  files: [`workshop/{${LAYERS}}/**/*.ts`],
  ignores: [
    '**/*.{command,test}.ts',
    '**/{browser/**,shared/arguments.ts}',
    'workshop/authoring/{*,bench/main,figures/write}.ts',
  ],
  rules: {
    'no-restricted-imports': [
      'error',
      {
        patterns: [
          { regex: '/files$', importNames: ['ROOT'], message: 'Take `root` as an argument.' },
        ],
      },
    ],
  },
};

const TOOL = { regex: '/workshop/', message: 'The kata must run with workshop/ deleted.' };

/** What the kata's own files may not import. */
const kataRules = Object.entries({
  'src/**/*.ts': [
    {
      regex: '^[^.]|/(workshop|features|test|exercises)/|\\.config$',
      message: 'src/ imports only src/.',
    },
  ],
  'features/**/*.ts': [
    TOOL,
    { regex: '/test/', message: 'test/ builds on features/, not the reverse.' },
  ],
  '{test/**/*,jest.config}.ts': [TOOL],
  'exercises/*/checks.test.ts': [
    { regex: '/workshop/(?!api$)', message: 'Checks reach the tool through workshop/api.ts.' },
  ],
}).map(([files, patterns]) => ({
  files: [files],
  rules: { 'no-restricted-imports': ['error', { patterns }] },
}));

export default defineConfig(
  globalIgnores(['reports', 'coverage', '.stryker-tmp']),
  js.configs.recommended,
  ts.configs.strict,
  { languageOptions: { globals: globals.node } },
  {
    files: ['**/*.js'],
    languageOptions: { sourceType: 'commonjs' },
    rules: { '@typescript-eslint/no-require-imports': 'off' },
  },
  {
    files: ['src/**/*.ts', 'workshop/**/*.ts'],
    ignores: ['**/*.test.ts', 'workshop/e2e/**'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  layerRules,
  replacedRules,
  rootRule,
  {
    // shared/print.ts takes the control codes out of whatever is printed.
    files: ['workshop/**/*.ts'],
    ignores: ['**/*.test.ts', 'workshop/{e2e/**,shared/print.ts,jest.config.ts}'],
    rules: { 'no-console': 'error' },
  },
  kataRules,
  {
    // Cucumber offers its inner modules only to `require`.
    files: ['workshop/book/play/browser/**/*.ts'],
    rules: { '@typescript-eslint/no-require-imports': 'off' },
  },
  {
    // They begin with every import that a test may need.
    files: ['**/*.mine.test.ts'],
    rules: { '@typescript-eslint/no-unused-vars': 'off' },
  },
  {
    files: ['features/support/world.ts'],
    // The tracks add the World's fields.
    rules: { '@typescript-eslint/no-empty-object-type': 'off' },
  },
  {
    files: ['src/**/*.ts'],
    rules: {
      // A starter has parameters and no body yet, and its import does no harm once it has one.
      '@typescript-eslint/no-unused-vars': [
        'error',
        { args: 'none', varsIgnorePattern: '^NotImplemented$' },
      ],
      '@typescript-eslint/consistent-type-assertions': ['error', { assertionStyle: 'never' }],
    },
  },
);
