// A small experiment of each kind, which every client must play alike.
export const EXPERIMENTS = {
  mafia: 'game: mafia\ngames: 300\nseed: 7\nsetup:\n  roles: classic15\n',
  'mafia with defined roles': `game: mafia
games: 400
setup:
  define:
    warden: {side: town, abilities: {keep: {does: [block, heal], repeat: no}}}
    duellist: {side: alone, lives: 2, abilities: {duel: {does: attack, chance: 50%}}}
  roles: {villager: 5, sheriff: 1, warden: 1, duellist: 1, goon: 2}
`,
  machiavelli: 'game: machiavelli\ngames: 100\n',
  fresa: 'game: fresa\ngames: 300\nseed: 9007199254740991\n',
};

/** A search among four sizes of table. */
export const SEARCH = `game: mafia
games: 200
setup:
  roles: {villager: 4, sheriff: 1, goon: 2}
targets:
  town: [40%, 60%]
tune:
  budget: 2k
  top: 2
  vary: {setup.roles.villager: [3, 5, 7, 9]}
`;
