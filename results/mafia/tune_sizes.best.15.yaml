# The closest fit to these targets that `balanza tune` found.
game: mafia
title: A fair list for each size
seed: 1
games: 1000000
setup:
  roles:
    sheriff: 1
    investigator: 1
    lookout: 1
    trapper: 1
    jailor: 1
    medium: 1
    transporter: 1
    godfather: 1
    ambusher: 1
    forger: 1
    janitor: 1
    consigliere: 1
    executioner: 1
    werewolf: 1
    guardian_angel: 1
targets: {town: {min: 0.47, max: 0.53}, mafia: {min: 0.3, max: 0.5}, draw: {max: 0.03}}
# balanza replaces this file only while it is unchanged: e9657e7318ece5d6
