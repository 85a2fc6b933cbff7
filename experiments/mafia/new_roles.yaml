# What is each role from forum Mafia, Werewolf and the Coven worth? The study puts each of the pool in
# place of a Villager, or of a Goon if it is the Mafia's. The variants seat the Coven and a pair of
# Masons, who need company.
game: mafia
title: What the later roles are worth
games: 20k
rules: {preset: forum}
setup:
  roles: {villager: 8, sheriff: 1, doctor: 1, goon: 3}
  pool: [tracker, pirate, plaguebearer, jailkeeper, bulletproof, miller, innocent_child,
         jack_of_all_trades, parity_cop, ninja, strongman, vengeful, traitor, seer, hunter, cupid,
         village_witch, fool, minion, cursed]
study: roles
variants:
  two Masons: {setup: {roles: {villager: 6, mason: 2, sheriff: 1, doctor: 1, goon: 3}}}
  a Coven: {setup: {roles: {villager: 8, sheriff: 1, doctor: 1, coven_leader: 1, random_coven: 2}}}
