# The weights that only `economy: centres` uses, by self-play on the Diplomacy board.
game: machiavelli
games: 2000
bots: standard
setup: {map: standard}
rules: {preset: full_diplomacy}
train:
  shared: yes
  rounds: 2
  pace: 60%
  budget: 250k
  reward: {metrics.cities_SIDE: 0.04, roles.SIDE: 0.25}
  only: [centres]
