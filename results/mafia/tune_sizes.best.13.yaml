# The closest fit to these targets that `balanza tune` found.
game: mafia
title: A fair list for each size
seed: 1
games: 1000000
setup:
  roles:
    sheriff: 1
    lookout: 1
    spy: 1
    veteran: 1
    jailor: 1
    retributionist: 1
    mafioso: 1
    ambusher: 1
    framer: 1
    blackmailer: 1
    arsonist: 1
    juggernaut: 1
    amnesiac: 1
targets: {town: {min: 0.47, max: 0.53}, mafia: {min: 0.3, max: 0.5}, draw: {max: 0.03}}
