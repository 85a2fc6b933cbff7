# Is a Werewolf table fair at each size from 8 to 18 players? The base has 8. The night comes first,
# and somebody is lynched every day.
game: mafia
title: A Werewolf table
games: 20k
rules: {preset: forum, day1_vote: no, no_lynch: no}
setup:
  roles: {wolf: 2, seer: 1, hunter: 1, villager: 4}
variants:
  9 players: {setup: {roles: {wolf: 2, seer: 1, hunter: 1, villager: 5}}}
  10 players: {setup: {roles: {wolf: 2, seer: 1, hunter: 1, villager: 6}}}
  11 players: {setup: {roles: {wolf: 2, seer: 1, hunter: 1, villager: 7}}}
  12 players: {setup: {roles: {wolf: 3, seer: 1, hunter: 1, village_witch: 1, villager: 6}}}
  13 players: {setup: {roles: {wolf: 3, seer: 1, hunter: 1, village_witch: 1, villager: 7}}}
  14 players: {setup: {roles: {wolf: 3, seer: 1, hunter: 1, village_witch: 1, cupid: 1, villager: 7}}}
  15 players: {setup: {roles: {wolf: 3, seer: 1, hunter: 1, village_witch: 1, cupid: 1, villager: 8}}}
  16 players: {setup: {roles: {wolf: 3, seer: 1, hunter: 1, village_witch: 1, cupid: 1, villager: 9}}}
  17 players: {setup: {roles: {wolf: 4, seer: 1, hunter: 1, village_witch: 1, cupid: 1, villager: 9}}}
  18 players: {setup: {roles: {wolf: 4, seer: 1, hunter: 1, village_witch: 1, cupid: 1, villager: 10}}}
targets:
  town: [40%, 60%]
