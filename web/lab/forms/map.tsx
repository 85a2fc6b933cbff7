// Machiavelli's set-up: the library's picture of the map, on which a click chooses a province whose
// city, home and units can then be changed.
import { useSignal } from '@preact/signals';
import { Button, labelOf, Section, Select, TextField, type View } from '../controls.tsx';
import {
  type Change,
  change,
  inline,
  isRecord,
  type Path,
  valueIn,
  writtenAt,
} from '../model/document.ts';
import { MAP_KEYS } from '../model/files.ts';
import { say } from '../model/look.ts';
import { valueAt } from '../model/odds.ts';
import { colourOf, type Inspection, type Item, type Known } from '../model/schema.ts';
import { isPlain } from './options.tsx';

interface Unit {
  type: string;
  /** A province, or one of its coasts: SPA/NC. */
  at: string;
}

type Spot = Inspection['spots'][number];

function areUnits(value: unknown): value is Unit[] {
  return (
    Array.isArray(value) && value.every((unit) => isRecord(unit) && typeof unit.at === 'string')
  );
}

function areNames(value: unknown): value is string[] {
  return Array.isArray(value) && value.every((name) => typeof name === 'string');
}

const unitsOf = (power: string): Unit[] => valueAt(['setup', 'units', power], areUnits) ?? [];
const homesOf = (power: string): string[] => valueAt(['setup', 'homes', power], areNames) ?? [];
const provinceOf = (unit: Unit): string => unit.at.split('/')[0] ?? '';
const provincePath = (name: string): Path => ['setup', 'map', 'provinces', name];

function provinceNamed(name: string): Record<string, unknown> {
  const isProvince = (value: unknown): value is Record<string, unknown> =>
    isRecord(value) && 'kind' in value;
  return valueAt(provincePath(name), isProvince) ?? {};
}

function unitTypes(): Item[] {
  return [
    { name: 'army', label: say('Army', 'Ejército') },
    { name: 'fleet', label: say('Fleet', 'Flota') },
    { name: 'garrison', label: say('Garrison', 'Guarnición') },
  ];
}

/** The map's powers, and any other owner of units that the set-up has. */
function ownersOf({ teams, experiment }: Inspection): Item[] {
  const units = valueIn(experiment, ['setup', 'units']);
  const others = Object.keys(isRecord(units) ? units : {}).filter(
    (id) => !teams.some(({ name }) => name === id),
  );
  return [...teams, ...others.map((name) => ({ name }))];
}

function UnitMark({
  type,
  x,
  y,
  size,
}: {
  type: string;
  x: number;
  y: number;
  size: number;
}): View {
  const transform = `translate(${x} ${y}) scale(${size})`;
  if (type === 'army') return <circle transform={transform} r={1} />;
  return (
    <path
      transform={transform}
      d={type === 'fleet' ? 'M0-1.2 1.2 1H-1.2z' : 'M-.9-.9h1.8v1.8h-1.8z'}
    />
  );
}

