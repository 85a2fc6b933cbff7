game: machiavelli
precision: 0.5%
setup:
  map: italy
targets:
  spread: {max: 15%}
