// What survives a reload. A browser may refuse its storage, and the lab then works without it.
import { effect, signal, type Signal } from '@preact/signals';

const PREFIX = 'balanza-lab.';

export const cannotSave = signal(false);

export function recall(key: string): string | null {
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

export function remember(key: string, value: string): boolean {
  try {
    localStorage.setItem(PREFIX + key, value);
    return true;
  } catch {
    return false;
  }
}

/** A signal that starts as it was left, if that is still one of its `choices`. */
export function savedSignal<T extends string>(key: string, first: T, choices?: T[]): Signal<T> {
  const found = recall(key) as T | null;
  const saved = signal(found !== null && (choices?.includes(found) ?? true) ? found : first);
  effect(() => void remember(key, saved.value));
  return saved;
}
