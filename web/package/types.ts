// The shapes of what goes in and comes out. The manual gives every key: docs/reports.md for the
// summary, docs/audit.md for a replay and docs/cases.md for a case's result.

export type Json = string | number | boolean | null | Json[] | { [key: string]: Json | undefined };

/** An experiment or a case: an object, or the text of a YAML or JSON file. */
export type Document = string | object;

/** A 95% interval. */
export interface Interval {
  low: number;
  high: number;
}

export interface Outcome extends Interval {
  count: number;
  rate: number;
}

export interface RoleRate extends Interval {
  games: number;
  seats: number;
  wins: number;
  rate: number;
}

export interface Metric {
  n: number;
  /** Null if no game gave a value. */
  mean: number | null;
  low: number | null;
  high: number | null;
  median: number | null;
  p90: number | null;
}

export interface Difference extends Interval {
  difference: number;
}

export interface VariantSummary {
  name: string;
  games: number;
  /** A hash of every game played: the same wherever they are played. */
  digest: string;
  outcomes: Record<string, Outcome>;
  roles: Record<string, RoleRate>;
  metrics: Record<string, Metric>;
  targets: Record<string, 'inside' | 'outside' | 'undecided'>;
  /** By outcome, in every variant after the base. */
  versus_base?: Record<string, Difference>;
  [key: string]: unknown;
}

export interface Summary {
  game: string;
  title: string | null;
  seed: number;
  stopped: 'games' | 'precision' | 'unfinished';
  /** The first is the base. */
  variants: [VariantSummary, ...VariantSummary[]];
  [key: string]: unknown;
}

export interface OddsSummary extends Summary {
  /** Of a game, when no step was named. */
  steps?: { step: number; outcomes: Record<string, Outcome> }[];
}

export interface Replay {
  game: string;
  variant: string;
  seed: number;
  number: number;
  outcome: string;
  length: number;
  [key: string]: unknown;
}

export interface Progress {
  done: number;
  /** The most games that it can take; 0 if unknown. */
  wanted: number;
  /** Of the games so far. A run gives one a few times a second. */
  summary?: Summary;
}

export interface Options {
  /** Maps, rooms and lists that the experiment names by path: name to content. */
  files?: Record<string, string | Uint8Array>;
  /** Aborting it stops the work, and rejects with its reason. */
  signal?: AbortSignal;
  /** Called with each warning. */
  onWarning?: (line: string) => void;
}

export interface PlayOptions extends Options {
  /** For each variant: a number, or text such as "20k". */
  games?: number | string;
  seed?: number | bigint;
  /** Dotted paths and their values, over the experiment: `{'rules.bullets': 2}`. */
  set?: Record<string, Json>;
  /** Workers to play on. Default: one for each core. */
  threads?: number;
  onProgress?: (progress: Progress) => void;
}

export interface RunOptions extends PlayOptions {
  /** Stop once every outcome is known this closely: 0.01 or "1%". */
  precision?: number | string;
  study?: 'rulings' | 'skill' | 'roles' | 'provinces';
}

export interface OddsOptions extends PlayOptions {
  /** The number of a game of the experiment. A case needs none. */
  game?: number;
  /** Default: every step. */
  step?: number;
  variant?: string;
}

export interface ReplayOptions extends Options, Pick<PlayOptions, 'seed' | 'set'> {
  /** The game's number. */
  game: number;
  variant?: string;
  lang?: 'en' | 'es';
}
