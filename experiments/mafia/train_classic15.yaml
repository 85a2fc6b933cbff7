# How far can Town or the Mafia move classic15 by suiting its habits to that list?
game: mafia
title: Best replies on classic15
games: 15k
bots: expert
setup: {roles: classic15}
train: {sides: [town, mafia]}
