# The weights of expert's trials, among experts.
game: machiavelli
bots: expert
setup: {map: italy}
variants:
  the web game: {setup: {map: italy_server}, rules: {preset: server}, bots: {default: {credit: no}}}
  the web game's map: {setup: {map: italy_server, scenario: italy1454_5}}
  compass: {setup: {map: ../../../experiments/machiavelli/maps/compass.yaml}}
  diplomacy: {setup: {map: standard}, rules: {preset: full_diplomacy, turn_limit: 16}}
train:
  shared: yes
  variants: yes
  rounds: 2
  budget: 150k
  reward: {metrics.cities_SIDE: 0.04, roles.SIDE: 0.25}
  only: [expert]
