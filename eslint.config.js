const js = require('@eslint/js');
const regexp = require('eslint-plugin-regexp');
const globals = require('globals');
const typescript = require('typescript-eslint');
const { readdirSync } = require('node:fs');
const { builtinModules } = require('node:module');
const { join } = require('node:path');

const GAMES = readdirSync(join(__dirname, 'src/games'), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map((entry) => entry.name);

const ban = (regex, message) => ({ regex, message });
const folders = (...names) =>
  ban(`^\\.{1,2}/(.*/)?(${names.join('|')})(/|$)`, 'Imports point one way: see docs/architecture.md.');
const BLESSED = ban('^blessed', 'Only class/terminal/ may use blessed.');
const oneGame = (names) =>
  ban(
    `(^|/)(${[...names, '^$'].join('|')})(/|$)`,
    'Shared code never names a game, and games never import each other.',
  );
const ANY_GAME = [oneGame([...GAMES, 'match3']), ban('/games(/index)?$', 'Only the entry points list the games.')];
const asRequire = ({ regex, message }) => ({
  selector: `CallExpression[callee.name='require'] > Literal[value=/${regex.replaceAll('/', '\\u002f')}/]`,
  message,
});
const imports = (files, patterns, ignores = []) => ({
  files,
  ignores,
  rules: {
    'no-restricted-imports': ['error', { patterns }],
    'no-restricted-syntax': ['error', ...patterns.map(asRequire)],
  },
});

const SCREEN_FOLDERS = ['display', 'drawing', 'pictures', 'terminal'];
const DRAWING = [
  'class/screen.ts',
  'class/cursor.ts',
  'class/package-info.ts',
  'class/clock.ts',
  ...SCREEN_FOLDERS.map((name) => `class/${name}/**`),
];

/** Each folder of src/ may import only those after it. Games stand beside `contract`. */
const LAYERS = [
  'features',
  'commands',
  'menu',
  'frontends',
  'session',
  'ui',
  'contract',
  'player',
  'store',
  'audio',
  'animation',
  'text',
];
const above = (layer) => folders('cli', ...LAYERS.slice(0, LAYERS.indexOf(layer)));
const NO_SCREEN = folders('ui', 'screen', 'cursor', 'display', 'drawing', 'pictures');
const PROCESS_FILES = [
  'src/main.ts',
  'src/own-player.ts',
  'class/screen.ts',
  'class/terminal/process-*.ts',
  'src/audio/**',
  'src/features/arena/bot.ts',
];
const AMBIENT = [
  'Date',
  'performance',
  'setTimeout',
  'setInterval',
  'setImmediate',
  'queueMicrotask',
  'process',
  'console',
  'crypto',
  'fetch',
  'require',
  'globalThis',
  'global',
  'Buffer',
];

module.exports = typescript.config(
  { ignores: ['dist', 'test/release/*/'] },
  js.configs.recommended,
  typescript.configs.recommended,
  {
    languageOptions: { globals: globals.node },
    // A terminal program matches control characters on purpose.
    rules: { eqeqeq: 'error', 'no-control-regex': 'off', 'no-restricted-globals': ['error', 'fetch', 'WebSocket'] },
  },
  // Code that the first frame does not need is required when it is wanted.
  { rules: { '@typescript-eslint/no-require-imports': 'off' } },
  { files: ['class/**', 'src/**'], rules: { '@typescript-eslint/explicit-module-boundary-types': 'error' } },
  // Any pattern may meet users' text, and none may take longer than in proportion to it.
  {
    files: ['class/**', 'src/**'],
    plugins: { regexp },
    rules: {
      'regexp/no-super-linear-backtracking': ['error', { report: 'potential' }],
      'regexp/no-super-linear-move': ['error', { report: 'potential' }],
    },
  },
  // A part adds to the Game interface, and so must repeat all its type parameters.
  { files: ['src/features/*/part.ts'], rules: { '@typescript-eslint/no-unused-vars': 'off' } },
  // chai's assertions such as `.to.be.true` are expressions.
  {
    files: ['test/**'],
    languageOptions: { globals: globals.mocha },
    rules: { '@typescript-eslint/no-unused-expressions': 'off' },
  },

  imports(['src/**'], [BLESSED, ...ANY_GAME], ['src/main.ts', 'src/index.ts', 'src/games/index.ts']),
  LAYERS.map((layer) => imports([`src/${layer}/**`], [BLESSED, ...ANY_GAME, above(layer)])),
  imports(['src/store/**'], [BLESSED, ...ANY_GAME, above('store'), NO_SCREEN]),
  GAMES.map((game) =>
    imports(
      [`src/games/${game}/**`],
      [
        BLESSED,
        oneGame(GAMES.filter((other) => other !== game)),
        folders('cli', ...LAYERS.slice(1, LAYERS.indexOf('ui')), 'player', 'store', 'display', 'terminal', 'pictures'),
        ban('/features/(?![\\w-]+/part$)', 'Of a feature, a game may import only its part.ts.'),
      ],
    ),
  ),
  imports(DRAWING, [BLESSED, ...ANY_GAME, folders('src')]),
  imports(['class/terminal/**'], [...ANY_GAME, folders('src', 'display', 'pictures')]),
  // A player's terminal and clock are passed in. Only these files know the process's own, or start other programs.
  {
    files: ['src/**', ...DRAWING],
    ignores: PROCESS_FILES,
    rules: {
      'no-restricted-globals': [
        'error',
        'fetch',
        'WebSocket',
        ...['setTimeout', 'setInterval', 'setImmediate', 'performance'].map((name) => ({
          name,
          message: "Use the player's clock.",
        })),
      ],
      'no-restricted-properties': [
        'error',
        ...['stdin', 'stdout', 'stderr', 'env', 'exit', 'exitCode', 'on', 'uptime'].map((property) => ({
          object: 'process',
          property,
          message: "Use the player's terminal.",
        })),
        { object: 'Date', property: 'now', message: "Use the player's clock." },
        { object: 'Math', property: 'random', message: "Use the store's ids or the seeded Random." },
      ],
    },
  },

  // Everything else in class/ is pure.
  imports(
    ['class/**'],
    [
      BLESSED,
      folders('src', 'screen', 'cursor', ...SCREEN_FOLDERS),
      ban(`^(node:|(${builtinModules.join('|')}|chalk|commander)$)`, 'Engines do no I/O.'),
    ],
    DRAWING,
  ),
  {
    files: ['class/**'],
    ignores: DRAWING,
    rules: {
      'no-restricted-globals': [
        'error',
        ...AMBIENT.map((name) => ({ name, message: 'Engines have no clock, I/O or ambient randomness.' })),
      ],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random', message: 'Use the seeded Random.' }],
    },
  },
);
