# How do the shipped levels differ, in difficulty and in what costs the lives?
game: fresa
title: The shipped levels by skill
games: 50000
sweep:
  setup.level: [classic, corridor, tower, crossfire]
  bots.default: [novice, standard, expert]
