# Who wins the lists that the bots' weights were not trained on, and how well does Town lynch there?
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
