# The web game's guide to its roles advises 8 Town, 4 Mafia and 3 neutrals for fifteen players.
# Is that split fair, and what does moving one seat do?
game: mafia
title: Fifteen players, the rulebook's 8/4/3 split
games: 50000
setup:
  roles: {random_town: 8, godfather: 1, random_mafia: 3, random_neutral: 3}
targets:
  town: [40%, 55%]
  mafia: [35%, 50%]
variants:
  9/4/2: {setup: {roles: {random_town: 9, godfather: 1, random_mafia: 3, random_neutral: 2}}}
  9/3/3: {setup: {roles: {random_town: 9, godfather: 1, random_mafia: 2, random_neutral: 3}}}
