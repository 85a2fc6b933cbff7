# What is the least change to the start that gives every power a real chance, among ordinary players
# and among experts? It asks for 9%, so that 8% holds on any seed: fair_start.yaml plays the answer
# again.
game: machiavelli
title: A fair start for the six powers
games: 8000
targets:
  florence: {min: 9%}
  venice: {min: 9%}
  milan: {min: 9%}
  naples: {min: 9%}
  papacy: {min: 9%}
  france: {min: 9%}
tune:
  budget: 400k
  top: 1
  prefer: closest
  skills: [standard, expert]
  vary:
    setup.ducats.florence: {min: 42, max: 54, step: 3}
    setup.ducats.papacy: {min: 72, max: 90, step: 6}
    setup.ducats.milan: {min: 18, max: 30, step: 6}
    setup.ducats.venice: {min: 6, max: 18, step: 6}
    setup.ducats.france: {min: 15, max: 33, step: 6}
    setup.homes.france: [[PRO, MAR, SAV, AVI], [PRO, MAR, SAV, AVI, TUR]]
