# How far can Town or the Mafia move ranked_practice by suiting its habits to that list?
game: mafia
title: Best replies on ranked_practice
games: 15k
bots: expert
setup: {roles: ranked_practice}
train: {sides: [town, mafia]}
