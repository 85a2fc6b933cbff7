# Does the small table work with two Mafia, or does Town need another seat?
game: mafia
title: Seven players, the classic list
games: 200000
setup:
  roles: classic7
targets:
  town: [45%, 55%]
  draw: {max: 2%}
variants:
  one more Town:
    setup:
      roles: [jailor, town_investigative, town_protective, town_killing, random_town,
              godfather, mafia_support, neutral_evil]
