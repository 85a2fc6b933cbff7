# The closest fit to these targets that `balanza tune` found.
game: mafia
title: A fair list for each size
seed: 1
games: 1000000
setup:
  roles:
    lookout: 1
    doctor: 1
    trapper: 1
    vigilante: 1
    jailor: 1
    mayor: 1
    medium: 1
    godfather: 1
    mafioso: 1
    ambusher: 1
    forger: 1
    jester: 1
    arsonist: 1
    werewolf: 1
targets: {town: {min: 0.47, max: 0.53}, mafia: {min: 0.3, max: 0.5}, draw: {max: 0.03}}
# balanza replaces this file only while it is unchanged: 8fb8ca5386868e33
