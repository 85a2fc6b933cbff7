# Which lanes do the passes take round a walled keep, and which of them cost lives? The variants
# change who gets the ball, and whether the walls stop it.
game: fresa
title: Passing round a keep
games: 50000
setup: {level: bunker, lives: 1}
rules: {peace: 0, cooldown: 16}
targets:
  metrics.lost_to_pass: {max: 0.05}
  metrics.unavoidable_hits: {max: 0.05}
variants:
  to the nearest: {rules: {pass_to: nearest}}
  to the farthest: {rules: {pass_to: farthest}}
  across the player: {rules: {pass_to: across_player}}
  walls bounce it: {rules: {blocks_bounce: yes}}
