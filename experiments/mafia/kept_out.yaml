# Lists that the bots' weights were not trained on. `balanza train` on each shows how far a side could
# still gain: balanza train experiments/mafia/kept_out.yaml --set setup.roles=rapid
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
