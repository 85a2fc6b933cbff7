# The closest fit to these targets that `balanza tune` found.
game: mafia
title: A fair list for each size
seed: 1
games: 1000000
setup:
  roles:
    spy: 1
    doctor: 1
    trapper: 1
    retributionist: 1
    mafioso: 1
    ambusher: 1
    witch: 1
    arsonist: 1
targets: {town: {min: 0.47, max: 0.53}, mafia: {min: 0.3, max: 0.5}, draw: {max: 0.03}}
# balanza replaces this file only while it is unchanged: 1f42882a151829f5
