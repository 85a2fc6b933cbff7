// Where the things under test are, and the clients as a user would have them.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';

export const ROOT = resolve(import.meta.dirname, '../..');
export const BUILD = resolve(ROOT, process.env.BUILD ?? 'build');

/** Outside the checkout. It goes when the process ends. */
export const SCRATCH = mkdtempSync(join(tmpdir(), 'balanza-'));
process.on('exit', () => rmSync(SCRATCH, { recursive: true, force: true }));

export function scratchFile(name, content) {
  writeFileSync(join(SCRATCH, name), content);
  return join(SCRATCH, name);
}

export function outputOf(program, words, options = {}) {
  return execFileSync(program, words, {
    cwd: SCRATCH,
    encoding: 'utf8',
    stdio: 'pipe',
    ...options,
  });
}

/** What the program prints, for a command on a file that holds the text, if there is any. */
export function program(command, text, ...flags) {
  const stores = ['run', 'tune'].includes(command) ? ['--force', '--no-report'] : [];
  const file = text === null ? [] : [scratchFile('given.yaml', text)];
  const words = [command, ...file, ...stores, ...flags.map(String)];
  return outputOf(process.env.BALANZA ?? join(BUILD, 'balanza'), words);
}

/** Installs the npm package in the scratch folder, and imports it from there. */
export function installedPackage() {
  const archive = readdirSync(join(BUILD, 'web')).find((name) => name.endsWith('.tgz'));
  scratchFile('package.json', '{"type": "module"}');
  outputOf('npm', ['install', '--offline', '--no-audit', '--no-fund', join(BUILD, 'web', archive)]);
  return import(pathToFileURL(scratchFile('entry.js', "export * from 'balanza';")));
}
