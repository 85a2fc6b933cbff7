# One set of weights for four maps and three sets of rules, by self-play: a power deviates, and what
# gains is taken up by all. Those under `except` are never fitted, as they stand for prudence,
# patience and good faith rather than for what pays; nor is blur.opening, which stands for variety.
game: machiavelli
games: 5000
bots: standard
setup: {map: italy}
variants:
  the web game: {setup: {map: italy_server}, rules: {preset: server}, bots: {default: {credit: no}}}
  the web game's map: {setup: {map: italy_server, scenario: italy1454_5}}
  a race: {setup: {scenario: tutorial_3}}
  compass: {setup: {map: ../../../experiments/machiavelli/maps/compass.yaml}}
  diplomacy: {setup: {map: standard}, rules: {preset: full_diplomacy}}
train:
  shared: yes
  variants: yes
  rounds: 2
  pace: 50%
  budget: 1600k
  reward: {metrics.cities_SIDE: 0.04, roles.SIDE: 0.25} # a share in a draw counts too
  only: [money, stance, pact, pull, take, guard, enter, support, firm, wall, troop, blur.points]
  except: [money.hope, money.reserve, enter.impatience, pact.temptation, pact.subsidy, pact.pool]
