# How far can Town or the Mafia move rapid by suiting its habits to that list?
game: mafia
title: Best replies on rapid
games: 15k
bots: expert
setup: {roles: rapid}
train: {sides: [town, mafia]}
