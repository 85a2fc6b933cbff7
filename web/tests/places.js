// Where the things under test are, and ways to run them.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

export const ROOT = resolve(import.meta.dirname, '../..');
export const BUILD = resolve(ROOT, process.env.BUILD ?? 'build');

/** A folder outside the checkout, which goes when the process ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'balanza-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function outputOf(program, words, options = {}) {
  return execFileSync(program, words, { encoding: 'utf8', stdio: 'pipe', ...options });
}
