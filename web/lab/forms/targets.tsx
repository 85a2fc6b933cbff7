// What fair means, and how long to play.
import { Button, labelOf, Section, Select, TextField, type View } from '../controls.tsx';
import { change, inline, isRecord, valueIn, writtenAt } from '../model/document.ts';
import { say } from '../model/look.ts';
import type { Item, Known } from '../model/schema.ts';

interface Measure extends Item {
  isRate: boolean;
}

function measuresOf({ description, inspection }: Known): Measure[] {
  const each = (items: Item[], prefix: string, kind: string): Item[] =>
    items.map((item) => ({ ...item, name: prefix + item.name, label: labelOf(item) + kind }));
  const rates = [
    ...each(inspection.outcomes, '', ''),
    { name: 'spread', label: say('Gap between best and worst', 'Distancia entre mejor y peor') },
    ...each(inspection.roles, 'roles.', say(' (win rate)', ' (victorias)')),
  ];
  return [
    ...rates.map((item) => ({ ...item, isRate: true })),
    ...description.metrics.map((metric) => ({
      ...metric,
      name: `metrics.${metric.name}`,
      isRate: metric.is_rate,
    })),
  ];
}

function Target({ name, band, label }: { name: string; band: unknown; label: string }): View {
  const ends: unknown[] = Array.isArray(band)
    ? band
    : [valueIn(band, ['min']), valueIn(band, ['max'])];
  const [min = '', max = ''] = ends.map(inline);
  const set = (low: string, high: string): void =>
    change([
      ['targets', name],
      low && high ? [low, high] : low ? { min: low } : high ? { max: high } : undefined,
    ]);
  return (
    <div class="option" role="group" aria-label={label}>
      <div>
        <b>{label}</b>
      </div>
      <TextField
        label={say('From', 'Desde')}
        value={min}
        blank="—"
        onChange={(low) => set(low, max)}
      />
      <TextField
        label={say('To', 'Hasta')}
        value={max}
        blank="—"
        onChange={(high) => set(min, high)}
      />
      <Button
        label={say(`Remove ${label}`, `Quitar ${label}`)}
        icon="close"
        look="bare"
        onClick={() => set('', '')}
      />
    </div>
  );
}

export function TargetsForm(known: Known): View {
  const measures = measuresOf(known);
  const targets = writtenAt('targets');
  const bands = Object.entries(isRecord(targets) ? targets : {});
  const add = (name: string): void =>
    change([
      ['targets', name],
      measures.find((each) => each.name === name)?.isRate ? ['45%', '55%'] : { min: 1 },
    ]);
  const key = (name: string, label: string, blank: string): View => (
    <TextField
      name={name}
      wide={name === 'title'}
      label={label}
      blank={blank}
      value={inline(writtenAt(name))}
      onChange={(typed) => change([[name], typed || undefined])}
    />
  );
  const { games, seed } = known.inspection.experiment;
  return (
    <>
      <Section title={say('What fair means', 'Qué es justo')}>
        <div class="options">
          {bands.map(([name, band]) => (
            <Target
              key={name}
              name={name}
              band={band}
              label={labelOf(measures.find((each) => each.name === name) ?? { name })}
            />
          ))}
        </div>
        <Select
          name="add-target"
          label={say('Add a target', 'Añadir un objetivo')}
          blank={say('Choose a figure…', 'Elige una cifra…')}
          value=""
          items={measures.filter(({ name }) => writtenAt('targets', name) === undefined)}
          onChange={(name) => name && add(name)}
        />
      </Section>
      <Section title={say('The run', 'La simulación')}>
        {key('title', say('Title', 'Título'), '')}
        <div class="fields">
          {key('precision', say('Stop at a margin of', 'Parar con un margen de'), '—')}
          {key('games', say('Most games', 'Partidas como máximo'), String(games))}
          {key('seed', say('Seed', 'Semilla'), String(seed))}
        </div>
      </Section>
    </>
  );
}
