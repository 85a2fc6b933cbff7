# Experiments, less `game`. One with `chaos: true` is played by `audit --chaos`.
levels:
  games: 40
  sweep:
    setup.level: [classic, corridor, tower, crossfire, bunker, chimney, warren, gallery]
    bots.default: [idle, random, novice, standard, expert, perfect]
drill:
  games: 20
  setup: {player: none}
chaos: {games: 600, chaos: true}
