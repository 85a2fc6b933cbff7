# How much does skill decide? Each side plays at every level against `standard` opponents.
game: mafia
title: Skill on the classic list
games: 20000
setup:
  roles: classic15
variants:
  town random: {bots: {town: random}}
  town novice: {bots: {town: novice}}
  town expert: {bots: {town: expert}}
  mafia random: {bots: {mafia: random}}
  mafia novice: {bots: {mafia: novice}}
  mafia expert: {bots: {mafia: expert}}
