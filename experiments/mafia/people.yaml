# How near do the bots come to people, on lists whose records are known?
# docs/mafia-people.md gives the records.
game: mafia
title: The bots beside people
games: 10k
rules: {preset: forum}
# Matrix6
setup:
  lists:
    - {villager: 6, jailkeeper: 1, goon: 2}
    - {villager: 5, sheriff: 1, doctor: 1, goon: 1, consort: 1}
    - {villager: 5, bulletproof: 1, tracker: 1, goon: 2}
    - {villager: 5, jailkeeper: 1, bulletproof: 1, goon: 1, consort: 1}
    - {villager: 6, sheriff: 1, goon: 2}
    - {villager: 5, doctor: 1, tracker: 1, goon: 2}
variants:
  no reads: {bots: &no_reads {default: {reads: 0%}}}
  sports: &sports
    setup: {lists: null, roles: {villager: 6, sheriff: 1, consigliere: 1, goon: 2}}
    rules: {day1_vote: no, reveal: none, wills: yes}
  sports, no reads: {<<: *sports, bots: *no_reads}
  vigilante: &vigilante
    setup: {lists: null, roles: {villager: 7, vigilante: 1, goon: 2}}
    rules: {bullets: 2}
  vigilante, no reads: {<<: *vigilante, bots: *no_reads}
  final three: &three
    setup: {lists: null, roles: {villager: 2, goon: 1}}
  final three, no reads: {<<: *three, bots: *no_reads}
  mini normal:
    setup:
      lists: null
      roles: {villager: 7, power: 3, goon: 2, helper: 1}
      slots: {power: [sheriff, doctor, tracker, jailkeeper, vigilante], helper: [goon, consort]}
  ten and three:
    setup: {lists: null, roles: {villager: 10, goon: 3}}
  first timers:
    setup: {lists: null, roles: {villager: 8, goon: 2}}
    rules: {preset: document, vote_mode: plurality, reveal: side, wills: no}
    bots: novice
