# Which makes the ball more dangerous: throwing it more often, or faster?
game: fresa
title: Cooldown against ball speed
games: 20000
setup: {level: classic, fresas: 4, lives: 1}
sweep:
  rules.cooldown: [0, 24, 48, 96, 192]
  rules.ball_speed: [4, 6, 8.5, 12, 17]
