# Is the classic list as fair under the web game's own rules as under Town of Salem's?
game: mafia
title: Fifteen players, the classic list
games: 50000
setup:
  roles: classic15
targets:
  town: [40%, 55%]
  mafia: [35%, 50%]
  draw: {max: 2%}
variants:
  salem: {rules: {preset: salem}}
