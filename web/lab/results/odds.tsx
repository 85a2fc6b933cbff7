// The live report of the set-up being edited, alone or against the pinned one.
import { computed } from '@preact/signals';
import { Button, type View } from '../controls.tsx';
import { replaceText, text } from '../model/editor.ts';
import { saveFile } from '../model/files.ts';
import { say } from '../model/look.ts';
import {
  hasErrors,
  isComparing,
  isSound,
  odds,
  oddsSubject,
  pinned,
  playAgain,
} from '../model/odds.ts';
import { Failure, pageOf, Progress, Report, SaveReport } from './report.tsx';

const isStale = computed(() => odds.subject.value !== oddsSubject.value);

function Pin(): View {
  if (!pinned.value)
    return (
      <Button
        id="pin"
        label={say('Pin as the base', 'Fijar como base')}
        icon="pin"
        look="shrinks"
        disabled={!isSound.value}
        onClick={() => (pinned.value = text.value)}
      />
    );
  return (
    <Button
      id="pin"
      label={say('Unpin', 'Soltar')}
      icon="pin"
      look="shrinks"
      pressed
      onClick={() => (pinned.value = '')}
    />
  );
}

function Remark(): View {
  if (hasErrors.value)
    return (
      <p class="remark error">
        {say(
          'The experiment has a mistake, so no games are being played.',
          'El experimento tiene un error, así que no se juegan partidas.',
        )}
      </p>
    );
  if (!pinned.value) return null;
  if (!isComparing.value)
    return (
      <p class="remark">
        {say(
          'Pinned. Change this game’s set-up, rules or bots to see what the change does.',
          'Fijado. Cambia la partida, las reglas o los bots de este juego para ver qué efecto tiene.',
        )}
      </p>
    );
  return (
    <p class="remark">
      {say(
        '“base” is the pinned set-up, and “edited” is yours, on the same random numbers.',
        '«base» es la partida fijada y «editado» la tuya, con los mismos números al azar.',
      )}{' '}
      <button onClick={() => (pinned.value = text.value)}>
        {say('Pin this one', 'Fijar esta')}
      </button>{' '}
      <button onClick={() => replaceText(pinned.value)}>
        {say('Go back to the base', 'Volver a la base')}
      </button>
    </p>
  );
}

function LiveReport(): View {
  const [html] = odds.answers.value;
  const first = isComparing.value
    ? ['variants', 'effects', 'findings']
    : ['outcomes', 'findings', 'roles'];
  return html && !hasErrors.value ? (
    <Report html={html} first={first} isStale={isStale.value} />
  ) : null;
}

function Toolbar(): View {
  const summary = isStale.value ? undefined : odds.answers.value[1];
  const isStopped = odds.state.value === 'stopped' && !isStale.value;
  return (
    <div class="toolbar">
      {hasErrors.value ? <span class="gap" /> : <Progress task={odds} />}
      {odds.state.value === 'working' && (
        <Button
          id="stop"
          label={say('Stop', 'Parar')}
          icon="stop"
          look="shrinks"
          onClick={() => odds.stop()}
        />
      )}
      {isStopped && (
        <Button
          label={say('Play again', 'Jugar de nuevo')}
          icon="play"
          look="shrinks"
          onClick={playAgain}
        />
      )}
      <Pin />
      <SaveReport task={odds} isStale={isStale.value} />
      <Button
        id="save-json"
        label="JSON"
        disabled={!summary}
        onClick={() => saveFile('json', 'application/json', summary ?? '')}
      />
    </div>
  );
}

export function OddsPanel(): View {
  return (
    <>
      <Toolbar />
      <Remark />
      <Failure task={odds} />
      <LiveReport />
    </>
  );
}

/** The first rows of the leading chart, for a phone, where the report is out of sight. */
export function Glance(): View {
  const [html = ''] = odds.answers.value;
  const chart = pageOf(html).sections.get('outcomes') ?? '';
  const rows = [
    ...chart.matchAll(/<span class="name">(.*?)<\/span>.*?<span class="value">(.*?)<\/span>/g),
  ];
  const figures = rows.slice(0, 2).map(([, name, value]) => `<p><span>${name}</span>${value}</p>`);
  if (hasErrors.value)
    return <div class="glance error">{say('There is a mistake', 'Hay un error')}</div>;
  if (isComparing.value)
    return (
      <div class="glance">
        {say('Comparing with the pinned set-up', 'Comparando con la partida fijada')}
      </div>
    );
  return (
    <div
      class={isStale.value ? 'glance stale' : 'glance'}
      dangerouslySetInnerHTML={{ __html: figures.join('') }}
    />
  );
}
