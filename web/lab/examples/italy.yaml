game: machiavelli
precision: 1%
setup:
  map: italy
targets:
  spread: {max: 15%}
