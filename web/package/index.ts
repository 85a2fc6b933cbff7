// The npm package: each function does what the command of its name does, off the main thread.
import { accepted, Crew, InputError } from './crew.ts';
import type { News, Request } from './protocol.ts';
import type * as T from './types.ts';

export { InputError };
export type * from './types.ts';

const MOST_THREADS = 1024;

/** Quick calls have workers of their own, so that they never wait behind a long run. */
const players = new Crew();
const readers = new Crew();

function textOf(document: T.Document): string {
  if (typeof document === 'string') return document;
  if (typeof document !== 'object' || document === null)
    throw new InputError(`expected an object or YAML text, not ${String(document)}`);
  return jsonOf(document);
}

/** JSON would write NaN as null, which an experiment reads as "use the default". */
function jsonOf(value: unknown): string {
  return JSON.stringify(value, (key, item: unknown) => {
    if (typeof item === 'number' && !Number.isFinite(item))
      throw new InputError(`${key || 'a value'} is ${item}`);
    return typeof item === 'bigint' ? String(item) : item;
  });
}

/** Whatever is not the package's own goes to the library, which refuses what it does not know. */
function flagsOf(options: object): string[] {
  const own = ['files', 'signal', 'threads', 'onProgress', 'onWarning'];
  return Object.entries(options).flatMap(([name, value]: [string, unknown]) => {
    if (value === undefined || value === null || own.includes(name)) return [];
    if (name !== 'set') return [`${name}=${value as string}`];
    return Object.entries(value).map(([path, item]) => `set=${path}=${jsonOf(item)}`);
  });
}

async function send(crew: Crew, request: Request, options: T.PlayOptions): Promise<string> {
  const { signal, threads, onProgress, onWarning } = options;
  if (threads != null && !(Number.isInteger(threads) && threads >= 1 && threads <= MOST_THREADS))
    throw new InputError(`threads must be from 1 to ${MOST_THREADS}, not ${threads}`);
  const onNews = ({ done, wanted, answers }: News): void =>
    onProgress?.({
      done,
      wanted,
      summary: answers?.map((text) => JSON.parse(text) as T.Summary)[0],
    });
  const files = { ...options.files, ...request.files };
  const flags = [...request.options, ...flagsOf(options)];
  const reply = await crew.call({ ...request, files, options: flags }, { signal, threads, onNews });
  for (const line of reply.warnings.split('\n')) if (line) onWarning?.(line);
  return accepted(reply).output;
}

async function summarise<Result = T.Summary>(
  command: 'run' | 'tune' | 'train' | 'odds',
  document: T.Document,
  options: T.PlayOptions,
): Promise<Result> {
  const request: Request = { command, text: textOf(document), options: ['json'] };
  if (command === 'run' && options.onProgress)
    request.meanwhile = [{ command: 'report', options: ['json'] }];
  return JSON.parse(await send(players, request, options)) as Result;
}

/** Plays an experiment. */
export function run(experiment: T.Document, options: T.RunOptions = {}): Promise<T.Summary> {
  return summarise('run', experiment, options);
}

/** Searches for set-ups that meet the experiment's targets. The finalists are the variants. */
export function tune(experiment: T.Document, options: T.PlayOptions = {}): Promise<T.Summary> {
  return summarise('tune', experiment, options);
}

/** Searches the bots' parameters for each side's best reply. */
export function train(experiment: T.Document, options: T.PlayOptions = {}): Promise<T.Summary> {
  return summarise('train', experiment, options);
}

/** Plays on many times from a case's position, or from the steps of an experiment's game. */
export function odds(source: T.Document, options: T.OddsOptions = {}): Promise<T.OddsSummary> {
  return summarise('odds', source, options);
}

/** The state after a case's steps. Text that holds several cases gives a list. */
export async function resolve(cases: T.Document, options: T.Options = {}): Promise<T.Json> {
  const request: Request = { command: 'resolve', text: textOf(cases), options: ['json'] };
  const lines = (await send(readers, request, options)).trimEnd().split('\n');
  const results = lines.filter(Boolean).map((line) => JSON.parse(line) as T.Json);
  return results.length === 1 && !Array.isArray(cases) ? (results[0] ?? null) : results;
}

/** One game of an experiment, step by step: as data, or with `format` as text or a page. */
export function replay(experiment: T.Document, options: T.ReplayOptions): Promise<T.Replay>;
export function replay(
  experiment: T.Document,
  options: T.ReplayOptions & { format: 'text' | 'html' },
): Promise<string>;
export async function replay(
  experiment: T.Document,
  options: T.ReplayOptions & { format?: string },
): Promise<T.Replay | string> {
  const files = { experiment: textOf(experiment) };
  const request: Request = {
    command: 'replay',
    files,
    options: ['file=experiment', 'format=json'],
  };
  const output = await send(readers, request, options ?? {});
  return (options.format ?? 'json') === 'json' ? (JSON.parse(output) as T.Replay) : output;
}

/** A game's roles, options, bots and metrics; or with no name, the list of games. */
export async function describe(
  game?: string,
  options: { lang?: 'en' | 'es' } = {},
): Promise<T.Json> {
  const request: Request = { command: 'describe', text: game, options: ['json'] };
  return JSON.parse(await send(readers, request, options as T.Options)) as T.Json;
}
