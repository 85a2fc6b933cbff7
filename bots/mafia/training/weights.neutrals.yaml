# `make weights GAMES=mafia` fits here the habits that only a neutral plays for.
game: mafia
bots: expert
setup:
  roles: {random_town: 7, godfather: 1, random_mafia: 2, jester: 1, executioner: 1, arsonist: 1, amnesiac: 1}
variants:
  mvp12: {setup: {roles: mvp12}}
  beginner10: {setup: {roles: beginner10}}
  small: {setup: {roles: {random_town: 5, mafioso: 1, executioner: 1, jester: 1}}, rules: {preset: salem}}
train:
  shared: yes
  variants: yes
  sides: [jester, executioner, arsonist, amnesiac]
  rounds: 8
  pace: 30%
  budget: 500k
  only: [vote.clowning, cover.scheme, cover.jesting, cover.blatancy,
         night.grudge, night.burning, night.cornered, night.joining]
