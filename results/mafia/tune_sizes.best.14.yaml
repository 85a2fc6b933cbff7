# The closest fit to these targets that `balanza tune` found.
game: mafia
title: A fair list for each size
seed: 1
games: 1000000
setup:
  roles:
    lookout: 1
    psychic: 1
    bodyguard: 1
    veteran: 1
    escort: 1
    mayor: 1
    transporter: 1
    godfather: 1
    disguiser: 1
    forger: 1
    framer: 1
    jester: 1
    witch: 1
    juggernaut: 1
targets: {town: {min: 0.47, max: 0.53}, mafia: {min: 0.3, max: 0.5}, draw: {max: 0.03}}
# balanza replaces this file only while it is unchanged: 354ddcf68e894f83
