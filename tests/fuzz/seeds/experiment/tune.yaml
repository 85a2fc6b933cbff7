game: mafia
title: A small search, with every key of tune
targets: {town: [45%, 55%], neutral_killing: {max: 20%}}
tune:
  budget: 20k
  top: 2
  prefer: closest
  skills: [novice, standard]
  roles: {players: {min: 7, max: 8}, pool: [villager, sheriff, goon, serial_killer], max: {goon: 2}}
  vary: {rules.day1_vote: [yes, no], rules.bullets: {min: 1, max: 3}}
