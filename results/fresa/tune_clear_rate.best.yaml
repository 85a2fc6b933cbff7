# The closest fit to these targets that `balanza tune` found.
game: fresa
title: Settings for a 70% clear rate
seed: 1
games: 1000000
setup: {fresas: 7}
rules: {walk: 2.25, cooldown: 32, ball_speed: 6}
targets: {clear: {min: 0.68, max: 0.72}}
