// The longer questions: why, the studies and the searches. They start on a click, and an edit does
// not stop them; their report then says that it is of an earlier set-up.
import { signal, useSignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import type { Question, Request } from '../../package/protocol.ts';
import { attempt } from '../bar.tsx';
import { Button, Select, TextField, type View } from '../controls.tsx';
import { TuneForm, withSearch } from '../forms/tune.tsx';
import { type Change, change, valuesOf } from '../model/document.ts';
import { text } from '../model/editor.ts';
import { read, Task } from '../model/engine.ts';
import { language, say } from '../model/look.ts';
import { isSound, known, reportPage } from '../model/odds.ts';
import type { Inspection } from '../model/schema.ts';
import { Failure, Progress, Report, SaveReport } from './report.tsx';

const why = new Task('seldom');
const study = new Task('seldom');
const search = new Task('seldom');

const whyGames = signal('10k');
const studyGames = signal('4k');

/** These ask about the set-up alone, for a stated number of games. */
export const ALONE = ['variants', 'sweep', 'study', 'precision', 'expanded'].map(
  (key) => `set=${key}=null`,
);

function inspection(): Question {
  return { command: 'inspect', options: [`lang=${language.peek()}`] };
}

function start(task: Task, request: Omit<Request, 'text'>): void {
  task.answers.value = [];
  void task.start(
    { ...request, text: text.value, options: ['json', ...request.options] },
    text.value,
  );
}

/** Puts a variant's set-up, rules and bots in place of the experiment's. */
async function adopt({ experiment }: Inspection, variant: string): Promise<void> {
  const options = [`variant=${variant}`, 'format=experiment'];
  const values = valuesOf(
    await read({ command: 'inspect', text: JSON.stringify(experiment), options }),
  );
  change(...['setup', 'rules', 'bots'].map((key): Change => [[key], values?.[key]]));
}

function Adopt({ answer }: { answer: string }): View {
  const found = JSON.parse(answer) as Inspection;
  const chosen = useSignal('');
  const variant = found.variants.find((name) => name === chosen.value) ?? found.variants[0] ?? '';
  if (found.experiment.game !== known.value?.description.name) return null;
  return (
    <div class="row adopt">
      <Select
        name="variant"
        label={say('Variant', 'Variante')}
        value={variant}
        items={found.variants.map((name, i) => ({ name, label: found.variant_labels?.[i] }))}
        onChange={(name) => (chosen.value = name)}
      />
      <Button
        id="adopt"
        label={say('Use this set-up', 'Usar esta partida')}
        onClick={() => attempt(adopt(found, variant))}
      />
    </div>
  );
}

function Outcome({ task, first }: { task: Task; first?: string[] }): View {
  const [html, answer] = task.answers.value;
  if (task.state.value === 'idle') return null;
  return (
    <>
      <div class="toolbar">
        <Progress task={task} />
        {task.state.value === 'working' && (
          <Button id="stop" label={say('Stop', 'Parar')} icon="stop" onClick={() => task.stop()} />
        )}
        <SaveReport task={task} />
      </div>
      <Failure task={task} />
      {html && task.subject.value !== text.value && (
        <p class="remark">
          {say(
            'This report is of the experiment as it was before your last edits.',
            'Este informe es del experimento tal como estaba antes de tus últimos cambios.',
          )}
        </p>
      )}
      {answer && <Adopt answer={answer} />}
      {html && <Report html={html} first={first} isStale={false} />}
    </>
  );
}

function Launcher(props: {
  id: string;
  title: string;
  children: ComponentChildren;
  onClick: () => void;
}): View {
  return (
    <button id={props.id} class="launcher" disabled={!isSound.value} onClick={props.onClick}>
      <b>{props.title}</b>
      <small>{props.children}</small>
    </button>
  );
}

export function WhyPanel(): View {
  const where = useSignal('');
  const by = useSignal('');
  const explain = (): void => {
    const conditions = where.value
      .split(/\s*[,;]\s*/)
      .filter(Boolean)
      .map((each) => `where=${each}`);
    const asked = [...conditions, ...(by.value ? [`by=${by.value}`] : [])];
    const page = reportPage(...(asked.length ? asked : [`explain=${whyGames.value}`]));
    start(why, { command: 'run', options: [...ALONE, `games=${whyGames.value}`], atEnd: [page] });
  };
  const columns = known.value?.description.columns ?? [];
  return (
    <>
      <p class="lead">
        {say(
          'Looks inside the games for what decides them.',
          'Busca dentro de las partidas qué las decide.',
        )}
      </p>
      <div class="fields">
        <TextField
          name="where"
          label={say('Only games where', 'Solo partidas con')}
          blank="length<=4"
          value={where.value}
          onChange={(typed) => (where.value = typed)}
        />
        <Select
          name="by"
          label={say('Split by', 'Separar por')}
          blank="—"
          value={by.value}
          items={columns}
          onChange={(name) => (by.value = name)}
        />
        <TextField
          name="games"
          label={say('Games', 'Partidas')}
          value={whyGames.value}
          onChange={(typed) => (whyGames.value = typed)}
        />
        <Button
          id="explain"
          label={say('Explain', 'Explicar')}
          look="primary"
          disabled={!isSound.value}
          onClick={explain}
        />
      </div>
      <Outcome task={why} first={['groups', 'findings', 'why']} />
    </>
  );
}

export function StudiesPanel(): View {
  const studies = [
    [
      'roles',
      say('What is each piece worth?', '¿Cuánto vale cada pieza?'),
      say('Swaps each one out, or in.', 'Quita o añade cada una.'),
    ],
    [
      'rulings',
      say('Which rulings matter?', '¿Qué reglas importan?'),
      say('Tries every other reading of the rules.', 'Prueba las demás lecturas de las reglas.'),
    ],
    [
      'skill',
      say('Does skill change the verdict?', '¿Cambia el veredicto con la habilidad?'),
      say('Plays each side at each level.', 'Juega cada bando a cada nivel.'),
    ],
  ];
  if (known.value?.inspection.spots.length)
    studies.push([
      'provinces',
      say('Which provinces matter?', '¿Qué provincias importan?'),
      say('Measures the worth of each.', 'Mide cuánto vale cada una.'),
    ]);
  const run = (name: string): void =>
    start(study, {
      command: 'run',
      options: [...ALONE, `study=${name}`, `games=${studyGames.value}`],
      meanwhile: [reportPage()],
      atEnd: [reportPage(), inspection()],
    });
  return (
    <>
      <div class="launchers">
        {studies.map(([name = '', title = '', help]) => (
          <Launcher key={name} id={`study-${name}`} title={title} onClick={() => run(name)}>
            {help}
          </Launcher>
        ))}
      </div>
      <TextField
        name="games"
        label={say('Games for each variant', 'Partidas por variante')}
        value={studyGames.value}
        onChange={(typed) => (studyGames.value = typed)}
      />
      <Outcome task={study} first={['effects', 'skill', 'findings']} />
    </>
  );
}

export function SearchPanel(): View {
  const run = (command: 'tune' | 'train'): void => {
    if (known.value) withSearch(command, known.value);
    start(search, { command, options: ALONE, atEnd: [reportPage(), inspection()] });
  };
  return (
    <>
      <div class="launchers">
        <Launcher
          id="tune"
          title={say('Find a fair set-up', 'Buscar una partida justa')}
          onClick={() => run('tune')}
        >
          {say(
            'Searches for set-ups inside your targets.',
            'Busca partidas dentro de tus objetivos.',
          )}
        </Launcher>
        <Launcher
          id="train"
          title={say('Find each side’s best reply', 'Buscar la mejor respuesta de cada bando')}
          onClick={() => run('train')}
        >
          {say(
            'Could a side win more by playing otherwise?',
            '¿Ganaría más un bando jugando de otro modo?',
          )}
        </Launcher>
      </div>
      {known.value && <TuneForm {...known.value} />}
      <Outcome task={search} first={['findings', 'search', 'replies']} />
    </>
  );
}
