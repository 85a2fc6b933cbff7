// Mafia's set-up: the list as cards, to add to, paste over or start from a named one.
import { useSignal } from '@preact/signals';
import { Button, labelOf, Section, Select, type View } from '../controls.tsx';
import { type Change, change, folded, inline, isRecord, valueIn } from '../model/document.ts';
import { writtenAt } from '../model/document.ts';
import { say, spaced } from '../model/look.ts';
import { valueAt } from '../model/odds.ts';
import { colourOf, type Known, type Slot } from '../model/schema.ts';
import { OwnRoles } from './own_roles.tsx';
import { countChange, seatCounts } from './seats.ts';

/** A list that is being typed may ask for any number of seats. */
const MOST_PAWNS = 40;

interface Card extends Slot {
  /** The theme's class for its side's colour. */
  colour: string;
  side: string;
}

function cardOf(name: string, { description, inspection }: Known): Card {
  const slot = inspection.slots.find((each) => each.name === name);
  const { roles = [], slots = [] } = description.setup;
  const entry = [...roles, ...slots].find((each) => each.name === name);
  const own = valueAt(['setup', 'define', name], isRecord);
  const definition = description.definitions?.[inline(own?.like) || name];
  const side = inline(own?.side ?? definition?.side ?? slot?.share);
  const colour = colourOf(inspection, side === 'alone' ? name : side);
  return { most: Infinity, share: null, ...entry, ...slot, name, colour, side };
}

/** In the order in which the game lists its sides. */
function bySide(cards: Card[], { inspection }: Known): Card[] {
  const shares = inspection.slots.map(({ share }) => share);
  return cards.sort((a, b) => shares.indexOf(a.share) - shares.indexOf(b.share));
}

function Seat({ card, seats }: { card: Card; seats: number }): View {
  const label = labelOf(card);
  return (
    <li class={`card ${card.colour}`} title={card.help} data-role={card.name}>
      <span class="name">{label}</span>
      <span class="stepper">
        <Button
          label={say(`One ${label} fewer`, `Quitar un ${label}`)}
          icon="minus"
          look="bare"
          onClick={() => change(countChange(card.name, -1))}
        />
        <b>{seats}</b>
        <Button
          label={say(`One more ${label}`, `Añadir un ${label}`)}
          icon="plus"
          look="bare"
          disabled={seats >= card.most}
          onClick={() => change(countChange(card.name, 1))}
        />
      </span>
    </li>
  );
}

function Deck(known: Known): View {
  const search = useSignal('');
  const counts = seatCounts();
  const cards = known.inspection.slots
    .map(({ name }) => cardOf(name, known))
    .filter((card) =>
      folded(`${card.name} ${labelOf(card)} ${card.side}`).includes(folded(search.value)),
    );
  const shares = [...new Set(cards.map(({ share }) => share))];
  const heading = (share: string | null): string =>
    known.inspection.teams.find(({ name }) => name === share)?.label ??
    (share === 'neutral'
      ? say('Neutral', 'Neutrales')
      : share
        ? spaced(share)
        : say('Mixed', 'Mixtos'));
  return (
    <Section title={say('Add a role or a slot', 'Añadir un rol o una plaza')}>
      <input
        type="search"
        class="wide"
        aria-label={say('Find a role', 'Buscar un rol')}
        placeholder={say('Find a role', 'Buscar un rol')}
        onInput={({ currentTarget }) => (search.value = currentTarget.value)}
      />
      {shares.map((share) => (
        <div key={share} role="group" aria-label={heading(share)} class="deck">
          <h3>{heading(share)}</h3>
          {cards
            .filter((card) => card.share === share)
            .map((card) => (
              <button
                key={card.name}
                class={`chip ${card.colour}`}
                title={card.help}
                data-role={card.name}
                disabled={(counts[card.name] ?? 0) >= card.most}
                onClick={() => change(countChange(card.name, 1))}
              >
                {labelOf(card)}
              </button>
            ))}
        </div>
      ))}
    </Section>
  );
}

function listChanges(roles: string): Change[] {
  return [
    [['setup', 'lists'], undefined],
    [['setup', 'roles'], roles],
  ];
}

function Paste(): View {
  const pasted = useSignal('');
  const lines = pasted.value
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
  return (
    <details class="paste">
      <summary>{say('Paste a list', 'Pegar una lista')}</summary>
      <textarea
        rows={5}
        aria-label={say('A list of roles', 'Una lista de roles')}
        placeholder={'Jailor\n2x Town Investigative\n3 Random Town\nGodfather'}
        onInput={({ currentTarget }) => (pasted.value = currentTarget.value)}
      />
      <Button
        label={say('Use this list', 'Usar esta lista')}
        disabled={!lines.length}
        onClick={() => change(...listChanges(lines.join('\n') + (lines.length > 1 ? '\n' : '')))}
      />
    </details>
  );
}

export function RoleListForm(known: Known): View {
  const { lists = [], pools = [] } = known.description.setup;
  const counts = seatCounts();
  const cards = bySide(
    Object.keys(counts).map((name) => cardOf(name, known)),
    known,
  );
  const colours = cards.flatMap(({ name, colour }) =>
    Array<string>(Math.min(counts[name] ?? 0, MOST_PAWNS)).fill(colour),
  );
  const seats = Object.values(counts).reduce((sum, count) => sum + count, 0);
  const named = lists.find(({ name }) => name === writtenAt('setup', 'roles'))?.name ?? '';
  const isSecretDraw = valueIn(known.inspection.experiment, ['setup', 'lists']) !== undefined;
  return (
    <>
      <Section
        title={say('Role list', 'Lista de roles')}
        aside={seats ? say(`${seats} players`, `${seats} jugadores`) : ''}
      >
        <div class="fields">
          <Select
            name="list"
            label={say('List', 'Lista')}
            blank={say('Your own', 'Propia')}
            value={named}
            items={lists}
            onChange={(name) => name && change(...listChanges(name))}
          />
          <Select
            label={say('Slots draw from', 'Las plazas salen de')}
            value={inline(
              writtenAt('setup', 'pool') ?? valueIn(known.inspection.experiment, ['setup', 'pool']),
            )}
            items={pools}
            onChange={(name) => change([['setup', 'pool'], name])}
          />
        </div>
        {isSecretDraw && (
          <p class="hint">
            {say(
              'One of several lists is drawn in secret. Edit them in the YAML.',
              'Se sortea en secreto una de varias listas. Edítalas en el YAML.',
            )}
          </p>
        )}
        <div class="pawns" aria-hidden="true">
          {colours.slice(0, MOST_PAWNS).map((colour, i) => (
            <i key={i} class={colour} />
          ))}
        </div>
        <ul class="cards">
          {cards.map((card) => (
            <Seat key={card.name} card={card} seats={counts[card.name] ?? 0} />
          ))}
        </ul>
        <Paste />
      </Section>
      <OwnRoles {...known} />
      {!isSecretDraw && <Deck {...known} />}
    </>
  );
}
