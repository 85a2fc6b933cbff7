# Left alone, do the Fresas keep the ball moving, and how fast? Each game is ten minutes long.
# docs/fresa.md derives the rate of the base: 18.91 a minute, less 0.7 passes a game.
game: fresa
title: A passing drill with no player
games: 4000
setup: {level: classic, fresas: 4, player: none}
rules: {time_limit: 19200}
targets:
  metrics.passes_per_minute: [18.6, 19]
  metrics.share_caught: {min: 99%}
variants:
  to the nearest: {rules: {pass_to: nearest}}
  to the farthest: {rules: {pass_to: farthest}}
  no hesitation: {rules: {throw_chance: 100%}}
  slow ball: {rules: {ball_speed: 3}}
  short wait: {rules: {wait: 16}}
  two Fresas: {setup: {fresas: 2}}
