# Which verdicts on the six powers survive both maps and both sets of rules? The base has the map
# `italy` and the default rules, both from the web game's Spanish document of edge cases. Nobody
# spends ducats that they lack: server_credit.yaml asks what that does.
game: machiavelli
title: Italy on both maps, under both sets of rules
games: 20000
bots: {default: {level: standard, credit: no}}
targets:                    # from half of a fair share to half as much again
  florence: [8%, 25%]
  venice: [8%, 25%]
  milan: [8%, 25%]
  naples: [8%, 25%]
  papacy: [8%, 25%]
  france: [8%, 25%]
variants:
  the server's rules: {rules: {preset: server}}
  the server's map: {setup: {map: italy_server}}
  the server's map and rules: {setup: {map: italy_server}, rules: {preset: server}}
