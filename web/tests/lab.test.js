// The lab, and the package's lobby, in each real browser. One page serves a browser's tests.
import assert from 'node:assert/strict';
import { readFileSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { after, afterEach, before, describe, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { parse } from 'yaml';
import { EXPERIMENTS, SEARCH } from './experiments.js';
import { ADDRESS, DESKTOP, faultsOfAccess, Lab, launch, PHONE } from './lab.js';
import { BUILD, program, ROOT, scratchFile } from './places.js';

const TABLE =
  'game: mafia\ngames: 200\nsetup:\n  roles: {villager: 4, sheriff: 1, goon: 2} # small\n';
const ROWS = [...Array(6).fill('........'), '..====..', 'P.....B.'];
const ROOM = `game: fresa\ngames: 40\nsetup:\n  level: |\n${ROWS.map((row) => `    ${row}\n`).join('')}`;
const ITALY = 'game: machiavelli\ngames: 20\n';
const MARKUP = '<img src=x onerror=alert(1)></script>';

let browser;
let lab;

const played = (text) => JSON.parse(program('run', text, '--json')).variants;
const linkOf = (json) => `#e=${gzipSync(json).toString('base64url')}`;
const follow = (hash) => lab.page.evaluate((wanted) => void (location.hash = wanted), hash);

/** The lab's figures are those that the program gives for the YAML on show, or for `text`. */
async function assertPlays(text) {
  const [shown] = (await lab.summary()).variants;
  assert.equal(shown.digest, played(text ?? (await lab.yaml()))[0].digest);
  return shown;
}

function playing() {
  test('it opens on a worked example, whose odds narrow until they are stopped', async () => {
    assert.match(await lab.yaml(), /roles: classic15/);
    await lab.textWhen('.report', /Outcomes.*Town.*\d%/);
    await lab.load('game: mafia\ngames: 1000M\n');
    const counted = async (pattern) =>
      Number((await lab.textWhen('.progress', pattern)).replace(/\D/g, ''));
    const first = await counted(/\d games…/);
    await lab.textWhen(
      '.progress',
      new RegExp(`^(?!${first.toLocaleString('en')} )[\\d,]+ games…`),
    );
    await lab.click('#stop');
    const last = await counted(/Stopped at/);
    assert.ok(last > first);
    await lab.textWhen(
      '.report .subtitle',
      new RegExp(`${last.toLocaleString('en')} games.*unfinished`),
    );
  });

  test('every example plays, with no mistake or warning', async () => {
    const examples = await lab.page.$$eval('[name=example] option', (all) =>
      all.map(({ value }) => value),
    );
    for (const example of examples.slice(1)) {
      await lab.fill('[name=example]', example);
      await lab.textWhen('.report', /Outcomes/);
      assert.equal(await lab.page.$eval('#problems', ({ textContent }) => textContent), '');
    }
  });

  for (const [name, text] of Object.entries(EXPERIMENTS))
    test(`it plays the program's games: ${name}`, async () => {
      await lab.load(text);
      await assertPlays(text);
    });

  test('edits are compared with a pinned set-up', async () => {
    await lab.load(TABLE);
    await lab.click('#pin');
    await lab.click('.chip[data-role=doctor]');
    const edited = await lab.yamlWhen(/doctor: 1/);
    const { variants } = await lab.summary();
    await lab.click('#pin');
    assert.deepEqual(
      variants.map(({ digest }) => digest),
      [played(TABLE)[0].digest, played(edited)[0].digest],
    );
    const [before, now] = variants.map(({ outcomes }) => outcomes.town.rate);
    assert.ok(Math.abs(variants[1].versus_base.town.difference - (now - before)) < 1e-6);
  });

  test('a saved report is the whole page', async () => {
    await lab.load(TABLE);
    await lab.summary();
    assert.match(
      await lab.save('#save-report'),
      /^<!DOCTYPE html>.*200 games.*id="outcomes".*<\/html>\s*$/is,
    );
  });
}

function editing() {
  test('cards change the list, and undo takes it back', async () => {
    await lab.load(TABLE);
    await lab.click('.card[data-role=villager] button:last-child');
    await lab.yamlWhen(/{villager: 5, sheriff: 1, goon: 2} # small/);
    await lab.click('.card[data-role=sheriff] button');
    await lab.yamlWhen((yaml) => !yaml.includes('sheriff'));
    await assertPlays('{game: mafia, games: 200, setup: {roles: {villager: 5, goon: 2}}}');
    await lab.click('#undo');
    await lab.click('#undo');
    assert.equal(await lab.yaml(), TABLE);
  });

  test('a list can be pasted', async () => {
    await lab.load(TABLE);
    await lab.fill('.paste textarea', 'Jailor\n2x Town Investigative\n\n 3 Random Town\nGodfather');
    await lab.click('.paste button');
    await lab.yamlWhen(/Jailor/);
    const roles = '{jailor: 1, town_investigative: 2, random_town: 3, godfather: 1}';
    await assertPlays(`{game: mafia, games: 200, setup: {roles: ${roles}}}`);
  });

  test('a role can be invented in a form', async () => {
    await lab.load(TABLE);
    await lab.fill('#invent input', 'Niño Cazador');
    await lab.click('#invent button');
    await lab.fill('.ability [name=does]', 'attack');
    await lab.fill('.ability [name=uses]', '1');
    await lab.textWhen('.role .hint', /Niño Cazador \(Town\).*attack/i);
    const shown = await assertPlays();
    assert.equal(shown.roles.nino_cazador.seats, 200);
    assert.match(await lab.yaml(), /ability: {does: attack, uses: 1}/);
  });

  test("every option of the game's tables has a control", async () => {
    const { options, bot_parameters } = JSON.parse(program('describe', null, 'mafia', '--json'));
    const names = () => lab.page.$$eval('.option [name]', (all) => all.map(({ name }) => name));
    await lab.load(TABLE);
    await lab.click('#tab-rules');
    await lab.fill('[name=vote_mode]', 'plurality');
    assert.deepEqual(
      await names(),
      options.map(({ name }) => name),
    );
    await lab.click('#tab-bots');
    await lab.fill('[name=level-town]', 'novice');
    await lab.fill('[name="vote.straying"]', '30%');
    assert.deepEqual(
      await names(),
      bot_parameters.map(({ name }) => name),
    );
    await lab.click('#tab-targets');
    await lab.fill('[name=add-target]', 'town');
    const bots = 'bots: {default: {vote: {straying: 30%}}, town: novice}';
    const shown = await assertPlays(`${TABLE}rules: {vote_mode: plurality}\n${bots}`);
    assert.deepEqual(Object.keys(shown.targets), ['town']);
  });

  test('forms read and edit a key however it is nested or dotted', async () => {
    const valueOf = (name) => lab.page.$eval(`[name="${name}"]`, ({ value }) => value);
    const { bots } = JSON.parse(program('describe', null, 'mafia', '--json'));
    const novice = bots.find(({ name }) => name === 'novice').sets;
    const lines = ['game: mafia', 'games: 50', 'setup.roles: {villager: 4, goon: 1}'];
    await lab.load([...lines, 'rules.bullets: 1', 'bots: novice', ''].join('\n'));
    await lab.click('.chip[data-role=vigilante]');
    await lab.click('#tab-rules');
    assert.equal(await valueOf('bullets'), '1');
    await lab.fill('[name=bullets]', '2');
    await lab.yamlWhen(/^rules\.bullets: 2$/m);
    await lab.click('#tab-bots');
    assert.equal(await valueOf('vote.straying'), novice.vote.straying);
    const roles = 'setup: {roles: {villager: 4, goon: 1, vigilante: 1}}';
    await assertPlays(`{game: mafia, games: 50, ${roles}, rules: {bullets: 2}, bots: novice}`);
  });

  test('a room is painted by pointer and by keyboard', async () => {
    await lab.load(ROOM);
    await lab.until(() => document.querySelector('#room')?.getAttribute('viewBox') === '0 0 8 8');
    const { mouse, keyboard } = lab.page;
    const { x, y, width } = await (await lab.page.$('#room')).boundingBox();
    const cell = (column, row) =>
      [x + ((column + 0.5) * width) / 8, y + ((row + 0.5) * width) / 8].map(Math.round);
    await mouse.move(...cell(1, 3));
    await mouse.down();
    await mouse.move(...cell(4, 3));
    await mouse.up();
    await lab.yamlWhen(/\.====\.\.\./);
    await lab.click('[data-brush=F]');
    await lab.page.$eval('#room', (room) => room.focus());
    await keyboard.press('ArrowUp');
    await keyboard.press(' ');
    const yaml = await lab.yamlWhen(/F/);
    assert.deepEqual(yaml.match(/[.=FPB]{8}/g), ROWS.with(2, '....F...').with(3, '.====...'));
    await assertPlays();
  });

  test("a click on a map's province edits its city and units", async () => {
    await lab.load(ITALY);
    await lab.until(() => document.querySelector('#map [data-spot]'));
    await lab.page.$$eval('#map [data-spot]', (spots) => {
      const tyrol = spots.find(({ textContent }) => textContent === 'Tyrol');
      tyrol.dispatchEvent(new MouseEvent('click', { bubbles: true }));
    });
    await lab.fill('[name=income]', '2');
    await lab.fill('[name=army]', 'venice');
    const province = await lab.page.$eval('[name=province]', ({ value }) => value);
    const { setup } = parse(await lab.yamlWhen(/units:/));
    assert.equal(setup.map.provinces[province].income, 2);
    assert.deepEqual(setup.units.venice.at(-1), { type: 'army', at: province });
    await assertPlays();
  });

  test('a mistake is marked where it is typed', async () => {
    await lab.load(TABLE);
    await lab.page.focus('.cm-content');
    await lab.chord('Control', 'End');
    await lab.page.keyboard.type('bots: exprt');
    await lab.textWhen('#problems', /Line 5.*exprt.*expert/);
    assert.equal(await lab.textWhen('.cm-lintRange-error', /exprt/), 'exprt');
    assert.equal(await lab.page.$('.report'), null);
  });
}

function asking() {
  test('why explains the games, or splits them', async () => {
    await lab.load(TABLE);
    await lab.click('#tab-why');
    await lab.fill('#results [name=games]', '2k');
    await lab.click('#explain');
    await lab.textWhen('.report [data-part=why]', /2,000 games/);
    await lab.fill('[name=by]', 'first_lynch');
    await lab.click('#explain');
    await lab.textWhen('.report [data-part=groups]', /Sheriff/);
  });

  test('a study can be stopped, and run to its end', async () => {
    await lab.load(TABLE);
    await lab.click('#tab-studies');
    await lab.fill('#results [name=games]', '1000M');
    await lab.click('#study-skill');
    await lab.textWhen('.progress', /\d games…/);
    await lab.click('#stop');
    await lab.textWhen('.progress', /Stopped/);
    await lab.fill('#results [name=games]', '100');
    await lab.click('#study-skill');
    await lab.textWhen('[data-state=done]', /^100 games/);
    await lab.textWhen('.report [data-part=skill]', /Town/);
  });

  test("a search's answer can be taken over", async () => {
    await lab.load(SEARCH);
    await lab.click('#tab-search');
    await lab.click('#tune');
    await lab.textWhen('[name=variant]', /^finalist 1/);
    await lab.click('#adopt');
    const { setup } = parse(await lab.yamlWhen((yaml) => yaml !== SEARCH));
    const [best] = JSON.parse(program('tune', SEARCH, '--json')).variants;
    assert.deepEqual(setup.roles, best.setup.roles);
    await assertPlays();
  });

  test('a search with no budget gets the one that the form shows', async () => {
    await lab.load(SEARCH.replace('  budget: 2k\n', ''));
    await lab.click('#tab-search');
    const shown = await lab.page.$eval('[name=budget]', ({ placeholder }) => placeholder);
    await lab.click('#tune');
    assert.equal(parse(await lab.yamlWhen((yaml) => yaml.includes('budget'))).tune.budget, shown);
    await lab.textWhen('[name=variant]', /^finalist 1/);
  });

  test('a game can be found and replayed', async () => {
    await lab.load(TABLE);
    await lab.click('#tab-replay');
    await lab.fill('[name=ending]', 'outcome=town');
    await lab.textWhen('#found', /Such games/);
    const number = await lab.page.$eval('[name=game]', ({ value }) => value);
    assert.equal(JSON.parse(program('replay', TABLE, '--game', number, '--json')).outcome, 'town');
    await lab.click('[name=curve]');
    await lab.until(() =>
      document.querySelector('iframe:not(.stale)')?.srcdoc.includes('id="odds"'),
    );
    const page = await lab.save('#save-replay');
    assert.equal(page, program('replay', TABLE, '--game', number, '--format', 'html'));
    await lab.click('[name=curve]');
  });
}

function keeping() {
  test('work and its history survive a reload', async () => {
    await lab.load(ROOM);
    await lab.load(TABLE);
    await lab.page.reload();
    assert.equal(await lab.yaml(), TABLE);
    await lab.click('#undo');
    assert.equal(await lab.yaml(), ROOM);
  });

  test('a link carries the whole experiment', async () => {
    await lab.load(`${ROOM}title: Añejo 🍓\n`);
    await lab.click('#share');
    await lab.until(() => document.querySelector('#notice input'));
    const link = await lab.page.$eval('#notice input', ({ value }) => value);
    assert.ok(link.startsWith(`${ADDRESS}#e=`));
    await lab.load(TABLE);
    await follow(new URL(link).hash);
    assert.equal(await lab.yamlWhen(/fresa/), `${ROOM}title: Añejo 🍓\n`);
  });

  test('a damaged or huge link gets a message, and changes nothing', async () => {
    const sound = linkOf(JSON.stringify({ experiment: ROOM }));
    const links = [
      [sound.slice(0, -9), /damaged/],
      [`#e=${'A'.repeat(40_000)}`, /too large/],
      [sound.slice(0, 30) + (sound[30] === 'A' ? 'B' : 'A') + sound.slice(31), /damaged/],
      [linkOf(JSON.stringify({ experiment: ' '.repeat(5e6) })), /too large/],
      [linkOf('{"experiment": 5}'), /damaged/],
      ['#e=%%%', /damaged/],
    ];
    await lab.load(TABLE);
    for (const [link, message] of links) {
      await follow(link);
      await lab.textWhen('#notice.error', message);
      await lab.click('#notice button');
      assert.equal(await lab.yaml(), TABLE);
    }
  });

  test('rooms, maps and lists open as the program reads them', async () => {
    const windows = (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le');
    const map = readFileSync(join(ROOT, 'experiments/machiavelli/maps/compass.yaml'));
    const parts = [
      ['game: fresa\ngames: 40\n', 'level', 'room.txt', windows(`${ROWS.join('\n')}\n`)],
      [ITALY, 'map', 'own.yaml', map],
      ['game: mafia\ngames: 40\n', 'roles', 'list.txt', windows('3 Aldeano\nMédico\nGoon\n')],
    ];
    for (const [experiment, key, name, content] of parts) {
      await lab.load(experiment);
      await lab.openFiles({ [name]: content });
      await lab.yamlWhen(new RegExp(`${key}:`));
      await assertPlays(`${experiment}setup: {${key}: ${scratchFile(name, content)}}`);
    }
  });

  test('a file that cannot be opened gets a message, and changes nothing', async () => {
    await lab.load(ROOM);
    await lab.openFiles({ 'room.txt': ROWS.with(3, '...?....').join('\n') });
    await lab.textWhen('#notice.error', /room\.txt:4:4/);
    await lab.openFiles({ 'empty.yaml': '' });
    await lab.textWhen('#notice.error', /empty\.yaml/);
    await lab.openFiles({ 'huge.yaml': '#'.repeat(1_000_001) });
    await lab.textWhen('#notice.error', /huge\.yaml is larger than 1 MB/);
    await lab.click('#notice button');
    assert.equal(await lab.yaml(), ROOM);
  });

  test('markup in names, links and files stays text', async () => {
    const assertIsText = async (selector) => {
      await lab.textWhen(selector, /<img src=x/);
      assert.equal(await lab.page.$('>>> img[src=x]'), null);
    };
    const name = JSON.stringify(MARKUP);
    const role = `setup: {define: {odd: {name: ${name}, like: doctor}}, roles: {odd: 4, goon: 1}}`;
    await follow(
      linkOf(JSON.stringify({ experiment: `game: mafia\ngames: 50\ntitle: ${name}\n${role}` })),
    );
    for (const place of ['.cards', '.role', '.report']) await assertIsText(place);
    await lab.click('#tab-replay');
    await lab.until(() => document.querySelector('iframe:not(.stale)')?.srcdoc.includes('&lt;img'));
    assert.doesNotMatch(await lab.save('#save-replay'), /<img/);

    const map = readFileSync(join(ROOT, 'experiments/machiavelli/maps/compass.yaml'), 'utf8');
    await lab.click('#tab-odds');
    await lab.load(ITALY);
    await lab.openFiles({
      'own.yaml': map.replace(
        /\bname: [^,}\n]+/g,
        (_, at) => `name: ${JSON.stringify(MARKUP + at)}`,
      ),
    });
    for (const place of ['#map', '.key', '.report', '.glance']) await assertIsText(place);
    await lab.load(`game: ${name}\n`);
    await assertIsText('#problems');
    await lab.openFiles({ '<img src=x>.txt': '?' });
    await assertIsText('#notice');
    await lab.click('#notice button');
  });
}

function showing() {
  const settled = () => lab.summary().then(() => lab.until(() => !document.getAnimations().length));

  test('every form and result passes the accessibility check, light and dark', async () => {
    for (const text of [
      `${EXPERIMENTS['mafia with defined roles']}targets: {town: [45%, 55%]}\n`,
      ITALY,
      ROOM,
    ]) {
      await lab.load(text);
      await settled();
      assert.deepEqual(await faultsOfAccess(lab.page), []);
      await lab.click('#dark');
    }
    for (const tabs of [
      ['rules', 'why'],
      ['bots', 'studies'],
      ['targets', 'search'],
      ['setup', 'replay'],
    ]) {
      for (const tab of tabs) await lab.click(`#tab-${tab}`);
      assert.deepEqual(await faultsOfAccess(lab.page), []);
    }
    await lab.click('#dark');
  });

  test('the replay page passes it too, inside the lab and alone', async () => {
    const page = await browser.newPage();
    for (const text of [TABLE, ITALY, ROOM]) {
      const html = program('replay', text, '--game', 0, '--format', 'html', '-n', 20);
      await page.goto(pathToFileURL(scratchFile('replay.html', html)).href);
      assert.deepEqual(await faultsOfAccess(page), []);
    }
    await page.close();
    await lab.page.bringToFront();
  });

  test('tabs follow the arrow keys', async () => {
    await lab.page.focus('#tab-setup');
    await lab.page.keyboard.press('ArrowLeft');
    await lab.until(() => document.activeElement.matches('#tab-targets[aria-selected=true]'));
  });

  test('in Spanish on a phone, nothing is off the screen', async () => {
    await lab.page.setViewport(PHONE);
    await lab.click('#language');
    for (const text of [EXPERIMENTS['mafia with defined roles'], ITALY, ROOM]) {
      await lab.load(text);
      await lab.summary();
      for (const tabs of [
        ['rules', 'bots', 'targets', 'setup'],
        ['why', 'studies', 'search', 'replay', 'odds'],
      ]) {
        for (const tab of tabs) {
          await lab.click(`#tab-${tab}`);
          assert.deepEqual(await lab.overflowing(), [], tab);
        }
        await lab.click('#side');
      }
    }
    await lab.textWhen('.report .subtitle', /40 partidas/);
    assert.equal(await lab.page.$eval('html', ({ lang }) => lang), 'es');
    await lab.click('#language');
    await lab.page.setViewport(DESKTOP);
  });
}

function lobby() {
  test("the package's lobby shows odds from a static host", async (context) => {
    const files = {
      '/examples/lobby.html': 'text/html',
      '/examples/lobby.js': 'text/javascript',
      '/browser.js': 'text/javascript',
    };
    const server = createServer(({ url }, response) => {
      response.writeHead(files[url] ? 200 : 404, { 'Content-Type': files[url] ?? 'text/plain' });
      response.end(files[url] && readFileSync(join(BUILD, 'web/package', url)));
    });
    await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
    const host = new Lab(await browser.newPage());
    context.after(() => host.page.close().then(() => server.close()));
    await host.page.goto(`http://127.0.0.1:${server.address().port}/examples/lobby.html`);
    await host.textWhen('ul', /town\d+% to \d+%/);
    await host.fill('[name=villager]', '99');
    await host.textWhen('[role=status]', /32/);
  });
}

test('the lab is one file of under 5 MB', () => {
  assert.ok(statSync(new URL(ADDRESS)).size < 5e6);
});

for (const name of (process.env.BROWSERS ?? 'chromium firefox').split(' '))
  describe(name, () => {
    before(async () => {
      browser = await launch(name);
      lab = await Lab.open(browser);
    });
    afterEach(async () => {
      await lab.click('#tab-setup');
      await lab.click('#tab-odds');
      assert.deepEqual(await lab.takeFaults(), []);
    });
    after(() => browser?.close());
    for (const group of [playing, editing, asking, keeping, showing, lobby]) group();
  });
