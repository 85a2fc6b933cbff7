# How much does skill matter in a small forum game? These are two nine-player set-ups, played at
# every level.
game: mafia
title: Nine players, at every level
games: 50000
setup:
  roles: {sheriff: 1, villager: 6, goon: 2}
rules: {day1_vote: yes, wills: no, doctor_repeat: yes, self_heals: 0}
variants:
  lottery: {bots: lottery}
  random: {bots: random}
  novice: {bots: novice}
  expert: {bots: expert}
  doctor, lottery:
    bots: lottery
    setup: {roles: {sheriff: 1, doctor: 1, villager: 5, goon: 1, consort: 1}}
  doctor, random:
    bots: random
    setup: {roles: {sheriff: 1, doctor: 1, villager: 5, goon: 1, consort: 1}}
  doctor, novice:
    bots: novice
    setup: {roles: {sheriff: 1, doctor: 1, villager: 5, goon: 1, consort: 1}}
  doctor, standard:
    bots: standard
    setup: {roles: {sheriff: 1, doctor: 1, villager: 5, goon: 1, consort: 1}}
  doctor, expert:
    bots: expert
    setup: {roles: {sheriff: 1, doctor: 1, villager: 5, goon: 1, consort: 1}}
