# Does every power win at least 8% if the Papacy starts with 78 ducats, Florence with 51 and France with
# 27, and France also holds Avignon and Piedmont? This is the answer of tune_equal_powers.yaml, on a
# new seed. The map, the units and the rules stay as they are.
game: machiavelli
title: A start that gives every power a chance
games: 20000
seed: 2
setup:
  ducats: {florence: 51, papacy: 78, france: 27}
  homes: {france: [PRO, MAR, SAV, AVI, TUR]}
targets:
  florence: {min: 8%}
  venice: {min: 8%}
  milan: {min: 8%}
  naples: {min: 8%}
  papacy: {min: 8%}
  france: {min: 8%}
variants:
  expert: {bots: expert}
