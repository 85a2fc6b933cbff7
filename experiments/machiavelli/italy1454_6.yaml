# Can Florence win at all? It starts with two cities, hemmed in by Milan, Venice and the Papacy.
game: machiavelli
title: Can Florence win the Peace of Lodi?
games: 6000
setup: {scenario: italy1454_6}
targets:
  florence: {min: 8%}       # half of a fair share
  spread: {max: 15%}
variants:
  expert Florence: {bots: {florence: expert}}
  all expert: {bots: expert}
  all novice: {bots: novice}
  Florence with 45 ducats: {setup: {ducats: {florence: 45}}}
  Florence with Siena and Arezzo: {setup: {homes: {florence: [TOS, UMB, SIE, ARE]}}}
