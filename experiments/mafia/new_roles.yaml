# Every role beyond the first 43, in an ordinary list.
game: mafia
title: The later roles
games: 20k
setup:
  roles: {villager: 4, sheriff: 1, doctor: 1, folk: 3, goon: 2, crook: 1}
  slots:
    folk: [tracker, jailkeeper, bulletproof, mason, miller, innocent_child, jack_of_all_trades,
           parity_cop, vengeful, seer, hunter, cupid, village_witch, cursed]
    crook: [ninja, strongman, traitor, minion, wolf]
    outsider: [pirate, plaguebearer, fool]
variants:
  coven: {setup: {roles: coven}}
  outsiders: {setup: {roles: {random_town: 8, godfather: 1, random_mafia: 2, outsider: 1}}}
