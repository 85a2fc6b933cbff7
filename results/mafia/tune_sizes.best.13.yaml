# The closest fit to these targets that `balanza tune` found.
game: mafia
title: A fair list for each size
seed: 1
games: 1000000
setup:
  roles:
    psychic: 1
    doctor: 1
    bodyguard: 1
    jailor: 1
    medium: 1
    transporter: 1
    godfather: 1
    mafioso: 1
    ambusher: 1
    disguiser: 1
    witch: 1
    juggernaut: 1
    amnesiac: 1
targets: {town: {min: 0.47, max: 0.53}, mafia: {min: 0.3, max: 0.5}, draw: {max: 0.03}}
# balanza replaces this file only while it is unchanged: 9a419b88b9624696
