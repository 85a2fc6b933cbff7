// Any game of the experiment, on the library's own replay page, and a way to find one worth watching.
import { signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { Button, labelOf, Select, Switch, TextField, type View } from '../controls.tsx';
import { text } from '../model/editor.ts';
import { Task } from '../model/engine.ts';
import { saveFile } from '../model/files.ts';
import { count, language, say, themed } from '../model/look.ts';
import { isSound, known } from '../model/odds.ts';
import { Failure, Progress } from './report.tsx';
import { ALONE } from './tools.tsx';

const GAMES_SEARCHED = 3000;
const GAMES_LISTED = 12;

const replay = new Task('often');
const finding = new Task('seldom');
const number = signal('0');
/** The curve takes some seconds of games, so it is drawn only when asked for. */
const hasCurve = signal(false);
const condition = signal('');

function show(): void {
  const options = [
    'file=experiment',
    'format=html',
    `game=${number.value}`,
    `lang=${language.value}`,
    ...(hasCurve.value ? [] : ['games=0']),
    ...ALONE,
  ];
  void replay.start({ command: 'replay', options, files: { experiment: text.value } }, text.value);
}

/** A condition is a column's test, or the id of a rule that must have fired. */
async function find(wanted: string): Promise<void> {
  condition.value = wanted;
  finding.answers.value = [];
  if (!wanted) return finding.stop();
  const tests = wanted
    .split(/\s*[,;]\s*/)
    .map((each) => `${/[<=>]/.test(each) ? 'where' : 'rule'}=${each}`);
  const atEnd = [
    { command: 'find' as const, options: ['json', `limit=${GAMES_LISTED}`, ...tests] },
  ];
  const options = ['json', `games=${GAMES_SEARCHED}`, ...ALONE];
  const reply = await finding.start(
    { command: 'run', text: text.value, options, atEnd },
    text.value,
  );
  const [first] = JSON.parse(reply?.answers[0]?.output ?? '[]') as number[];
  if (first !== undefined) number.value = String(first);
}

function Found(): View {
  const [answer] = finding.answers.value;
  if (finding.state.value === 'working')
    return (
      <div class="row">
        <Progress task={finding} />
        <Button label={say('Stop', 'Parar')} icon="stop" onClick={() => finding.stop()} />
      </div>
    );
  if (!answer || finding.subject.value !== text.value) return <Failure task={finding} />;
  const numbers = (JSON.parse(answer) as number[]).map(String);
  const searched = count(GAMES_SEARCHED);
  return (
    <div id="found" class="row">
      {numbers.length
        ? say('Such games:', 'Partidas así:')
        : say(
            `None of the first ${searched} games matches.`,
            `Ninguna de las primeras ${searched} partidas coincide.`,
          )}
      {numbers.map((each) => (
        <Button
          key={each}
          label={each}
          pressed={each === number.value}
          onClick={() => (number.value = each)}
        />
      ))}
    </div>
  );
}

export function ReplayPanel(): View {
  useEffect(() => {
    if (isSound.value) show();
    return () => replay.stop();
  }, [text.value, isSound.value, number.value, language.value, hasCurve.value]);
  const [html] = replay.answers.value;
  const isCurrent = replay.state.value === 'done' && replay.subject.value === text.value;
  const step = (more: number): void =>
    void (number.value = String(Math.max(0, (Number(number.value) || 0) + more)));
  const endings = (known.value?.inspection.outcomes ?? []).map((each) => ({
    name: `outcome=${each.name}`,
    label: labelOf(each),
  }));
  return (
    <div class="replay">
      <div class="row">
        <Button
          label={say('Previous game', 'Partida anterior')}
          icon="before"
          look="bare"
          onClick={() => step(-1)}
        />
        <TextField
          name="game"
          label={say('Game', 'Partida')}
          value={number.value}
          onChange={(typed) => (number.value = typed || '0')}
        />
        <Button
          label={say('Next game', 'Partida siguiente')}
          icon="after"
          look="bare"
          onClick={() => step(1)}
        />
        <Select
          name="ending"
          label={say('Find one that ends in', 'Buscar una que acabe en')}
          blank="—"
          value={endings.find(({ name }) => name === condition.value)?.name ?? ''}
          items={endings}
          onChange={(name) => void find(name)}
        />
        <TextField
          name="where"
          label={say('Or one where', 'O una con')}
          blank="length<=3"
          value={condition.value}
          onChange={(typed) => void find(typed)}
        />
        <Switch
          name="curve"
          label={say('Odds at each step', 'Probabilidades por paso')}
          checked={hasCurve.value}
          onChange={(checked) => (hasCurve.value = checked)}
        />
        <span class="gap" />
        <Button
          id="save-replay"
          label={say('Save the replay', 'Guardar la repetición')}
          icon="save"
          look="bare"
          disabled={!isCurrent}
          onClick={() => saveFile(`game-${number.value}.html`, 'text/html', html ?? '')}
        />
      </div>
      <Found />
      {hasCurve.value && replay.state.value === 'working' && (
        <div class="row">
          <Progress task={replay} />
        </div>
      )}
      <Failure task={replay} />
      {html && (
        <iframe
          key={html}
          class={isCurrent ? '' : 'stale'}
          title={say('Replay', 'Repetición')}
          sandbox="allow-scripts"
          srcdoc={themed(html)}
        />
      )}
    </div>
  );
}
