# Which verdicts survive both maps and both sets of rules when everybody plays well? This is
# four_italies.yaml among experts.
game: machiavelli
title: Italy on both maps, under both sets of rules, among experts
games: 4000
bots: {default: {level: expert, credit: no}}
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
