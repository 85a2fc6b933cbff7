# What `expert` sets for itself, by self-play among experts on the two Italies and in the tutorials,
# which are races for empty cities. Left out are its temper, which the weights cover, the weights
# that Italy does not use, and those that weights.yaml never fits.
game: machiavelli
games: 1000
bots: expert
setup: {map: italy}
variants:
  the web game's map: {setup: {map: italy_server}}
  a race of three: {setup: {scenario: tutorial_3}}
  a race of four: {setup: {scenario: tutorial_4}}
train:
  shared: yes
  variants: yes
  pace: 60%
  budget: 1.2M
  reward: {metrics.cities_SIDE: 0.02}
  only: [expert, money, stance, pact, pull, take, guard, enter, support, wall, troop, bribe, plot]
  except: [money.hope, money.reserve, enter.impatience, pact.temptation, pact.subsidy, pact.pool]
