// The JSON of `describe` and `inspect`, as far as the lab reads it.

export interface Item {
  name: string;
  label?: string;
  help?: string;
}

export interface Option extends Item {
  type: 'flag' | 'whole' | 'number' | 'percent' | 'choice' | 'set';
  default: unknown;
  takes: string;
  choices?: string[];
  min?: number | string;
  max?: number | string;
}

export interface Description extends Item {
  setup: Record<string, Item[] | undefined>;
  definitions?: Record<string, Record<string, unknown>>;
  /** By the key of a definition that takes them. */
  definition_words?: Record<string, Item[] | undefined>;
  options: Option[];
  presets: (Item & { is_default: boolean })[];
  bots: (Item & { is_default: boolean })[];
  bot_parameters: Option[];
  metrics: (Item & { is_rate: boolean })[];
  columns: Item[];
}

export interface Slot extends Item {
  most: number;
  share: string | null;
}

export interface Inspection {
  /** With every default, map and level written in. */
  experiment: { game: string; title?: string; games: number; seed: number } & Record<
    string,
    unknown
  >;
  variants: string[];
  /** Only of results. */
  variant_labels?: string[];
  outcomes: Item[];
  roles: Item[];
  teams: Item[];
  groups: (Item & { is_side: boolean })[];
  slots: Slot[];
  rules: Item[];
  spots: (Item & { x: number; y: number })[];
  /** SVG. */
  board: string | null;
}

const TEAM_COLOURS = 8;

/** The theme's class for a team's colour. */
export function colourOf({ teams }: Inspection, team: string): string {
  const index = teams.findIndex(({ name }) => name === team);
  return index >= 0 && index < TEAM_COLOURS ? `team${index}` : 'no-team';
}

/** What forms are drawn from. */
export interface Known {
  description: Description;
  inspection: Inspection;
}
