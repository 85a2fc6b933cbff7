# One set of weights for four maps and three sets of rules, by self-play. Five are never fitted, as
# they stand for prudence, patience, good faith and variety rather than for what pays: money.hope,
# money.reserve, enter.impatience, pact.temptation and blur.opening.
game: machiavelli
games: 5000
bots: standard
setup: {map: italy}
variants:
  the web game: {setup: {map: italy_server}, rules: {preset: server}, bots: {default: {credit: no}}}
  the web game's map: {setup: {map: italy_server, scenario: italy1454_5}}
  compass: {setup: {map: ../../../experiments/machiavelli/maps/compass.yaml}}
  diplomacy: {setup: {map: standard}, rules: {preset: full_diplomacy}}
train:
  shared: yes
  variants: yes
  rounds: 3
  budget: 700k
  reward: {metrics.cities_SIDE: 0.04, roles.SIDE: 0.25}
  only: [money, stance, pact, pull, take, guard, enter, support, firm, centres, wall, troop, bribe, plot, blur.points]
  except: [money.hope, money.reserve, enter.impatience, pact.temptation]
