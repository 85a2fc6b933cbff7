# The closest fit to these targets that `balanza tune` found.
game: mafia
title: A fair list for each size
seed: 1
games: 1000000
setup:
  roles:
    spy: 1
    psychic: 1
    doctor: 1
    mayor: 1
    transporter: 1
    framer: 1
    consigliere: 1
    consort: 1
    witch: 1
    arsonist: 1
targets: {town: {min: 0.47, max: 0.53}, mafia: {min: 0.3, max: 0.5}, draw: {max: 0.03}}
# balanza replaces this file only while it is unchanged: 65a3f05f1b8670d0
