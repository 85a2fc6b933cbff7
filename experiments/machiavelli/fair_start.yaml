# Does every power win at least 8% if the Papacy starts with 84 ducats, Florence with 54, France with 33,
# Milan with 30 and Venice with 12, and France also holds Avignon and Piedmont? This is the answer of
# tune_equal_powers.yaml, on a new seed. The map, the units and the rules stay as they are.
game: machiavelli
title: A start that gives every power a chance
games: 20000
seed: 2
setup:
  ducats: {florence: 54, venice: 12, milan: 30, papacy: 84, france: 33}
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
