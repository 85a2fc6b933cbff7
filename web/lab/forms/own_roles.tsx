// Inventing a role. The choices are the library's own words, so a new effect appears by itself. Keys
// that have no field here stay as they are in the YAML.
import { useSignal } from '@preact/signals';
import { Button, Section, Select, Switch, TextField, type View } from '../controls.tsx';
import {
  change,
  folded,
  inline,
  isRecord,
  isYes,
  type Path,
  valueIn,
  writtenAt,
} from '../model/document.ts';
import { say, spaced } from '../model/look.ts';
import { isSound } from '../model/odds.ts';
import type { Description, Item, Known } from '../model/schema.ts';
import { countChange } from './seats.ts';

type Definition = Record<string, unknown>;

function entriesOf(value: unknown): [string, Definition][] {
  return Object.entries(isRecord(value) ? value : {}).flatMap(([key, item]) =>
    isRecord(item) ? [[key, item] as [string, Definition]] : [],
  );
}

function wordsOf(value: unknown): string[] {
  return [value].flat().filter((word) => typeof word === 'string');
}

/** The sides of the built-in roles. Any other name, typed in the YAML, makes a new team. */
function sidesOf({ description, inspection }: Known): Item[] {
  const own: Item[] = [
    { name: 'alone', label: say('A side of its own', 'Un bando propio') },
    { name: 'none', label: say('None: its own goal', 'Ninguno: meta propia') },
  ];
  const sides = entriesOf(description.definitions).flatMap(([, role]) => wordsOf(role.side));
  const teams = [...new Set(sides)].filter((side) => !own.some(({ name }) => name === side));
  return [
    ...teams.map((name) => inspection.teams.find((team) => team.name === name) ?? { name }),
    ...own,
  ];
}

function alignmentsOf({ definitions, setup }: Description): Item[] {
  const used = entriesOf(definitions).map(([, role]) => role.alignment);
  return (setup.slots ?? []).filter(({ name }) => used.includes(name));
}

interface Place {
  description: Description;
  path: Path;
}

/** A key that is a list of choices, or a text field if there are none. */
function Key(props: Place & { name: string; label: string; items?: Item[] }): View {
  const path = [...props.path, props.name];
  const value = writtenAt(...path);
  const shared = {
    name: props.name,
    label: props.label,
    value: inline(value),
    blank: isRecord(value) ? say('see the YAML', 'ver el YAML') : say('Default', 'Por defecto'),
    onChange: (typed: string) => change([path, typed || undefined]),
  };
  const items = props.items ?? props.description.definition_words?.[props.name];
  return items ? <Select {...shared} items={items} /> : <TextField {...shared} />;
}

function Flag(props: { path: Path; label: string; usual: boolean }): View {
  const value = writtenAt(...props.path);
  return (
    <Switch
      label={props.label}
      checked={value === undefined ? props.usual : isYes(value)}
      onChange={(checked) => change([props.path, checked === props.usual ? undefined : checked])}
    />
  );
}

function Ability(place: Place): View {
  const { description, path } = place;
  const effects = wordsOf(writtenAt(...path, 'does'));
  const setEffect = (index: number, effect: string): void => {
    const all = Object.assign([...effects], { [index]: effect }).filter(Boolean);
    if (all.length) change([[...path, 'does'], all.length > 1 ? all : all[0]]);
  };
  return (
    <fieldset class="ability">
      <legend>{spaced(path.at(-1) ?? '')}</legend>
      <div class="fields">
        {[...effects, ''].map((effect, i) => (
          <Select
            key={i}
            name="does"
            label={i ? say('And also', 'Y además') : say('Does', 'Hace')}
            blank={i ? '—' : undefined}
            value={effect}
            items={description.definition_words?.does ?? []}
            onChange={(chosen) => setEffect(i, chosen)}
          />
        ))}
        <Key {...place} name="target" label={say('On whom', 'A quién')} />
        <Key {...place} name="when" label={say('When', 'Cuándo')} />
        <Key {...place} name="nights" label={say('Nights', 'Noches')} />
        <Key {...place} name="hits" label={say('Hits', 'Alcanza a')} />
        <Key {...place} name="uses" label={say('Uses', 'Usos')} />
        <Key {...place} name="level" label={say('Strength', 'Fuerza')} />
        <Key {...place} name="chance" label={say('Chance', 'Probabilidad')} />
      </div>
      <div class="row">
        <Flag
          path={[...path, 'repeat']}
          label={say('Same target twice', 'Repite objetivo')}
          usual
        />
        <Flag path={[...path, 'visits']} label={say('Visits', 'Visita')} usual />
        <Flag path={[...path, 'pierces']} label={say('Unstoppable', 'Imparable')} usual={false} />
        <span class="gap" />
        <Button
          label={say('Remove the ability', 'Quitar la habilidad')}
          icon="close"
          look="bare"
          onClick={() => change([path, undefined])}
        />
      </div>
    </fieldset>
  );
}

