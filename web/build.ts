// Bundles the npm package and the lab. Arguments: the version, the folder that holds balanza.wasm,
// and the folder to write to. web/Makefile runs it.
import { build, type BuildOptions, type Plugin } from 'esbuild';
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { gzipSync } from 'node:zlib';

const [version = '', wasm = '', out = ''] = process.argv.slice(2);
const read = (path: string): string => readFileSync(path, 'utf8');
const packedModule = gzipSync(readFileSync(`${wasm}/balanza.wasm`), { level: 9 });

async function bundle(entry: string, options: BuildOptions = {}): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    target: ['es2022', 'chrome111', 'firefox114', 'safari16.4'],
    ...options,
    write: false,
  });
  return outputFiles.map(({ text }) => text).join('');
}

const worker = await bundle('package/worker.ts');

/** Supplies what package/built.d.ts declares, and the platform's threads. */
function builtParts(platform: 'node' | 'browser'): Plugin {
  return {
    name: 'built parts',
    setup(hooks): void {
      hooks.onResolve({ filter: /^#threads$/ }, () => ({
        path: resolve(`package/threads.${platform}.ts`),
      }));
      hooks.onResolve({ filter: /^#(module|worker)$/ }, ({ path }) => ({
        path,
        namespace: 'built',
      }));
      hooks.onLoad({ filter: /./, namespace: 'built' }, ({ path }) =>
        path === '#module'
          ? { contents: packedModule, loader: 'binary' }
          : { contents: worker, loader: 'text' },
      );
    },
  };
}

/** The licences of the C libraries in the module, which must travel with it. */
function moduleNotices(): string {
  const libraries = readdirSync(`${wasm}/sources`).map((name) => [
    name,
    `${wasm}/sources/${name}/debian/copyright`,
  ]);
  return [...libraries, ['wasi-libc', '/usr/share/doc/wasi-libc/copyright']]
    .flatMap(([name, path = '']) => (existsSync(path) ? [`== ${name} ==\n\n${read(path)}\n`] : []))
    .join('');
}

/** The same for the npm packages in the lab: those that the lock file does not mark as tools. */
function labNotices(): string {
  const lock = JSON.parse(read('package-lock.json')) as {
    packages: Record<string, { dev?: boolean }>;
  };
  return Object.entries(lock.packages)
    .filter(([folder, { dev }]) => folder && !dev && existsSync(`${folder}/LICENSE`))
    .map(
      ([folder]) =>
        `== ${folder.replace('node_modules/', '')} ==\n\n${read(`${folder}/LICENSE`)}\n`,
    )
    .join('');
}

async function buildPackage(): Promise<void> {
  const folder = `${out}/package`;
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  for (const platform of ['node', 'browser'] as const) {
    const options = { platform, format: 'esm' as const, plugins: [builtParts(platform)] };
    writeFileSync(`${folder}/${platform}.js`, await bundle('package/index.ts', options));
  }
  execFileSync('tsc', ['-p', 'package', '--outDir', `${folder}/types`], { stdio: 'inherit' });
  const manifest = { ...(JSON.parse(read('package/manifest.json')) as object), version };
  writeFileSync(`${folder}/package.json`, `${JSON.stringify(manifest, null, 2)}\n`);
  writeFileSync(`${folder}/NOTICES.txt`, moduleNotices());
  // The manual's other pages are not in the package, so links to them become plain words.
  writeFileSync(
    `${folder}/README.md`,
    read('../docs/javascript.md').replace(/\[([^\]]+)\]\([^)]+\)/g, '$1'),
  );
  cpSync('examples', `${folder}/examples`, { recursive: true });
  execFileSync('npm', ['pack', '--silent', '--pack-destination', out], { cwd: folder });
}

async function buildLab(): Promise<void> {
  const script = await bundle('lab/main.tsx', {
    plugins: [builtParts('browser')],
    loader: { '.yaml': 'text', '.css': 'text' },
  });
  const parts: Record<string, string> = {
    style: await bundle('lab/style/lab.css'),
    script: script.replaceAll('<!--', '\\x3c!--'),
    notices: (moduleNotices() + labNotices()).replaceAll('--', '- -'),
  };
  const page = read('lab/lab.html').replace(
    /\{\{(\w+)\}\}/g,
    (_, name: string) => parts[name] ?? '',
  );
  writeFileSync(`${out}/lab.html`, page);
}

await buildPackage();
await buildLab();
