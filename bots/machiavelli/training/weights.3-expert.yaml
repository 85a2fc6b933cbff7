# The weights of expert's trials, among experts. Their games are dear, so only the powers that often
# win take part, and they learn on the two Italies.
game: machiavelli
games: 2000
bots: expert
setup: {map: italy}
variants:
  the web game's map: {setup: {map: italy_server}}
train:
  shared: yes
  sides: [venice, naples, milan]
  variants: yes
  rounds: 1
  budget: 150k
  reward: {metrics.cities_SIDE: 0.04, roles.SIDE: 0.25}
  only: [expert]
