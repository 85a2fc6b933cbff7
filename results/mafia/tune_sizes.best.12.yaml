# The closest fit to these targets that `balanza tune` found.
game: mafia
title: A fair list for each size
seed: 1
games: 1000000
setup:
  roles:
    investigator: 1
    lookout: 1
    spy: 1
    doctor: 1
    mayor: 1
    framer: 1
    janitor: 1
    blackmailer: 1
    consigliere: 1
    werewolf: 1
    survivor: 1
    amnesiac: 1
targets: {town: {min: 0.47, max: 0.53}, mafia: {min: 0.3, max: 0.5}, draw: {max: 0.03}}
# balanza replaces this file only while it is unchanged: 28f8cf845ffc3703
