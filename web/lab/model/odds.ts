// The loop at the heart of the lab: on every edit the library reads the text, its mistakes are
// marked, and if there are none the games start again.
import { batch, computed, effect, signal, untracked } from '@preact/signals';
import type { Question, Reply, Request } from '../../package/protocol.ts';
import { inline, type Path, valueIn, writtenAt } from './document.ts';
import { isTyping, markProblems, type Problem, text } from './editor.ts';
import { read, readers, Task } from './engine.ts';
import { language, say } from './look.ts';
import { savedSignal } from './saved.ts';
import type { Description, Inspection, Known } from './schema.ts';

const TYPING_PAUSE_MS = 90;

/** Of the last text that was a sound experiment. */
export const known = signal<Known | null>(null);
const knownText = signal<string | null>(null);
export const problems = signal<Problem[]>([]);
export const isSound = computed(() => knownText.value === text.value);
export const hasErrors = computed(() =>
  problems.value.some(({ severity }) => severity === 'error'),
);

/** The text of the pinned set-up, or nothing. */
export const pinned = savedSignal<string>('pinned', '');
/** Whether the odds compare the edited set-up with the pinned one. */
export const isComparing = signal(false);
/** Its answers are the report's page and, at the end, the summary. */
export const odds = new Task('often');

/** All that the odds depend on. */
export const oddsSubject = computed(() => [text.value, pinned.value, language.value].join('\0'));

/** The value at a path as the library read it. While the text is unsound or unread, what is written
 * there comes first if it `fits`, so that a form can pass through a mistake. */
export function valueAt<T>(path: Path, fits: (value: unknown) => value is T): T | undefined {
  const values = [
    isSound.value ? undefined : writtenAt(...path),
    valueIn(known.value?.inspection.experiment, path),
  ];
  return values.find(fits);
}

/** Explaining plays games again, so it is left out unless the options ask for it. */
export function reportPage(...options: string[]): Question {
  const asked = options.length ? options : ['explain=0'];
  return { command: 'report', options: ['format=html', `lang=${language.peek()}`, ...asked] };
}

function problemsOf({ errors, warnings }: Reply): Problem[] {
  const each = (lines: string, severity: Problem['severity']): Problem[] =>
    lines
      .split('\n')
      .filter(Boolean)
      .map((whole) => {
        const [, line = 0, column = 0, message = whole] =
          /^experiment(?::(\d+))?(?::(\d+))?: (?:warning: )?(.*)/.exec(whole) ?? [];
        return { severity, message, line: Number(line), column: Number(column) };
      });
  return [...each(errors, 'error'), ...each(warnings, 'warning')];
}

const descriptions = new Map<string, Description>();

async function knownFrom(output: string): Promise<Known> {
  const inspection = JSON.parse(output) as Inspection;
  const options = ['json', `lang=${language.peek()}`];
  const { game } = inspection.experiment;
  const key = `${game} ${options.join()}`;
  const description =
    descriptions.get(key) ??
    (JSON.parse(await read({ command: 'describe', text: game, options })) as Description);
  descriptions.set(key, description);
  return { description, inspection };
}

function inspecting(source: string, ...options: string[]): Request {
  return { command: 'inspect', text: source, options: [`lang=${language.peek()}`, ...options] };
}

/** An unsound experiment still gets the forms of its game. */
async function formsForUnsoundText(): Promise<Known | null> {
  const game = inline(writtenAt('game')) || (known.peek()?.description.name ?? 'mafia');
  if (game === known.peek()?.description.name) return null;
  return read(inspecting(JSON.stringify({ game }))).then(knownFrom, () => null);
}

/** An experiment of two variants, the pinned and the edited; or null if there is nothing to compare. */
async function comparison(source: string, own: Inspection): Promise<string | null> {
  const base = pinned.peek();
  if (!base || base === source) return null;
  const request = inspecting(source, 'base=pinned', `name=${say('edited', 'editado')}`);
  const reply = await readers.call({ ...request, files: { pinned: base } });
  if (reply.status) return null;
  const { experiment } = JSON.parse(reply.output) as Inspection;
  const differs = (key: string): boolean =>
    JSON.stringify(experiment[key]) !== JSON.stringify(own.experiment[key]);
  return ['setup', 'rules', 'bots'].some(differs) ? JSON.stringify(experiment) : null;
}

async function readAndPlay(signal: AbortSignal): Promise<void> {
  const source = text.peek();
  const subject = oddsSubject.peek();
  const reply = await readers.call(inspecting(source), { signal });
  const found = await (reply.status ? formsForUnsoundText() : knownFrom(reply.output));
  const pair = found && !reply.status ? await comparison(source, found.inspection) : null;
  if (signal.aborted) return;
  if (!reply.status) {
    const atEnd: Question[] = [reportPage(), { command: 'report', options: ['json'] }];
    const atFirst: Question[] = [
      { command: 'inspect', options: ['format=html', `lang=${language.peek()}`] },
    ];
    const request = {
      text: pair ?? source,
      options: ['json'],
      atFirst,
      meanwhile: [reportPage()],
      atEnd,
    };
    void odds.start({ command: 'run', ...request }, subject);
  }
  batch(() => {
    known.value = found ?? known.value;
    knownText.value = reply.status ? null : source;
    isComparing.value = pair !== null;
    problems.value = problemsOf(reply);
  });
  markProblems(problems.peek());
}

const restarts = signal(0);

export function playAgain(): void {
  restarts.value++;
}

export function followEdits(): void {
  effect(() => {
    void [oddsSubject.value, restarts.value];
    const control = new AbortController();
    const start = (): void =>
      void readAndPlay(control.signal).catch((error) => control.signal.aborted || odds.fail(error));
    const timer = setTimeout(start, isTyping ? TYPING_PAUSE_MS : 0);
    untracked(() => odds.stop());
    return () => {
      clearTimeout(timer);
      control.abort();
    };
  });
}
