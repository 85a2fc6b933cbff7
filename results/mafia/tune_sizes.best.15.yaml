# The closest fit to these targets that `balanza tune` found.
game: mafia
title: A fair list for each size
seed: 1
games: 1000000
setup:
  roles:
    investigator: 1
    lookout: 1
    crusader: 1
    jailor: 1
    escort: 1
    mayor: 1
    retributionist: 1
    godfather: 1
    mafioso: 1
    disguiser: 1
    consigliere: 1
    consort: 1
    serial_killer: 1
    arsonist: 1
    amnesiac: 1
targets: {town: {min: 0.47, max: 0.53}, mafia: {min: 0.3, max: 0.5}, draw: {max: 0.03}}
