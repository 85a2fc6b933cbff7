# What happens when players find that the server lets them overspend? It holds each item against the
# whole treasury, so in the last turn a power with the price of one bribe can pay for any number.
game: machiavelli
title: The web game, with and without spending on credit
games: 10000
setup: {map: italy_server}
rules: {preset: server}
bots: {default: {level: standard, credit: no}}
targets:
  metrics.bribes: {max: 15}
variants:
  everybody overspends: {bots: {default: {credit: yes}}}
  only Florence overspends: {bots: {florence: {level: standard, credit: yes}}}
