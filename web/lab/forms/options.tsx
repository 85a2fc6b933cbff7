// The rules and the bots, drawn from the game's own tables of options.
import { useSignal } from '@preact/signals';
import { Button, labelOf, Section, Select, Switch, TextField, type View } from '../controls.tsx';
import { type Change, change, folded, inline, isRecord, isYes } from '../model/document.ts';
import { type Path, valueIn, writtenAt } from '../model/document.ts';
import { say, spaced } from '../model/look.ts';
import { valueAt } from '../model/odds.ts';
import type { Known, Option } from '../model/schema.ts';

export function isPlain(value: unknown): value is string | number | boolean | unknown[] {
  return value !== undefined && value !== null && !isRecord(value);
}

interface RowProps {
  option: Option;
  path: Path;
  set: (path: Path, value: unknown) => void;
}

function Control({ option, path, set }: RowProps): View {
  const value = valueAt(path, isPlain) ?? option.default;
  const shared = { name: option.name, label: spaced(option.name), unlabelled: true };
  if (option.type === 'flag')
    return <Switch {...shared} checked={isYes(value)} onChange={(checked) => set(path, checked)} />;
  if (option.type === 'choice') {
    const items = (option.choices ?? []).map((name) => ({ name }));
    return (
      <Select
        {...shared}
        value={inline(value)}
        items={items}
        onChange={(name) => set(path, name)}
      />
    );
  }
  const take = (typed: string): void =>
    set(path, option.type === 'set' ? typed.split(/[\s,]+/).filter(Boolean) : typed || undefined);
  return (
    <TextField {...shared} wide={option.type === 'set'} value={inline(value)} onChange={take} />
  );
}

function OptionRow(props: RowProps): View {
  const { option, path, set } = props;
  const isWritten = writtenAt(...path) !== undefined;
  const name = spaced(option.name);
  return (
    <li class={isWritten ? 'option written' : 'option'}>
      <div>
        {option.help}
        <small>
          <code>{option.name}</code>
          {option.type !== 'flag' && option.type !== 'choice' && ` · ${option.takes}`}
        </small>
      </div>
      {isWritten && (
        <Button
          label={say(`Reset ${name}`, `Restablecer ${name}`)}
          icon="undo"
          look="bare"
          onClick={() => set(path, undefined)}
        />
      )}
      <Control {...props} />
    </li>
  );
}

function OptionList({
  options,
  path,
  set,
}: Omit<RowProps, 'option'> & { options: Option[] }): View {
  const search = useSignal('');
  const label = say('Find an option', 'Buscar una opción');
  return (
    <>
      <input
        type="search"
        class="wide"
        aria-label={label}
        placeholder={label}
        onInput={({ currentTarget }) => (search.value = currentTarget.value)}
      />
      <ul class="options">
        {options
          .filter(({ name, help }) => folded(`${name} ${help}`).includes(folded(search.value)))
          .map((option) => (
            <OptionRow key={option.name} option={option} path={[...path, option.name]} set={set} />
          ))}
      </ul>
    </>
  );
}

export function RulesForm({ description }: Known): View {
  const { presets } = description;
  const usual = presets.find((each) => each.is_default)?.name ?? '';
  const preset = inline(writtenAt('rules', 'preset')) || usual;
  return (
    <Section title={say('Rules', 'Reglas')}>
      <Select
        name="preset"
        label={say('Preset', 'Conjunto')}
        value={preset}
        items={presets}
        onChange={(name) => change([['rules', 'preset'], name === usual ? undefined : name])}
      />
      <p class="hint">{presets.find(({ name }) => name === preset)?.help}</p>
      <OptionList
        options={description.options}
        path={['rules']}
        set={(path, value) => change([path, value])}
      />
    </Section>
  );
}

/** `bots: expert` and `town: expert` are short for maps, and a map is needed to add to them. */
function writtenBots(): Record<string, Record<string, unknown>> {
  const bots = writtenAt('bots');
  const groups = isRecord(bots) ? bots : bots ? { default: bots } : {};
  return Object.fromEntries(
    Object.entries(groups).map(([name, bot]) => [name, isRecord(bot) ? bot : { level: bot }]),
  );
}

function setBot(path: Path, value: unknown): void {
  const [, group = ''] = path;
  const changes: Change[] = [];
  if (!isRecord(writtenAt('bots'))) changes.push([['bots', 'default'], writtenBots().default]);
  else if (!isRecord(writtenAt('bots', group)))
    changes.push([['bots', group], valueIn(writtenBots(), [group])]);
  change(...changes, [path, value]);
}

export function BotsForm({ description, inspection }: Known): View {
  const tuned = useSignal('default');
  const everyone = { name: 'default', label: say('Everyone', 'Todos') };
  const levelOf = (group: string): string => inline(valueIn(writtenBots(), [group, 'level']));
  const usual =
    levelOf('default') || (description.bots.find((each) => each.is_default)?.name ?? '');
  const groups = [
    everyone,
    ...inspection.groups.filter((each) => each.is_side || levelOf(each.name)),
  ];
  return (
    <>
      <Section title={say('Who plays', 'Quién juega')}>
        <div class="fields">
          {groups.map((group) => (
            <Select
              key={group.name}
              name={`level-${group.name}`}
              label={labelOf(group)}
              blank={group === everyone ? undefined : say('As everyone', 'Como todos')}
              value={group === everyone ? usual : levelOf(group.name)}
              items={description.bots}
              onChange={(level) => setBot(['bots', group.name, 'level'], level || undefined)}
            />
          ))}
        </div>
        <p class="hint">{description.bots.find(({ name }) => name === usual)?.help}</p>
      </Section>
      <Section title={say('Their habits', 'Sus costumbres')}>
        <Select
          label={say('Of', 'De')}
          value={tuned.value}
          items={groups}
          onChange={(name) => (tuned.value = name)}
        />
        <OptionList
          options={description.bot_parameters.map((option) => ({
            ...option,
            default: valueAt(['bots', 'default', option.name], isPlain) ?? option.default,
          }))}
          path={['bots', tuned.value]}
          set={setBot}
        />
      </Section>
    </>
  );
}