function Board({
  inspection,
  chosen,
  choose,
}: {
  inspection: Inspection;
  chosen: string;
  choose: (name: string) => void;
}): View {
  const { spots, board } = inspection;
  const viewBox = /viewBox="([^"]*)"/.exec(board ?? '')?.[1] ?? '0 0 1000 1000';
  const size = Number(viewBox.split(' ')[2]) / 95;
  const indexOf = (name: string): number => spots.findIndex((spot) => spot.name === name);
  const tints = inspection.teams.flatMap(({ name }, team) =>
    homesOf(name).map(
      (home) =>
        `#map [data-spot="${indexOf(home)}"] { --team: var(--team${team % 8}); --tint: 38% }`,
    ),
  );
  const cities = spots.filter(({ name }) => provinceNamed(name).city !== undefined);
  const click = ({ target }: MouseEvent): void => {
    const spot =
      spots[Number((target as Element).closest('[data-spot]')?.getAttribute('data-spot') ?? -1)];
    if (spot) choose(spot.name);
  };
  return (
    <div id="map">
      <style>{`${tints.join('')} #map [data-spot="${indexOf(chosen)}"] { stroke: var(--ink); stroke-width: 5; stroke-dasharray: none; --tint: 60% }`}</style>
      {/* The library has escaped every name in it. */}
      <div onClick={click} dangerouslySetInnerHTML={{ __html: board ?? '' }} />
      <svg class="marks" viewBox={viewBox} aria-hidden="true">
        {cities.map(({ name, x, y }) => (
          <text key={name} x={x} y={y - size} font-size={size * 1.7}>
            ★{inline(provinceNamed(name).income)}
          </text>
        ))}
        {ownersOf(inspection).map(({ name }) => (
          <g key={name} class={colourOf(inspection, name)}>
            {unitsOf(name).map((unit, i) => {
              const spot = spots[indexOf(provinceOf(unit))];
              const side = unit.type === 'garrison' ? -1.1 : 1.1;
              return (
                spot && (
                  <UnitMark
                    key={i}
                    type={unit.type}
                    x={spot.x + side * size}
                    y={spot.y + 1.9 * size}
                    size={size}
                  />
                )
              );
            })}
          </g>
        ))}
      </svg>
    </div>
  );
}

/** A map that is only named is first written out, so that the experiment holds all of it. */
function setCity({ experiment }: Inspection, spot: Spot, income: string): void {
  const path = provincePath(spot.name);
  const isWrittenOut = writtenAt(...path, 'kind') !== undefined;
  const changes: Change[] = isWrittenOut
    ? []
    : [[['setup', 'map'], valueIn(experiment, ['setup', 'map'])]];
  const city = provinceNamed(spot.name).city ?? labelOf(spot);
  change(
    ...changes,
    [[...path, 'city'], income ? city : undefined],
    [[...path, 'income'], income || undefined],
  );
}

/** Gives each owner its list without what `isHere`, and `owner` the `added` too. */
function reassign<T>(
  key: string,
  owners: Item[],
  listOf: (power: string) => T[],
  isHere: (item: T) => boolean,
  owner: string,
  added: T,
): void {
  const changes = owners
    .filter(({ name }) => name === owner || listOf(name).some(isHere))
    .map(({ name }): Change => [
      ['setup', key, name],
      [...listOf(name).filter((item) => !isHere(item)), ...(name === owner ? [added] : [])],
    ]);
  change(...changes);
}

function Province({ inspection, spot }: { inspection: Inspection; spot: Spot }): View {
  const province = provinceNamed(spot.name);
  const owners = ownersOf(inspection);
  const none = say('None', 'Nadie');
  const homeOf = inspection.teams.find(({ name }) => homesOf(name).includes(spot.name))?.name ?? '';
  const unitField = (type: Item): View => {
    const isHere = (unit: Unit): boolean =>
      provinceOf(unit) === spot.name && (unit.type === 'garrison') === (type.name === 'garrison');
    const owner = owners.find(({ name }) =>
      unitsOf(name).some((unit) => isHere(unit) && unit.type === type.name),
    );
    const at = (owner && unitsOf(owner.name).find(isHere)?.at) ?? spot.name;
    const fits = {
      army: province.kind !== 'sea',
      fleet: province.kind !== 'land',
      garrison: 'city' in province,
    }[type.name];
    const set = (name: string): void =>
      reassign('units', owners, unitsOf, isHere, name, { type: type.name, at });
    return fits || owner ? (
      <Select
        key={type.name}
        name={type.name}
        label={labelOf(type)}
        blank={none}
        value={owner?.name ?? ''}
        items={owners}
        onChange={set}
      />
    ) : null;
  };
  return (
    <>
      {province.kind !== 'sea' && (
        <>
          <TextField
            name="income"
            label={say('City’s income', 'Renta de la ciudad')}
            blank={say('No city', 'Sin ciudad')}
            value={inline(province.income)}
            onChange={(income) => setCity(inspection, spot, income)}
          />
          <Select
            name="home"
            label={say('Home of', 'Territorio de')}
            blank={none}
            value={homeOf}
            items={inspection.teams}
            onChange={(name) =>
              reassign(
                'homes',
                inspection.teams,
                homesOf,
                (home) => home === spot.name,
                name,
                spot.name,
              )
            }
          />
        </>
      )}
      {unitTypes().map(unitField)}
    </>
  );
}

