# How far can Town or the Mafia move mvp12 by suiting its habits to that list?
game: mafia
title: Best replies on mvp12
games: 15k
bots: expert
setup: {roles: mvp12}
train: {sides: [town, mafia]}
