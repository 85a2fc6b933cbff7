game: mafia
precision: 0.5%
setup:
  roles: classic15
targets:
  town: [40%, 55%]
  mafia: [35%, 50%]
  draw: {max: 2%}
