# The weights that count only under Diplomacy's rules, which are a small part of the first fit.
game: machiavelli
bots: standard
setup: {map: standard}
rules: {preset: full_diplomacy, turn_limit: 24}
variants:
  italy: {setup: {map: italy_server}}
train:
  shared: yes
  variants: yes
  rounds: 3
  budget: 300k
  reward: {metrics.cities_SIDE: 0.04}
  only: [firm, centres, take.early, guard.early]
