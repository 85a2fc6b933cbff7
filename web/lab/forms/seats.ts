// The role list as counts, however it was written.
import { type Change, inline, isRecord } from '../model/document.ts';
import { valueAt } from '../model/odds.ts';

function areCounts(value: unknown): value is Record<string, unknown> {
  return isRecord(value) && Object.values(value).every((count) => /^\d+$/.test(inline(count)));
}

export function seatCounts(): Record<string, number> {
  const counts = Object.entries(valueAt(['setup', 'roles'], areCounts) ?? {});
  return Object.fromEntries(counts.map(([name, count]) => [name, Number(count)]));
}

/** The whole list with more seats of one role, or fewer. */
export function countChange(name: string, more: number): Change {
  const counts = new Map(Object.entries(seatCounts()));
  counts.set(name, (counts.get(name) ?? 0) + more);
  return [['setup', 'roles'], Object.fromEntries([...counts].filter(([, count]) => count > 0))];
}
