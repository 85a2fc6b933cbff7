# Bribes and murders. At the usual prices they seldom pay before the last turn, which leaves nothing
# to learn their worth from, so they are fitted at lower prices too.
game: machiavelli
games: 3000
bots: standard
variants:
  cheap: {rules: {price: {bribe: 8, assassination: 2}}}
  the web game: {setup: {map: italy_server}, rules: {preset: server}, bots: {default: {credit: no}}}
train:
  shared: yes
  variants: yes
  rounds: 2
  pace: 70%
  budget: 500k
  reward: {metrics.cities_SIDE: 0.04, roles.SIDE: 0.25}
  only: [bribe, plot]
