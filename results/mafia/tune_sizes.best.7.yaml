# The closest fit to these targets that `balanza tune` found.
game: mafia
title: A fair list for each size
seed: 1
games: 1000000
setup:
  roles:
    investigator: 1
    spy: 1
    crusader: 1
    transporter: 1
    godfather: 1
    hypnotist: 1
    arsonist: 1
targets: {town: {min: 0.47, max: 0.53}, mafia: {min: 0.3, max: 0.5}, draw: {max: 0.03}}
# balanza replaces this file only while it is unchanged: 4f3f098997920fda
