// The npm package and the Python module, installed outside the checkout, against the program.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { deflateSync } from 'node:zlib';
import { EXPERIMENTS, SEARCH } from './experiments.js';
import { BUILD, installedPackage, outputOf, program, ROOT, scratchFile } from './places.js';

const { run, tune, train, odds, resolve, replay, describe, InputError } = await installedPackage();

const ROOM = `${'........\n'.repeat(6)}..====..\nP.....B.\n`;

const printed = (...words) => JSON.parse(program(...words, '--json'));
const digestsOf = (summary) => summary.variants.map(({ digest }) => digest);

outputOf(
  '/usr/bin/python3',
  ['-m', 'pip', 'install', '--no-index', '--target=site', join(ROOT, 'analysis/python')],
  {
    env: {
      ...process.env,
      BALANZA_LIBRARY: join(BUILD, 'libbalanza.so'),
      PYTHONDONTWRITEBYTECODE: '1',
    },
  },
);

function runInPython(text) {
  const script = 'import balanza, json, sys; print(json.dumps(balanza.run(sys.argv[1])))';
  return JSON.parse(
    outputOf('/usr/bin/python3', ['-c', script, text], { env: { PYTHONPATH: 'site' } }),
  );
}

for (const [name, text] of Object.entries(EXPERIMENTS))
  test(`the program, Python and Node play the same games: ${name}`, async () => {
    const expected = printed('run', text);
    assert.deepEqual(runInPython(text).variants, expected.variants);
    for (const threads of [1, 3]) {
      const summary = await run(text, { threads });
      assert.deepEqual(digestsOf(summary), digestsOf(expected));
      assert.equal(summary.seed, expected.seed);
    }
  });

test('a lottery has the odds that can be worked out by hand', async () => {
  // The first lynch decides a table of two Villagers and a Goon, and hits him one time in three.
  const { variants } = await run(
    {
      game: 'mafia',
      setup: { roles: { villager: 2, goon: 1 } },
      rules: { vote_mode: 'plurality', day1_vote: true },
      bots: 'lottery',
    },
    { games: 20_000 },
  );
  const { rate, low, high } = variants[0].outcomes.town;
  assert.ok(Math.abs(rate - 1 / 3) < 0.015, `${rate}`);
  assert.ok(Math.abs(high - low - 2 * 1.96 * Math.sqrt(2 / 9 / 20_000)) < 0.001);
});

test('options are the flags of their names', async () => {
  const summary = await run(EXPERIMENTS.mafia, {
    games: '0.1k',
    seed: 5n,
    set: { 'rules.bullets': 1 },
  });
  const flags = ['-n', 100, '--seed', 5, '--set', 'rules.bullets=1'];
  assert.deepEqual(digestsOf(summary), digestsOf(printed('run', EXPERIMENTS.mafia, ...flags)));
});

test('a file that an experiment names can be given with it', async () => {
  const text = 'game: fresa\ngames: 50\nsetup: {level: room.txt}';
  scratchFile('room.txt', ROOM);
  const summary = await run(text, { files: { 'room.txt': ROOM } });
  assert.deepEqual(digestsOf(summary), digestsOf(printed('run', text)));
  await assert.rejects(run(text), { name: 'InputError', message: /room\.txt/ });
});

test('a room plays the same games as text and as a compressed Tiled map', async () => {
  const tiles = new Uint32Array(64).fill(1, 50, 54);
  const tiled = `<?xml version="1.0" encoding="UTF-8"?>
    <map orientation="orthogonal" width="8" height="8" tilewidth="10" tileheight="10">
      <tileset firstgid="1" name="tiles" tilewidth="10" tileheight="10" tilecount="1"/>
      <layer name="platforms" width="8" height="8">
        <data encoding="base64" compression="zlib">${deflateSync(tiles).toString('base64')}</data>
      </layer>
      <objectgroup>
        <object name="player" x="0" y="70" width="10" height="10"/>
        <object name="ball" x="60" y="70" width="10" height="10"/>
      </objectgroup>
    </map>`;
  const files = { 'room.txt': ROOM, 'room.tmx': tiled };
  const play = (level) => run({ game: 'fresa', games: 50, setup: { level } }, { files });
  assert.deepEqual(digestsOf(await play('room.tmx')), digestsOf(await play('room.txt')));
});

test('a file is read in whatever encoding it was saved', async () => {
  const list = '3 Aldeano\r\nMédico\r\nGoon\r\n';
  const table = (roles) => ({ game: 'mafia', games: 50, setup: { roles } });
  const expected = digestsOf(await run(table({ villager: 3, doctor: 1, goon: 1 })));
  for (const bytes of [Buffer.from(list, 'latin1'), Buffer.from(`\ufeff${list}`, 'utf16le')])
    assert.deepEqual(
      digestsOf(await run(table('list.txt'), { files: { 'list.txt': bytes } })),
      expected,
    );
});

