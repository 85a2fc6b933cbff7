// The page: a bar, the experiment on one side and its results on the other.
import { redo, undo } from '@codemirror/commands';
import { effect, signal, useSignal } from '@preact/signals';
import { render } from 'preact';
import themeStyle from '../../analysis/report/data/theme.css';
import { attempt, followLink, Notice, TopBar } from './bar.tsx';
import { Button, Tabs, type View } from './controls.tsx';
import { MapForm } from './forms/map.tsx';
import { BotsForm, RulesForm } from './forms/options.tsx';
import { RoleListForm } from './forms/role_list.tsx';
import { RoomForm } from './forms/room.tsx';
import { TargetsForm } from './forms/targets.tsx';
import { written } from './model/document.ts';
import { editor, goToProblem } from './model/editor.ts';
import { openFiles } from './model/files.ts';
import { language, say, themed } from './model/look.ts';
import { followEdits, isSound, known, problems } from './model/odds.ts';
import { savedSignal } from './model/saved.ts';
import type { Known } from './model/schema.ts';
import { Glance, OddsPanel } from './results/odds.tsx';
import { ReplayPanel } from './results/replay.tsx';
import { SearchPanel, StudiesPanel, WhyPanel } from './results/tools.tsx';

const setupForms: Record<string, (props: Known) => View> = {
  mafia: RoleListForm,
  machiavelli: MapForm,
  fresa: RoomForm,
};

const formTab = savedSignal<string>('form', 'setup');
const resultTab = signal('odds');
const yamlPane = savedSignal('yaml', matchMedia('(max-width: 54rem)').matches ? 'shut' : 'open', [
  'open',
  'shut',
]);
const isYamlLarge = signal(false);
/** A narrow screen shows one side at a time. */
const side = signal<'design' | 'results'>('design');

/** Forms edit the YAML, and cannot while it does not parse. */
function Form({ of: Fields }: { of: ((props: Known) => View) | undefined }): View {
  if (!known.value || !Fields) return null;
  return (
    <fieldset class="form" disabled={!written.value}>
      {!written.value && isSound.value && (
        <p class="remark">
          {say(
            'The forms cannot edit this text, which is not strict YAML. Edit it below.',
            'Los formularios no pueden editar este texto, que no es YAML estricto. Edítalo abajo.',
          )}
        </p>
      )}
      <Fields {...known.value} />
    </fieldset>
  );
}

function Problems(): View {
  return (
    <ul id="problems" aria-live="polite">
      {problems.value.map((problem, i) => (
        <li key={i} class={problem.severity}>
          {problem.line > 0 && (
            <button
              onClick={() => {
                yamlPane.value = 'open';
                requestAnimationFrame(() => goToProblem(problem));
              }}
            >
              {say('Line', 'Línea')} {problem.line}
            </button>
          )}{' '}
          {problem.message}
        </li>
      ))}
    </ul>
  );
}

function mountEditor(holder: HTMLElement | null): void {
  holder?.append(editor.dom);
}

function Design(): View {
  const form = (of: ((props: Known) => View) | undefined) => () => <Form of={of} />;
  const tabs = [
    {
      name: 'setup',
      label: say('Set-up', 'Partida'),
      draw: form(setupForms[known.value?.description.name ?? '']),
    },
    { name: 'rules', label: say('Rules', 'Reglas'), draw: form(RulesForm) },
    { name: 'bots', label: 'Bots', draw: form(BotsForm) },
    { name: 'targets', label: say('Targets', 'Objetivos'), draw: form(TargetsForm) },
  ];
  return (
    <section id="design" aria-label={say('Design', 'Diseño')}>
      <Tabs
        key={known.value?.description.name}
        tabs={tabs}
        chosen={formTab}
        label={say('Design', 'Diseño')}
      />
      <Problems />
      <details
        id="yaml"
        open={yamlPane.value === 'open'}
        onToggle={({ currentTarget }) => (yamlPane.value = currentTarget.open ? 'open' : 'shut')}
      >
        <summary>YAML</summary>
        <Button
          id="enlarge"
          label={say('Enlarge the YAML', 'Agrandar el YAML')}
          icon="enlarge"
          look="bare"
          pressed={isYamlLarge.value}
          onClick={() => (isYamlLarge.value = !isYamlLarge.value)}
        />
        <div ref={mountEditor} class={isYamlLarge.value ? 'large' : ''} />
      </details>
    </section>
  );
}

function Results(): View {
  const tabs = [
    { name: 'odds', label: say('Odds', 'Probabilidades'), draw: () => <OddsPanel /> },
    { name: 'why', label: say('Why', 'Por qué'), draw: () => <WhyPanel /> },
    { name: 'studies', label: say('Studies', 'Estudios'), draw: () => <StudiesPanel /> },
    { name: 'search', label: say('Search', 'Buscar'), draw: () => <SearchPanel /> },
    { name: 'replay', label: say('Replay', 'Repetición'), draw: () => <ReplayPanel /> },
  ];
  return (
    <section id="results" aria-label={say('Results', 'Resultados')}>
      <Tabs tabs={tabs} chosen={resultTab} label={say('Results', 'Resultados')} />
    </section>
  );
}

function SideSwitch(): View {
  const isDesign = side.value === 'design';
  return (
    <footer>
      <Glance />
      <button
        id="side"
        class="primary"
        onClick={() => (side.value = isDesign ? 'results' : 'design')}
      >
        {isDesign ? say('Results', 'Resultados') : say('Design', 'Diseño')}
      </button>
    </footer>
  );
}

function Lab(): View {
  const isDropping = useSignal(false);
  const hasFiles = (event: DragEvent): boolean =>
    event.dataTransfer?.types.includes('Files') ?? false;
  return (
    <div
      data-game={known.value?.description.name}
      class={`lab shows-${side.value} ${isDropping.value ? 'dropping' : ''}`}
      onDragOver={(event) => (isDropping.value = hasFiles(event)) && event.preventDefault()}
      onDragLeave={() => (isDropping.value = false)}
      onDropCapture={(event) => {
        if (!hasFiles(event)) return;
        event.preventDefault();
        event.stopPropagation();
        isDropping.value = false;
        attempt(openFiles([...(event.dataTransfer?.files ?? [])]));
      }}
    >
      <TopBar />
      <main>
        <Design />
        <Results />
        <Notice />
      </main>
      <SideSwitch />
    </div>
  );
}

/** Text fields and the editor have their own undo. */
function undoByKeys(event: KeyboardEvent): void {
  const isInText = (event.target as Element).matches('input:not([type]), textarea, .cm-content');
  const key = event.key.toLowerCase();
  if (isInText || !(event.ctrlKey || event.metaKey) || (key !== 'z' && key !== 'y')) return;
  event.preventDefault();
  (key === 'y' || event.shiftKey ? redo : undo)(editor);
}

effect(() => {
  document.documentElement.lang = language.value;
  document.getElementById('theme')?.replaceChildren(themed(themeStyle));
});
addEventListener('keydown', undoByKeys);
addEventListener('hashchange', followLink);
followLink();
followEdits();
render(<Lab />, document.getElementById('lab') ?? document.body);
