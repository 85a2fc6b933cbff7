# The closest fit to these targets that `balanza tune` found.
game: mafia
title: A fair list for each size
seed: 1
games: 1000000
setup:
  roles:
    investigator: 1
    doctor: 1
    bodyguard: 1
    trapper: 1
    veteran: 1
    jailor: 1
    mayor: 1
    transporter: 1
    godfather: 1
    ambusher: 1
    disguiser: 1
    hypnotist: 1
    janitor: 1
    executioner: 1
    juggernaut: 1
targets: {town: {min: 0.47, max: 0.53}, mafia: {min: 0.3, max: 0.5}, draw: {max: 0.03}}
# balanza replaces this file only while it is unchanged: b0378333df619903
