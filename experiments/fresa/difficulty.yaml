# How does difficulty grow with the number of Fresas, at each level of skill?
game: fresa
title: Difficulty by number of Fresas and skill
games: 20000
setup: {level: classic, lives: 1}
sweep:
  setup.fresas: [1, 2, 3, 4, 6, 8, 12, 16]
  bots.default: [novice, standard, expert, perfect]
