// What a search may change. It is kept in the experiment, under `tune`.
import { Button, Select, Switch, TextField, type View } from '../controls.tsx';
import { change, inline, isRecord, valueIn, writtenAt } from '../model/document.ts';
import { say, spaced } from '../model/look.ts';
import type { Known, Option } from '../model/schema.ts';
import { seatCounts } from './seats.ts';

/** Small enough for a browser to finish while the designer waits. */
const FIRST_BUDGET = '200k';

function seats(): number {
  return Object.values(seatCounts()).reduce((sum, count) => sum + count, 0);
}

/** Every choice; or a number with half and twice as much, as far as its range allows. */
function firstChoices(option: Option, value: unknown): unknown[] {
  if (option.type === 'flag') return [true, false];
  if (option.choices) return option.choices;
  const [now = 0, min = 0, max = 0] = [value, option.min, option.max].map(
    (each) => parseFloat(inline(each)) || 0,
  );
  const numbers = (now ? [now / 2, now * 0.75, now, now * 1.5, now * 2] : [0, 1, 2])
    .map((each) => (option.type === 'whole' ? Math.round(each) : Number(each.toFixed(2))))
    .map((each) => Math.min(max, Math.max(min, each)));
  return [...new Set(numbers)].map((each) => `${each}${option.type === 'percent' ? '%' : ''}`);
}

/** Paths that can be varied, each with the values to start from. */
function variables({ description, inspection }: Known): Map<string, unknown[]> {
  const { experiment } = inspection;
  const rules = description.options
    .filter(({ type }) => type !== 'set')
    .map(
      (option) =>
        [
          `rules.${option.name}`,
          firstChoices(option, valueIn(experiment, ['rules', option.name])),
        ] as const,
    );
  const amounts = (
    path: string,
    value: unknown,
    depth: number,
  ): (readonly [string, unknown[]])[] => {
    const whole: Option = {
      name: path,
      type: 'whole',
      default: value,
      takes: '',
      min: 1,
      max: 1e9,
    };
    if (typeof value === 'number') return [[path, firstChoices(whole, value)]];
    if (!isRecord(value) || !depth) return [];
    return Object.entries(value).flatMap(([key, item]) =>
      amounts(`${path}.${key}`, item, depth - 1),
    );
  };
  return new Map([...amounts('setup', experiment.setup, 2), ...rules]);
}

/** Gives an experiment that has no such search a first one: the nearest fair role list or numbers. */
export function withSearch(key: 'tune' | 'train', known: Known): void {
  const budget = writtenAt(key, 'budget') ?? writtenAt('tune', 'budget') ?? FIRST_BUDGET;
  const isStated = key === 'train' || writtenAt('tune', 'roles') || writtenAt('tune', 'vary');
  if (isStated) return writtenAt(key, 'budget') ? undefined : change([[key, 'budget'], budget]);
  const numbers = [...variables(known)].filter(([path]) => path.startsWith('setup.'));
  change(
    [[key, 'budget'], budget],
    [[key, 'prefer'], 'closest'],
    known.inspection.slots.length
      ? [[key, 'roles'], { players: seats() }]
      : [[key, 'vary'], Object.fromEntries(numbers)],
  );
}

function Varied({ path, values }: { path: string; values: unknown }): View {
  const set = (typed: string): void =>
    change([['tune', 'vary', path], typed ? typed.split(/\s*;\s*|,\s+/) : undefined]);
  const label = spaced(path.replace(/^\w+\./, '').replaceAll('.', ' '));
  const range = isRecord(values)
    ? Object.entries(values)
        .map(([key, end]) => `${key} ${inline(end)}`)
        .join(', ')
    : '';
  return (
    <div class="row">
      <TextField wide label={label} value={inline(values)} blank={range} onChange={set} />
      <Button
        label={say(`Do not vary ${label}`, `No variar ${label}`)}
        icon="close"
        look="bare"
        onClick={() => set('')}
      />
    </div>
  );
}

export function TuneForm(known: Known): View {
  const choices = variables(known);
  const varied = writtenAt('tune', 'vary');
  const setBudget = (typed: string): void =>
    change(
      ...['tune', 'train']
        .filter((key) => key === 'tune' || writtenAt(key))
        .map((key): [string[], unknown] => [[key, 'budget'], typed || undefined]),
    );
  return (
    <details class="tune">
      <summary>{say('What the search may change', 'Qué puede cambiar la búsqueda')}</summary>
      <div class="row">
        {known.inspection.slots.length > 0 && (
          <Switch
            label={say('The role list', 'La lista de roles')}
            checked={!!writtenAt('tune', 'roles')}
            onChange={(checked) =>
              change([['tune', 'roles'], checked ? { players: seats() } : undefined])
            }
          />
        )}
        <Switch
          label={say('As little as possible', 'Lo menos posible')}
          checked={writtenAt('tune', 'prefer') === 'closest'}
          onChange={(checked) => change([['tune', 'prefer'], checked ? 'closest' : undefined])}
        />
      </div>
      {Object.entries(isRecord(varied) ? varied : {}).map(([path, values]) => (
        <Varied key={path} path={path} values={values} />
      ))}
      <div class="fields">
        <Select
          name="vary"
          label={say('Also vary', 'Variar también')}
          blank={say('Choose…', 'Elige…')}
          value=""
          items={[...choices.keys()].map((name) => ({ name, label: name }))}
          onChange={(path) => path && change([['tune', 'vary', path], choices.get(path)])}
        />
        <TextField
          name="budget"
          label={say('Games in all', 'Partidas en total')}
          blank={FIRST_BUDGET}
          value={inline(writtenAt('tune', 'budget'))}
          onChange={setBudget}
        />
      </div>
    </details>
  );
}
