// The YAML editor. Its text is the one source of truth: forms change the experiment by editing it,
// so one history undoes both typing and clicking.
import { defaultKeymap, history, historyField, historyKeymap } from '@codemirror/commands';
import { isolateHistory, redoDepth, undoDepth } from '@codemirror/commands';
import { yaml } from '@codemirror/lang-yaml';
import { HighlightStyle, indentOnInput, syntaxHighlighting } from '@codemirror/language';
import { type Diagnostic, lintGutter, setDiagnostics } from '@codemirror/lint';
import { EditorState } from '@codemirror/state';
import { EditorView, keymap, lineNumbers, type ViewUpdate } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { batch, signal } from '@preact/signals';
import { examples } from '../examples/examples.ts';
import { cannotSave, recall, remember } from './saved.ts';

export interface Problem {
  severity: 'error' | 'warning';
  message: string;
  /** From 1; 0 if it has no place in the text. */
  line: number;
  column: number;
}

const UNDO_STEPS = 200;
const SAVE_AFTER_MS = 400;

const extensions = [
  lineNumbers(),
  lintGutter(),
  history({ minDepth: UNDO_STEPS }),
  yaml(),
  indentOnInput(),
  EditorView.lineWrapping,
  keymap.of([...defaultKeymap, ...historyKeymap]),
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: tags.definition(tags.propertyName), color: 'var(--accent)' },
      { tag: tags.comment, color: 'var(--muted)', fontStyle: 'italic' },
      { tag: [tags.separator, tags.brace, tags.squareBracket], color: 'var(--muted)' },
    ]),
  ),
  EditorView.contentAttributes.of({ 'aria-label': 'YAML', tabindex: '0' }),
  EditorView.updateListener.of(changed),
];

function firstState(): EditorState {
  try {
    const saved: unknown = JSON.parse(recall('work') ?? '');
    return EditorState.fromJSON(saved, { extensions }, { history: historyField });
  } catch {
    return EditorState.create({ doc: examples[0].text, extensions });
  }
}

export const editor = new EditorView({ state: firstState() });
export const text = signal(editor.state.doc.toString());
export const canUndo = signal(undoDepth(editor.state) > 0);
export const canRedo = signal(redoDepth(editor.state) > 0);
/** Whether the last change came from the keyboard, so that more is likely to follow. */
export let isTyping = false;

let saveTimer: ReturnType<typeof setTimeout> | undefined;

/** If the history is too large to keep, the text alone is kept. */
function save(): void {
  saveTimer = undefined;
  const whole = JSON.stringify(editor.state.toJSON({ history: historyField }));
  cannotSave.value = !remember('work', whole) && !remember('work', JSON.stringify(editor.state));
}

addEventListener('pagehide', () => saveTimer && save());

function changed(update: ViewUpdate): void {
  if (!update.docChanged) return;
  isTyping = update.transactions.some(
    (each) => each.isUserEvent('input') || each.isUserEvent('delete'),
  );
  batch(() => {
    text.value = update.state.doc.toString();
    canUndo.value = undoDepth(update.state) > 0;
    canRedo.value = redoDepth(update.state) > 0;
  });
  saveTimer ??= setTimeout(save, SAVE_AFTER_MS);
}

/** One step of the history. Only the part that differs is replaced, so the view stays put. */
export function replaceText(wanted: string): void {
  const old = text.peek();
  if (wanted === old) return;
  const shorter = Math.min(old.length, wanted.length);
  let from = 0;
  while (from < shorter && old[from] === wanted[from]) from++;
  let tail = 0;
  while (tail < shorter - from && old.at(-1 - tail) === wanted.at(-1 - tail)) tail++;
  editor.dispatch({
    changes: { from, to: old.length - tail, insert: wanted.slice(from, wanted.length - tail) },
    annotations: isolateHistory.of('full'),
  });
}

/** The word at the problem's place. Columns count characters, not UTF-16 units. */
function rangeOf({ line, column }: Problem): { from: number; to: number } {
  const { doc } = editor.state;
  const row = doc.line(Math.min(line, doc.lines));
  const offset = [...row.text].slice(0, Math.max(0, column - 1)).join('').length;
  const word = /^[^\s,:\]}]+/.exec(row.text.slice(offset))?.[0] ?? '';
  return { from: row.from + offset, to: Math.min(row.to, row.from + offset + (word.length || 1)) };
}

export function markProblems(problems: Problem[]): void {
  const marks = problems
    .filter(({ line }) => line)
    .map((each): Diagnostic => ({
      ...rangeOf(each),
      severity: each.severity,
      message: each.message,
    }));
  editor.dispatch(setDiagnostics(editor.state, marks));
}

export function goToProblem(problem: Problem): void {
  const { from, to } = rangeOf(problem);
  editor.dispatch({ selection: { anchor: from, head: to }, scrollIntoView: true });
  editor.focus();
}
