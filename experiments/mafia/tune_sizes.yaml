# Which list is fair for each table from 7 to 15 players?
game: mafia
title: A fair list for each size
targets:
  town: [47%, 53%]
  mafia: [30%, 50%]
  draw: {max: 3%}
tune:
  budget: 1.5M
  top: 2
  roles:
    players: {min: 7, max: 15}
    unique: yes
    shares: document
