// Shows a report that the library has written. It goes in a shadow tree, so its styles and the
// lab's keep apart; its sections may be put in another order, and nothing in them is changed.
import { render } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button, type View } from '../controls.tsx';
import type { Task } from '../model/engine.ts';
import { saveFile } from '../model/files.ts';
import { count, say, themed } from '../model/look.ts';

export interface Page {
  style: string;
  subtitle: string;
  /** HTML, by the heading's id. */
  sections: Map<string, string>;
}

/** Users' text is escaped in the page, so these tags can only be the library's own. */
export function pageOf(html: string): Page {
  const between = (from: string, to: string): string =>
    html.slice(html.indexOf(from) + from.length, html.indexOf(to));
  const sections = between('<main>', '</main>')
    .split(/(?=<h2)/)
    .filter((each) => each.trim());
  return {
    style: between('<style>', '</style>').replaceAll(
      '@media screen and (max-width',
      '@container (max-width',
    ),
    subtitle: /<p>.*?<\/p>/s.exec(between('<header>', '</header>'))?.[0] ?? '',
    sections: new Map(
      sections.map((each, i) => [/^<h2 id="([^"]*)"/.exec(each)?.[1] ?? `part-${i}`, each]),
    ),
  };
}

const FITTING = `
  section { content-visibility: auto; contain-intrinsic-size: auto 24rem; padding: 0 2px; }
  section:first-child { content-visibility: visible; }
  h2 { font-size: 1.1rem; margin-top: 1.4rem; }
  section:first-child h2 { border: 0; margin-top: 0; padding-top: 0.3rem; }
  section:first-child[data-part=outcomes] .row .value b { font-size: 1.1rem; }
  @container (min-width: 46.01rem) {
    [data-part=outcomes] .row { grid-template-columns: 8rem 1fr 14.5rem; }
  }
  .findings li { font-size: 0.93rem; }
  .subtitle { color: var(--muted); font-size: 0.85rem; }`;

/** What the reader has unfolded stays so. */
function Part({ id, html }: { id: string; html: string }): View {
  const element = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const section = element.current;
    if (!section) return;
    const wasOpen = [...section.querySelectorAll('details')].map(({ open }) => open);
    section.innerHTML = html;
    section
      .querySelectorAll('details')
      .forEach((details, i) => (details.open = wasOpen[i] ?? false));
  }, [html]);
  return <section ref={element} data-part={id} />;
}

function followAnchor(event: MouseEvent): void {
  const anchor = (event.target as Element).closest('a[href^="#"]');
  if (!anchor) return;
  event.preventDefault();
  (anchor.getRootNode() as ShadowRoot)
    .getElementById(anchor.getAttribute('href')?.slice(1) ?? '')
    ?.scrollIntoView();
}

export function Report({
  html,
  first = [],
  isStale,
}: {
  html: string;
  first?: string[];
  isStale: boolean;
}): View {
  const host = useRef<HTMLDivElement>(null);
  const { style, subtitle, sections } = pageOf(html);
  const order = new Set([...first.filter((id) => sections.has(id)), ...sections.keys()]);
  const content = (
    <>
      <style>{themed(style) + FITTING}</style>
      <div onClick={followAnchor}>
        {[...order].map((id) => (
          <Part key={id} id={id} html={sections.get(id) ?? ''} />
        ))}
      </div>
      <div class="subtitle" dangerouslySetInnerHTML={{ __html: subtitle }} />
    </>
  );
  useLayoutEffect(() => {
    if (host.current)
      render(content, host.current.shadowRoot ?? host.current.attachShadow({ mode: 'open' }));
  });
  return <div ref={host} class={isStale ? 'report stale' : 'report'} />;
}

export function SaveReport({ task, isStale }: { task: Task; isStale?: boolean }): View {
  const [html] = task.answers.value;
  return (
    <Button
      id="save-report"
      label={say('Save the report', 'Guardar el informe')}
      icon="save"
      look="shrinks"
      disabled={!html || isStale}
      onClick={() => saveFile('html', 'text/html', html ?? '')}
    />
  );
}

export function Progress({ task }: { task: Task }): View {
  const { done, wanted } = task.progress.value;
  const games = say(`${count(done)} games`, `${count(done)} partidas`);
  const state = task.state.value;
  const words = {
    idle: '',
    working: done ? `${games}…` : say('Starting…', 'Empezando…'),
    done: done ? games : '',
    stopped: say(`Stopped at ${games}`, `Detenido en ${games}`),
    failed: '',
  }[state];
  return (
    <div class="progress" data-state={state}>
      <span>{words}</span>
      {state === 'working' && (
        <progress
          aria-label={say('Progress', 'Progreso')}
          max={wanted || 1}
          value={Math.min(done, wanted)}
        />
      )}
    </div>
  );
}

export function Failure({ task }: { task: Task }): View {
  return task.error.value ? (
    <p class="failure" role="alert">
      {task.error.value}
    </p>
  ) : null;
}