export function MapForm({ description, inspection }: Known): View {
  const chosen = useSignal('');
  const isClose = useSignal(false);
  const spot = inspection.spots.find(({ name }) => name === chosen.value);
  const { maps = [], scenarios: named = [] } = description.setup;
  const scenarios = Object.keys(
    valueIn(inspection.experiment, ['setup', 'map', 'scenarios']) ?? {},
  );
  const restart = (key: string, name: string): void =>
    change(...MAP_KEYS.map((each): Change => [['setup', each], undefined]), [['setup', key], name]);
  const map = writtenAt('setup', 'map') ?? maps[0]?.name;
  return (
    <>
      <Section title={say('Map', 'Mapa')} aside={say('click a province', 'pulsa una provincia')}>
        <div class={isClose.value ? 'atlas close' : 'atlas'}>
          <div tabindex={0} role="group" aria-label={say('Map', 'Mapa')}>
            <Board
              inspection={inspection}
              chosen={chosen.value}
              choose={(name) => (chosen.value = name)}
            />
          </div>
          <Button
            id="zoom"
            label={say('Look closer', 'Acercar')}
            icon={isClose.value ? 'minus' : 'plus'}
            look="bare"
            pressed={isClose.value}
            onClick={() => (isClose.value = !isClose.value)}
          />
        </div>
        <div class="fields province">
          <Select
            name="province"
            label={say('Province', 'Provincia')}
            blank={say('Choose…', 'Elige…')}
            value={spot?.name ?? ''}
            items={[...inspection.spots].sort((a, b) => labelOf(a).localeCompare(labelOf(b)))}
            onChange={(name) => (chosen.value = name)}
          />
          {spot && <Province key={spot.name} inspection={inspection} spot={spot} />}
        </div>
        <ul class="key">
          {inspection.teams.map((team) => (
            <li key={team.name} class={`power ${colourOf(inspection, team.name)}`}>
              {labelOf(team)}
            </li>
          ))}
          {unitTypes().map((type) => (
            <li key={type.name}>
              <svg class="marks no-team" viewBox="-1.4 -1.4 2.8 2.8" aria-hidden="true">
                <UnitMark type={type.name} x={0} y={0} size={1} />
              </svg>
              {labelOf(type)}
            </li>
          ))}
          <li>★ {say('City and its income', 'Ciudad y su renta')}</li>
        </ul>
        <div class="fields">
          <Select
            name="map"
            label={say('Map', 'Mapa')}
            blank={say('Your own', 'Propio')}
            value={maps.find(({ name }) => name === map)?.name ?? ''}
            items={maps}
            onChange={(name) => name && restart('map', name)}
          />
          <Select
            name="scenario"
            label={say('Scenario', 'Escenario')}
            value={inline(valueAt(['setup', 'scenario'], isPlain))}
            items={scenarios.map((name) => ({
              ...named.find((each) => each.name === name),
              name,
              label: name,
            }))}
            onChange={(name) => restart('scenario', name)}
          />
        </div>
      </Section>
      <Section title={say('Starting ducats', 'Ducados iniciales')}>
        <div class="fields">
          {inspection.teams.map((team) => (
            <TextField
              key={team.name}
              label={labelOf(team)}
              value={inline(valueAt(['setup', 'ducats', team.name], isPlain))}
              onChange={(typed) => change([['setup', 'ducats', team.name], typed || undefined])}
            />
          ))}
        </div>
      </Section>
    </>
  );
}
