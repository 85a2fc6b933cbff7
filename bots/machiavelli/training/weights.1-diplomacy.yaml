# Self-play on the Diplomacy board, where pacts and supports count for most: a power deviates, and
# what gains is taken up by all. The next file then fits most of these again, on all the maps.
game: machiavelli
bots: standard
setup: {map: standard}
rules: {preset: full_diplomacy}
train:
  shared: yes
  rounds: 3
  budget: 450k
  reward: {metrics.cities_SIDE: 0.04, roles.SIDE: 0.25} # a share in a draw counts too
  only: [stance, pact, take, guard.early, guard.line, enter, support.cut, firm, centres]
  except: [enter.impatience, pact.temptation]
