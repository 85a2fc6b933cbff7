// Odds in a game's lobby. They follow the host's choices, and narrow as games are played.
import { InputError, run } from 'balanza';

const form = /** @type {HTMLFormElement} */ (document.querySelector('form'));
const list = /** @type {HTMLElement} */ (document.querySelector('ul'));
const status = /** @type {HTMLElement} */ (document.querySelector('[role=status]'));

/** @param {number} rate */
const percent = (rate) => `${Math.round(100 * rate)}%`;

/** @param {import('balanza').Summary} summary */
function show({ variants: [{ outcomes, games }], stopped }) {
  const rows = Object.entries(outcomes).map(([side, { rate, low, high }]) => {
    const row = document.createElement('li');
    const meter = Object.assign(document.createElement('meter'), { value: rate, title: side });
    row.append(side, meter, `${percent(low)} to ${percent(high)}`);
    return row;
  });
  list.replaceChildren(...rows);
  status.textContent = `${games} games${stopped === 'unfinished' ? ' so far' : ''}`;
}

let playing = new AbortController();

async function update() {
  playing.abort();
  const { signal } = (playing = new AbortController());
  const seats = [...new FormData(form)].map(([role, count]) => [role, Number(count)]);
  const experiment = { game: 'mafia', setup: { roles: Object.fromEntries(seats) } };
  try {
    show(
      await run(experiment, {
        precision: '1%',
        threads: 1, // The other cores are the game's.
        signal,
        onProgress: ({ summary }) => summary && show(summary),
      }),
    );
  } catch (error) {
    if (signal.aborted) return;
    if (!(error instanceof InputError)) throw error;
    list.replaceChildren();
    status.textContent = error.message;
  }
}

form.addEventListener('input', update);
update();