function unusedName(stem: string, isUsed: (name: string) => boolean): string {
  let name = stem;
  for (let number = 2; isUsed(name); number++) name = `${stem}_${number}`;
  return name;
}

function Role({ known, name }: { known: Known; name: string }): View {
  const { description, inspection } = known;
  const line = inspection.rules.find((rule) => folded(rule.name) === folded(`M-${name}`))?.help;
  const place = { description, path: ['setup', 'define', name] };
  const abilities = [...place.path, 'abilities'];
  const role = writtenAt(...place.path);
  const isBuiltIn = Object.hasOwn(description.definitions ?? {}, name);
  const addAbility = (): void => {
    const id = unusedName(
      say('ability', 'habilidad'),
      (each) => writtenAt(...abilities, each) !== undefined,
    );
    change([[...abilities, id], { does: 'check' }]);
  };
  const remove = (): void =>
    change([place.path, undefined], ...(isBuiltIn ? [] : [countChange(name, -Infinity)]));
  return (
    <details class="role" open>
      <summary>{inline(valueIn(role, ['name'])) || spaced(name)}</summary>
      {line && isSound.value && <p class="hint">{line}</p>}
      <div class="fields">
        <Select
          label={say('Starts as', 'Parte de')}
          blank="—"
          value={inline(valueIn(role, ['like']))}
          items={description.setup.roles ?? []}
          onChange={(like) => change([[...place.path, 'like'], like || undefined])}
        />
        <Key {...place} name="side" label={say('Side', 'Bando')} items={sidesOf(known)} />
        <Key
          {...place}
          name="alignment"
          label={say('Drawn by the slot', 'Sale en la plaza')}
          items={alignmentsOf(description)}
        />
        {valueIn(role, ['side']) === 'none' && (
          <Key {...place} name="wins" label={say('Wins if', 'Gana si')} />
        )}
        <Key {...place} name="seems" label={say('Seems', 'Parece')} />
        <Key {...place} name="defence" label={say('Defence', 'Defensa')} />
        <Key {...place} name="lives" label={say('Lives', 'Vidas')} />
        <Key {...place} name="vote" label={say('Weight of its vote', 'Peso de su voto')} />
      </div>
      {entriesOf(writtenAt(...abilities)).map(([id]) => (
        <Ability key={id} description={description} path={[...abilities, id]} />
      ))}
      <div class="row">
        <Button
          label={say('Add an ability', 'Añadir una habilidad')}
          icon="plus"
          onClick={addAbility}
        />
        <Button label={say('Delete the role', 'Borrar el rol')} onClick={remove} />
      </div>
    </details>
  );
}

export function OwnRoles(known: Known): View {
  const { description, inspection } = known;
  const typed = useSignal('');
  const like = useSignal('');
  if (!description.definitions) return null;
  const invent = (event: Event): void => {
    event.preventDefault();
    const name = typed.value.trim();
    const stem = name
      .normalize('NFKD')
      .toLowerCase()
      .replace(/\p{M}/gu, '')
      .match(/[a-z][a-z0-9]*/g);
    const id = unusedName(
      stem?.join('_').slice(0, 24) ?? 'role',
      (each) =>
        inspection.slots.some((slot) => slot.name === each) || !!writtenAt('setup', 'define', each),
    );
    const start = like.value
      ? { like: like.value }
      : { side: 'town', abilities: { [say('ability', 'habilidad')]: { does: 'check' } } };
    change([['setup', 'define', id], name ? { name, ...start } : start], countChange(id, 1));
    typed.value = '';
  };
  return (
    <Section title={say('Your own roles', 'Tus propios roles')}>
      {entriesOf(writtenAt('setup', 'define')).map(([name]) => (
        <Role key={name} known={known} name={name} />
      ))}
      <form id="invent" class="fields" onSubmit={invent}>
        <label class="field">
          <span>{say('Name', 'Nombre')}</span>
          <input
            value={typed}
            autocomplete="off"
            onInput={({ currentTarget }) => (typed.value = currentTarget.value)}
          />
        </label>
        <Select
          label={say('Starts as', 'Parte de')}
          blank={say('A blank role', 'Un rol en blanco')}
          value={like.value}
          items={description.setup.roles ?? []}
          onChange={(name) => (like.value = name)}
        />
        <button>{say('Invent a role', 'Inventar un rol')}</button>
      </form>
    </Section>
  );
}
