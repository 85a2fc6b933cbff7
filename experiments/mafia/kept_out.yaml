# How do the bots play lists that their weights were not trained on?
# `balanza train` on this file shows how far a side could still gain, on the first list, and on
# another with, for example, --set setup.roles=rapid.
game: mafia
title: Lists that were kept out of training
games: 20k
bots: expert
setup: {roles: ranked_practice}
variants:
  rapid: {setup: {roles: rapid}}
  jailkeeper and tracker:
    setup: {roles: {villager: 7, jailkeeper: 1, tracker: 1, goon: 2}}
    rules: {preset: forum}
train: {sides: [town, mafia], budget: 200k}
