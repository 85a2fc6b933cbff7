# How do the shipped levels differ, in difficulty and in what costs the lives? With one life, the
# clear rate is the share of games without a hit.
game: fresa
title: The shipped levels by skill
games: 20000
setup: {lives: 1}
sweep:
  setup.level: [classic, corridor, tower, crossfire, bunker, chimney, warren, gallery]
  bots.default: [novice, standard, expert, perfect]
