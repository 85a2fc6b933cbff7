// The role list as counts, however it was written.
import { type Change, inline, isRecord, writtenAt } from '../model/document.ts';
import { valueAt } from '../model/odds.ts';

function areCounts(value: unknown): value is Record<string, unknown> {
  return isRecord(value) && Object.values(value).every((count) => /^\d+$/.test(inline(count)));
}

export function seatCounts(): Record<string, number> {
  const counts = Object.entries(valueAt(['setup', 'roles'], areCounts) ?? {});
  return Object.fromEntries(counts.map(([name, count]) => [name, Number(count)]));
}

/** More seats of one role, or fewer. A list written as counts of ids keeps its order and comments. */
export function countChange(name: string, more: number): Change {
  const counts = new Map(Object.entries(seatCounts()));
  const written = writtenAt('setup', 'roles');
  const isByIds =
    areCounts(written) &&
    Object.keys(written).length === counts.size &&
    [...counts.keys()].every((id) => Object.hasOwn(written, id));
  const count = (counts.get(name) ?? 0) + more;
  if (count > 0) counts.set(name, count);
  else counts.delete(name);
  if (isByIds && counts.size) return [['setup', 'roles', name], counts.get(name)];
  return [['setup', 'roles'], Object.fromEntries(counts)];
}
