# The closest fit to these targets that `balanza tune` found.
game: mafia
title: A fair list for each size
seed: 1
games: 1000000
setup:
  roles:
    sheriff: 1
    spy: 1
    doctor: 1
    vigilante: 1
    escort: 1
    medium: 1
    transporter: 1
    ambusher: 1
    forger: 1
    framer: 1
    consigliere: 1
    serial_killer: 1
    arsonist: 1
    survivor: 1
targets: {town: {min: 0.47, max: 0.53}, mafia: {min: 0.3, max: 0.5}, draw: {max: 0.03}}
