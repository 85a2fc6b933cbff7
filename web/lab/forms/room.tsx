// Fresa's set-up: a room to paint, by pointer or keyboard.
import { useSignal } from '@preact/signals';
import { Section, Select, TextField, type View } from '../controls.tsx';
import { type Change, change, inline, valueIn, writtenAt } from '../model/document.ts';
import { say } from '../model/look.ts';
import { valueAt } from '../model/odds.ts';
import type { Known } from '../model/schema.ts';
import { isPlain } from './options.tsx';

type Rows = string[];
type Point = [x: number, y: number];

/** The painter draws no more cells than this each way. The library states a room's limits. */
const MOST_CELLS = 99;

function brushes(): [cell: string, label: string][] {
  return [
    ['=', say('Platform', 'Plataforma')],
    ['X', say('Block', 'Bloque')],
    ['F', 'Fresa'],
    ['B', say('With the ball', 'Con la pelota')],
    ['P', say('Player', 'Jugador')],
    ['.', say('Erase', 'Borrar')],
  ];
}

function isGrid(value: unknown): value is string {
  return typeof value === 'string' && /^([.=XFBP]{1,99}\n){2,99}$/.test(value);
}

function currentRows({ inspection }: Known): Rows {
  const grid = valueIn(inspection.experiment, ['setup', 'level', 'grid']) as Rows;
  return valueAt(['setup', 'level'], isGrid)?.trimEnd().split('\n') ?? grid;
}

/** Fresas that are drawn take the place of a number to deal. */
function store(rows: Rows, brush = ''): void {
  const dealt: Change[] = /[FB]/.test(brush) ? [[['setup', 'fresas'], undefined]] : [];
  change([['setup', 'level'], `${rows.join('\n')}\n`], ...dealt);
}

/** There is one player, so painting it moves it. */
function painted(rows: Rows, [x, y]: Point, brush: string): Rows {
  return rows
    .map((row) => (brush === 'P' ? row.replace('P', '.') : row))
    .map((row, i) => (i === y ? row.slice(0, x) + brush + row.slice(x + 1) : row));
}

/** The floor stays the last row. */
function resized(rows: Rows, width: number, height: number): Rows {
  if (![width, height].every((size) => Number.isInteger(size) && size > 1 && size <= MOST_CELLS))
    return rows;
  const all = [...Array<string>(height).fill(''), ...rows].slice(-height);
  return all.map((row) => row.padEnd(width, '.').slice(0, width));
}

/** The points after `from`, up to `to`: a quick drag skips cells. */
function pointsBetween([x1, y1]: Point, [x2, y2]: Point): Point[] {
  const steps = Math.max(Math.abs(x2 - x1), Math.abs(y2 - y1));
  const along = (from: number, to: number, i: number): number =>
    Math.round(from + ((to - from) * (i + 1)) / steps);
  return Array.from({ length: steps }, (_, i) => [along(x1, x2, i), along(y1, y2, i)]);
}

function Cell({ cell, x, y }: { cell: string; x: number; y: number }): View {
  if (cell === '.') return null;
  if (cell === 'X') return <rect class="solid" x={x} y={y} width={1} height={1} />;
  if (cell === '=') return <rect class="platform" x={x} y={y} width={1} height={0.3} />;
  if (cell === 'P')
    return <rect class="player" x={x + 0.15} y={y} width={0.7} height={1} rx={0.2} />;
  return (
    <>
      <circle class="fresa" cx={x + 0.5} cy={y + 0.55} r={0.45} />
      {cell === 'B' && <circle class="ball" cx={x + 0.78} cy={y + 0.24} r={0.22} />}
    </>
  );
}

