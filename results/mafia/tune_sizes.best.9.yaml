# The closest fit to these targets that `balanza tune` found.
game: mafia
title: A fair list for each size
seed: 1
games: 1000000
setup:
  roles:
    doctor: 1
    trapper: 1
    veteran: 1
    retributionist: 1
    disguiser: 1
    forger: 1
    consigliere: 1
    jester: 1
    juggernaut: 1
targets: {town: {min: 0.47, max: 0.53}, mafia: {min: 0.3, max: 0.5}, draw: {max: 0.03}}
# balanza replaces this file only while it is unchanged: 747329bfcd08b29b
