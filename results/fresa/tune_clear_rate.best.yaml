# The closest fit to these targets that `balanza tune` found.
game: fresa
title: Settings for a 70% clear rate
seed: 1
games: 1000000
setup: {fresas: 7, lives: 1}
rules: {walk: 1.75, ball_speed: 6.5}
targets: {clear: {min: 0.68, max: 0.72}}
# balanza replaces this file only while it is unchanged: 153b8e0bd3610e40
