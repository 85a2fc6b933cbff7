# Does either side give anything away on a list of Villagers and Goons?
# With no reads, lots give Town exactly 29.8% here. docs/mafia-bots.md says how to read the rest.
game: mafia
title: Seven Villagers and two Goons, at every pair of levels
games: 10k
log: totals
setup: {roles: {villager: 7, goon: 2}}
rules: {day1_vote: yes}
bots: {default: {reads: 0%}}
sweep:
  rules.vote_mode: [trial, plurality]
  bots.town.level: [lottery, novice, standard, expert]
  bots.mafia.level: [lottery, novice, standard, expert]
