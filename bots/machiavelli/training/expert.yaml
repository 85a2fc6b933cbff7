# What `expert` sets for itself, among experts: the weights of its trials, and those that it needs
# other values of. Their games are dear, so only the powers that often win take part, on the two Italies.
game: machiavelli
games: 2000
bots: expert
setup: {map: italy}
variants:
  the web game's map: {setup: {map: italy_server}}
train:
  shared: yes
  sides: [venice, naples, milan, florence]
  variants: yes
  rounds: 2
  pace: 70%
  budget: 700k
  reward: {metrics.cities_SIDE: 0.02}
  only: [expert, money, pull, troop, stance.most, stance.envy, stance.contender, take.race, take.watched, take.open,
         take.neutral, guard.open, bribe.saving, enter.team]
