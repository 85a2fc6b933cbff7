# Fits one set of weights to four maps under three sets of rules, by self-play: a power deviates, and
# what gains is taken up by all. Left out are the weights that stand for how people behave rather than
# for what pays: keeping faith, helping allies, losing patience, budgeting and varying an opening.
game: machiavelli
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
  budget: 1200k
  reward: {metrics.cities_SIDE: 0.04}
  only: [money, stance, pact.front, pact.wariness, pact.fleet, pull, take, guard, enter, support, firm, centres, wall, troop, bribe, plot, blur.points]
  except: [money.hope, money.reserve, enter.impatience, stance.menace, stance.lead]
