powers:
  red: {name: Red, aliases: [Rojo]}
  blue: {name: Blue}
provinces:
  AA: {name: Álamo, kind: port, city: Torre, income: 3, xy: [100, 100], borders: [BB, SEA]}
  BB: {name: Bosque, aliases: [Wood], kind: land, xy: [300, 100], borders: [AA, CC]}
  CC: {name: Cabo, kind: port, city: Faro, income: 2, xy: [500, 100], borders: [BB, SEA]}
  SEA: {name: Mar, kind: sea, xy: [300, 300], borders: [AA, CC]}
scenarios:
  duel:
    victory_cities: 2
    turn_limit: 6
    ducats: {red: 10, blue: 12}
    homes: {red: [AA], blue: [CC]}
    units:
      red: [{type: garrison, at: AA}, {type: army, at: BB}]
      blue: [{type: fleet, at: SEA}]
