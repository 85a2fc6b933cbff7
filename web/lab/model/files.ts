// Opening and saving files. The library reads whatever is opened, so it means what it would on the
// command line. A map, room or list is then written into the YAML, which always stands alone.
import { accepted } from '../../package/crew.ts';
import type { Files, Reply } from '../../package/protocol.ts';
import { type Change, change, changed, inline, valueIn, valuesOf, writtenAt } from './document.ts';
import { replaceText } from './editor.ts';
import { read, readers } from './engine.ts';
import { MOST_BYTES } from './link.ts';
import { say } from './look.ts';
import { known } from './odds.ts';
import type { Inspection } from './schema.ts';

/** A kind of file that `setup` can name. */
interface Part {
  game: string;
  key: string;
  endings: RegExp;
  /** Keys of `setup` that belong to the part that it replaces. */
  drops: string[];
}

export const MAP_KEYS = ['scenario', 'ducats', 'homes', 'units', 'allies', 'openings'];

const parts: Part[] = [
  { game: 'fresa', key: 'level', endings: /\.(tmx|tmj|txt)$/i, drops: ['fresas'] },
  { game: 'machiavelli', key: 'map', endings: /\.(map|json|ya?ml)$/i, drops: MAP_KEYS },
  { game: 'mafia', key: 'roles', endings: /\.txt$/i, drops: ['lists'] },
  { game: 'mafia', key: 'define', endings: /\.(json|ya?ml)$/i, drops: [] },
];

/** A level's rows go in as a block of text, which shows the room. */
function partValue(part: Part, { output }: Reply): unknown {
  const value = valueIn((JSON.parse(output) as Inspection).experiment, ['setup', part.key]);
  const grid = valueIn(value, ['grid']);
  return Array.isArray(grid) ? `${grid.join('\n')}\n` : value;
}

function readAsPart(part: Part, name: string, files: Files): Promise<Reply> {
  const define = part.key === 'roles' ? writtenAt('setup', 'define') : undefined;
  const text = changed(`game: ${part.game}`, [
    [['setup', 'define'], define],
    [['setup', part.key], `./${name}`],
  ]);
  return readers.call({ command: 'inspect', text, options: [], files });
}

/** Tries each kind that the ending allows, the open game's first. The first one's errors are given. */
async function openPart(name: string, files: Files): Promise<void> {
  const game = known.peek()?.description.name;
  const fitting = parts.filter(({ endings }) => endings.test(name));
  const tried = [...(fitting.length ? fitting : parts)].sort(
    (a, b) => Number(b.game === game) - Number(a.game === game),
  );
  let refusal: Reply | undefined;
  for (const part of tried) {
    const reply = await readAsPart(part, name, files);
    if (reply.status) refusal ??= reply;
    const value = reply.status ? undefined : partValue(part, reply);
    if (value === undefined) continue;
    const changes = part.drops.map((key): Change => [['setup', key], undefined]);
    changes.push([['setup', part.key], value]);
    if (part.game === game) change(...changes);
    else replaceText(changed(`game: ${part.game}\nprecision: 0.5%\n`, changes));
    return;
  }
  if (refusal) accepted(refusal);
  throw new Error(say(`${name} holds nothing to open.`, `${name} no contiene nada que abrir.`));
}

/** Writes in the parts that an experiment names, if they were opened with it. */
async function openExperiment(source: string, files: Files): Promise<void> {
  const changes: Change[] = [];
  for (const part of parts) {
    const name =
      inline(valueIn(valuesOf(source), ['setup', part.key]))
        .split(/[/\\]/)
        .at(-1) ?? '';
    if (Object.hasOwn(files, name))
      changes.push([
        ['setup', part.key],
        partValue(part, accepted(await readAsPart(part, name, files))),
      ]);
  }
  replaceText(changes.length ? changed(source, changes) : source);
}

/** Several files are an experiment and its parts, or a Tiled map and its tilesets. */
export async function openFiles(chosen: File[]): Promise<void> {
  const files: Files = {};
  for (const file of chosen) {
    if (file.size > MOST_BYTES)
      throw new Error(
        say(
          `${file.name} is larger than 1 MB, the lab's limit.`,
          `${file.name} pasa de 1 MB, el límite del laboratorio.`,
        ),
      );
    files[file.name] = files[`./${file.name}`] = new Uint8Array(await file.arrayBuffer());
  }
  const names = chosen.map(({ name }) => name).filter((name) => !/\.ts[xj]$/i.test(name));
  for (const name of names) {
    const source = await read({
      command: 'inspect',
      options: [`file=./${name}`, 'format=text'],
      files,
    });
    if (/(^|[{,])\s*["']?game["']?\s*:/im.test(source)) return openExperiment(source, files);
  }
  const name = names[0] ?? chosen[0]?.name;
  if (name) await openPart(name, files);
}

export function saveFile(ending: string, type: string, content: string): void {
  const { title, game } = known.peek()?.inspection.experiment ?? {};
  const stem = (title ?? '')
    .replace(/[^\p{L}\p{N}]+/gu, '-')
    .replace(/^-|-$/g, '')
    .slice(0, 60);
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = `${stem.toLowerCase() || (game ?? 'experiment')}.${ending}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