function Canvas({ rows, brush }: { rows: Rows; brush: string }): View {
  const stroke = useSignal<{ rows: Rows; brush: string } | null>(null);
  const cursor = useSignal<Point>([0, 0]);
  const [width, height] = [rows[0]?.length ?? 0, rows.length];
  const inside = ([x, y]: Point): Point => [
    Math.max(0, Math.min(width - 1, x)),
    Math.max(0, Math.min(height - 1, y)),
  ];
  const [x, y] = inside(cursor.value);
  const pointOf = (event: PointerEvent): Point => {
    const box = (event.currentTarget as Element).getBoundingClientRect();
    return inside([
      Math.floor(((event.clientX - box.x) / box.width) * width),
      Math.floor(((event.clientY - box.y) / box.height) * height),
    ]);
  };
  /** Painting what is already there rubs it out. */
  const begin = (point: Point): { rows: Rows; brush: string } => {
    const used = rows[point[1]]?.[point[0]] === brush ? '.' : brush;
    return { rows: painted(rows, point, used), brush: used };
  };
  const drag = (event: PointerEvent): void => {
    if (!stroke.value) return;
    const { rows: before, brush: used } = stroke.value;
    const points = pointsBetween(cursor.value, (cursor.value = pointOf(event)));
    if (points.length)
      stroke.value = {
        rows: points.reduce((all, point) => painted(all, point, used), before),
        brush: used,
      };
  };
  const end = (): void => {
    if (stroke.value) store(stroke.value.rows, stroke.value.brush);
    stroke.value = null;
  };
  const press = (event: KeyboardEvent): void => {
    const moves: Record<string, Point> = {
      ArrowLeft: [x - 1, y],
      ArrowRight: [x + 1, y],
      ArrowUp: [x, y - 1],
      ArrowDown: [x, y + 1],
    };
    const to = moves[event.key];
    if (!to && event.key !== ' ' && event.key !== 'Enter') return;
    event.preventDefault();
    if (to) cursor.value = inside(to);
    else store(begin([x, y]).rows, brush);
  };
  const held =
    brushes().find(([cell]) => cell !== '.' && cell === rows[y]?.[x])?.[1] ?? say('Empty', 'Vacía');
  return (
    <>
      <svg
        id="room"
        viewBox={`0 0 ${width} ${height}`}
        style={{ '--aspect': width / height }}
        role="application"
        tabindex={0}
        aria-label={say(
          'The room. Arrow keys move, and Space paints.',
          'La sala. Las flechas mueven y el espacio pinta.',
        )}
        onPointerDown={(event) => {
          event.currentTarget.setPointerCapture(event.pointerId);
          stroke.value = begin((cursor.value = pointOf(event)));
        }}
        onPointerMove={drag}
        onPointerUp={end}
        onPointerCancel={() => (stroke.value = null)}
        onKeyDown={press}
      >
        <pattern id="cells" width={1} height={1} patternUnits="userSpaceOnUse">
          <path d="M1 0V1H0" />
        </pattern>
        <rect width={width} height={height} fill="url(#cells)" />
        {(stroke.value?.rows ?? rows).map((row, j) =>
          [...row].map((cell, i) => <Cell key={i} cell={cell} x={i} y={j} />),
        )}
        <rect class="cursor" x={x} y={y} width={1} height={1} />
      </svg>
      <p class="unseen" aria-live="polite">
        {say(`Column ${x + 1}, row ${y + 1}: ${held}`, `Columna ${x + 1}, fila ${y + 1}: ${held}`)}
      </p>
    </>
  );
}

export function RoomForm(known: Known): View {
  const brush = useSignal('=');
  const rows = currentRows(known);
  const [width, height] = [rows[0]?.length ?? 0, rows.length];
  const { levels = [] } = known.description.setup;
  const level =
    writtenAt('setup', 'level') ?? valueIn(known.inspection.experiment, ['setup', 'level', 'name']);
  const key = (name: string, label: string): View => (
    <TextField
      name={name}
      label={label}
      value={inline(valueAt(['setup', name], isPlain))}
      onChange={(typed) => change([['setup', name], typed || undefined])}
    />
  );
  return (
    <Section title={say('Room', 'Sala')}>
      <div class="row brushes" role="group" aria-label={say('Brush', 'Pincel')}>
        {brushes().map(([cell, label]) => (
          <button
            key={cell}
            data-brush={cell}
            aria-pressed={brush.value === cell}
            onClick={() => (brush.value = cell)}
          >
            {cell !== '.' && (
              <svg viewBox="0 0 1 1" aria-hidden="true">
                <Cell cell={cell} x={0} y={0} />
              </svg>
            )}
            {label}
          </button>
        ))}
      </div>
      <Canvas rows={rows} brush={brush.value} />
      <div class="fields">
        <Select
          name="level"
          label={say('Level', 'Nivel')}
          blank={say('Your own', 'Propio')}
          value={levels.find(({ name }) => name === level)?.name ?? ''}
          items={levels}
          onChange={(name) =>
            name && change([['setup', 'level'], name], [['setup', 'fresas'], undefined])
          }
        />
        {key('lives', say('Lives', 'Vidas'))}
        {key('fresas', 'Fresas')}
        <TextField
          name="width"
          label={say('Width', 'Ancho')}
          value={String(width)}
          onChange={(typed) => store(resized(rows, Number(typed), height))}
        />
        <TextField
          name="height"
          label={say('Height', 'Alto')}
          value={String(height)}
          onChange={(typed) => store(resized(rows, width, Number(typed)))}
        />
      </div>
    </Section>
  );
}
