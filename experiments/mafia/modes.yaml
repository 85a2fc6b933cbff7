# Which of the web game's modes give Town a fair chance? Each has its own list, drawn from the roles
# of the lobby. The base is the classic list of 15.
game: mafia
title: The web game's modes
games: 20k
setup: {roles: classic15, pool: lobby}
variants:
  classic 4: {setup: {roles: classic4}}
  classic 10: {setup: {roles: classic10}}
  ranked practice: {setup: {roles: ranked_practice}, rules: {unique: all}}
  all any: {setup: {roles: all_any}, rules: {unique: []}}
  rainbow: {setup: {roles: rainbow}}
  dracula's palace: {setup: {roles: draculas_palace}}
  coven: {setup: {roles: coven}}
  lovers: {setup: {roles: all_any}, rules: {lovers: 2}}
  rapid: {setup: {roles: rapid}}
targets:
  town: [40%, 60%]
