game: machiavelli
precision: 1%
setup:
  map: standard
rules:
  preset: full_diplomacy
