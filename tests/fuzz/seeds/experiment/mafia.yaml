game: mafia
title: "Seven \u00e9"
seed: 3
games: 20k
precision: 0,5 %
setup:
  roles: {sheriff: 1, random_town: 3, helper: 1, goon: 2}
  pool: phase1
  slots: {helper: [doctor, escort]}
rules: &rules {preset: salem, bullets: 2, traps: unlimited, unique: [jailor]}
bots: {default: standard, jester: {level: novice, noise: 30%}}
targets: {town: [45%, 55%], roles.goon: {max: 0.6}, metrics.length: {min: 2}}
variants:
  other: {rules: {<<: *rules, guilt: none}, setup.roles: [villager, villager, goon]}
sweep:
  setup.roles.villager: {min: 0, max: 2, step: 2}
