// The language and the theme.
import { savedSignal } from './saved.ts';

export const language = savedSignal('language', navigator.language.startsWith('es') ? 'es' : 'en', [
  'en',
  'es',
]);

export const theme = savedSignal(
  'theme',
  matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light',
  ['light', 'dark'],
);

/** The lab's own words stand where they are used, in both languages, as in the C library. */
export function say(english: string, spanish: string): string {
  return language.value === 'es' ? spanish : english;
}

export function count(number: number): string {
  return number.toLocaleString(language.value);
}

/** An id as words, for what has no label. */
export function spaced(id: string): string {
  return id.charAt(0).toUpperCase() + id.slice(1).replaceAll('_', ' ');
}

/** The library's style sheets follow the system's theme. This makes one follow the lab's. */
export function themed(style: string): string {
  return style
    .replaceAll('(prefers-color-scheme: dark)', theme.value === 'dark' ? '(width)' : '(width: 0)')
    .replaceAll('color-scheme: light dark', `color-scheme: ${theme.value}`);
}