test('tune finds what the program finds', async () => {
  assert.deepEqual(digestsOf(await tune(SEARCH)), digestsOf(printed('tune', SEARCH)));
});

test('train gives the base and a reply', async () => {
  const table = { game: 'mafia', setup: { roles: { villager: 4, goon: 1 } } };
  const { variants } = await train(
    { ...table, train: { sides: ['town'], budget: '20k' } },
    { games: 500 },
  );
  assert.deepEqual(
    variants.map(({ name }) => name),
    ['base', 'town replies'],
  );
});

test('odds and replay tell of the same game as the program', async () => {
  const text = EXPERIMENTS['mafia with defined roles'];
  const { steps } = await odds(text, { game: 3, games: 100 });
  const rates = (all) => all.map(({ step, outcomes }) => [step, outcomes.town.count]);
  assert.deepEqual(rates(steps), rates(printed('odds', text, '--game', 3, '-n', 100).steps));
  assert.deepEqual(await replay(text, { game: 3 }), printed('replay', text, '--game', 3));
  assert.equal(
    await replay(text, { game: 3, format: 'text', lang: 'es' }),
    program('replay', text, '--game', 3, '--lang', 'es'),
  );
});

test('resolve answers as the program does, however many cases there are', async () => {
  const text = readFileSync(join(ROOT, 'tests/cases/mafia/defined.yaml'), 'utf8').repeat(5);
  const expected = program('resolve', text)
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
  assert.deepEqual(await resolve(text), expected);
});

test('describe lists a game in Spanish', async () => {
  const { setup } = await describe('mafia', { lang: 'es' });
  assert.equal(setup.roles.find(({ name }) => name === 'villager').label, 'Aldeano');
});

test('a run shows its games so far, and a signal stops it', async () => {
  const control = new AbortController();
  const shown = [];
  const onProgress = ({ done, summary }) => {
    if (summary) shown.push([done, summary.variants[0].games, summary.stopped]);
    if (shown.length === 2) control.abort(new Error('enough'));
  };
  await assert.rejects(
    run('game: mafia', { games: 1e9, signal: control.signal, onProgress }),
    /enough/,
  );
  assert.ok(shown[0][0] < shown[1][0]);
  for (const [done, ...rest] of shown) assert.deepEqual(rest, [done, 'unfinished']);
  await assert.rejects(run('game: mafia', { signal: control.signal }), /enough/);
  assert.deepEqual(
    digestsOf(await run(EXPERIMENTS.mafia)),
    digestsOf(printed('run', EXPERIMENTS.mafia)),
  );
});

test('calls made at once keep their own answers', async () => {
  const summaries = await Promise.all([5, 6, 7].map((games) => run('game: fresa', { games })));
  assert.deepEqual(
    summaries.map(({ variants }) => variants[0].games),
    [5, 6, 7],
  );
});

test('bad input is refused with its cause', async () => {
  const refusals = [
    [['game: mafia\nsetup: {roles: [sherif, goon]}'], /2:\d+: .*sherif.*sheriff/],
    [['game: mafia', { games: 0 }], /games/],
    [['game: mafia', { gaems: 5 }], /gaems/],
    [['game: mafia', { threads: 0 }], /threads/],
    [[{ game: 'mafia', games: NaN }], /games is NaN/],
    [['game: mafia\0'], /experiment/],
    [[`game: mafia\ntitle: ${'['.repeat(100_000)}`], /deep/],
    [[undefined], /expected an object or YAML text/],
  ];
  for (const [given, cause] of refusals)
    await assert.rejects(run(...given), (error) => {
      assert.ok(error instanceof InputError, error.stack);
      assert.match(error.message, cause);
      return true;
    });
});

test('the examples of its manual have the right types, run, and let Node end', () => {
  const manual = readFileSync(join(ROOT, 'docs/javascript.md'), 'utf8');
  const blocks = [...manual.matchAll(/^```js\n(.*?)^```/gms)].map(([, code]) => code);
  const script = scratchFile('manual.js', blocks.join('\n'));
  const checks = ['--checkJs', '--noEmit', '--strict', '--skipLibCheck', '--module', 'nodenext'];
  outputOf(join(ROOT, 'web/node_modules/.bin/tsc'), [...checks, script]);
  assert.match(outputOf('node', [script]), /^Town wins 0\.\d+/);
});
