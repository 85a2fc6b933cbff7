# How hard is the classic room for an ordinary player, and where does it cost lives? The variants
# show how much hangs on skill, on waiting for a roomy landing, and on having lives to spare.
game: fresa
title: The classic room with four Fresas
games: 100000
log: games
setup: {level: classic, fresas: 4, lives: 3}
bots: standard
targets:
  metrics.no_hit: [70%, 90%]
  timeout: {max: 1%}
  metrics.unavoidable_hits: {max: 0.05}
variants:
  novice: {bots: novice}
  expert: {bots: expert}
  careful: {bots: {default: {level: standard, patience: 96}}}
  one life: {setup: {lives: 1}}
