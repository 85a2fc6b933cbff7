# The closest fit to these targets that `balanza tune` found.
game: mafia
title: A fair list for each size
seed: 1
games: 1000000
setup:
  roles:
    psychic: 1
    doctor: 1
    trapper: 1
    veteran: 1
    retributionist: 1
    ambusher: 1
    disguiser: 1
    framer: 1
    consigliere: 1
    executioner: 1
    werewolf: 1
    amnesiac: 1
targets: {town: {min: 0.47, max: 0.53}, mafia: {min: 0.3, max: 0.5}, draw: {max: 0.03}}
# balanza replaces this file only while it is unchanged: 9f4e4313cf6826aa
