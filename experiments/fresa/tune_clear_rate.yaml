# Which settings let a standard player clear the classic room 70% of the time?
game: fresa
title: Settings for a 70% clear rate
setup: {lives: 1}
targets:
  clear: [68%, 72%]
tune:
  budget: 1M
  vary:
    setup.fresas: {min: 3, max: 8}
    setup.lives: {min: 1, max: 2}
    rules.cooldown: {min: 16, max: 96, step: 8}
    rules.ball_speed: {min: 6, max: 12, step: 0.5}
    rules.walk: {min: 1.5, max: 3, step: 0.25}
