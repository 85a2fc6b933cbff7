# Do equal bots win equally on a map that favours nobody? With no noise, ties decide most moves.
game: machiavelli
title: Equal bots on a symmetric map
games: 50000
setup: {map: maps/compass.yaml}
targets:
  spread: {max: 3%}
variants:
  random: {bots: random}
  novice: {bots: novice}
  no noise: {bots: {default: {level: standard, noise: 0%}}}
  expert: {bots: expert}
