# How hard is the classic room for an ordinary player, and where does it cost lives? The variants
# show how much hangs on skill, and on looking before leaping.
game: fresa
title: The classic room with four Fresas
games: 200000
log: games
setup: {level: classic, fresas: 4, lives: 3}
bots: standard
targets:
  clear: [60%, 80%]
  timeout: {max: 1%}
  metrics.unfair_hits: {max: 0.1}
variants:
  novice: {bots: novice}
  expert: {bots: expert}
  careful: {bots: {default: {level: standard, patience: 96}}}
