# How dangerous is the last Fresa, who throws at the player, and does a longer wind-up or a slower
# ball make that duel fairer? The level puts one Fresa at the top of the classic room.
game: fresa
title: The last-Fresa duel
games: 100000
setup: {level: levels/duel.txt, lives: 1}
rules: {peace: 0}
targets:
  metrics.unavoidable_hits: {max: 0.05}
variants:
  novice: {bots: novice}
  expert: {bots: expert}
  perfect: {bots: perfect}
  long wind-up: {rules: {windup: 24}}
  slow ball: {rules: {ball_speed: 5}}
  no hesitation: {rules: {throw_chance: 100%}}
