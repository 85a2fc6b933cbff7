# Is the default twelve-player list fair?
game: mafia
title: Twelve players, the default list
games: 1000000
setup:
  roles: mvp12
targets:
  town: [35%, 55%]
  mafia: [30%, 50%]
  serial_killer: [5%, 20%]
  roles.jester: {max: 50%}
  draw: {max: 2%}
  metrics.length: {min: 4}
