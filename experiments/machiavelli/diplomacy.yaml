# Do at least three games of Diplomacy in ten end in a solo, and how much of who wins is owed to
# pacts? docs/machiavelli-bots.md sets the solos beside people's.
game: machiavelli
title: Diplomacy, with and without pacts
games: 15000
setup: {map: standard}
rules: {preset: full_diplomacy}
targets:
  metrics.outright: {min: 30%}
variants:
  no pacts: {bots: {default: {level: standard, sociability: 0%}}}
