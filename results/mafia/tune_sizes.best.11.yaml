# The closest fit to these targets that `balanza tune` found.
game: mafia
title: A fair list for each size
seed: 1
games: 1000000
setup:
  roles:
    investigator: 1
    lookout: 1
    trapper: 1
    veteran: 1
    jailor: 1
    transporter: 1
    mafioso: 1
    ambusher: 1
    forger: 1
    jester: 1
    juggernaut: 1
targets: {town: {min: 0.47, max: 0.53}, mafia: {min: 0.3, max: 0.5}, draw: {max: 0.03}}
# balanza replaces this file only while it is unchanged: 06e39a459901060b
