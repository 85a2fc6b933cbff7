# Four powers around an inland sea. Turning the map a quarter turn changes nothing, so any gap between
# equal bots' win rates is a bias in the bots or the engine.
powers:
  north: {name: North}
  east: {name: East}
  south: {name: South}
  west: {name: West}

provinces:
  NC: {name: North Capital, kind: port, city: North Capital, income: 5, xy: [500, 200], borders: [NB, NF, NP, NT, WP]}
  NT: {name: North Town, kind: land, city: North Town, income: 3, xy: [398, 92], borders: [NC, NF, WM]}
  NF: {name: North Field, kind: land, xy: [602, 92], borders: [NC, NM, NP, NT]}
  NM: {name: North March, kind: land, city: North March, income: 3, xy: [783, 217], borders: [ET, NF, NP]}
  NP: {name: North Port, kind: port, city: North Port, income: 2, xy: [691, 309], borders: [EB, EC, NB, NC, NF, NM]}
  NB: {name: North Bay, kind: sea, xy: [500, 330], borders: [EB, ISLE, NC, NP, WB, WP]}
  EC: {name: East Capital, kind: port, city: East Capital, income: 5, xy: [800, 500], borders: [EB, EF, EP, ET, NP]}
  ET: {name: East Town, kind: land, city: East Town, income: 3, xy: [908, 398], borders: [EC, EF, NM]}
  EF: {name: East Field, kind: land, xy: [908, 602], borders: [EC, EM, EP, ET]}
  EM: {name: East March, kind: land, city: East March, income: 3, xy: [783, 783], borders: [EF, EP, ST]}
  EP: {name: East Port, kind: port, city: East Port, income: 2, xy: [691, 691], borders: [EB, EC, EF, EM, SB, SC]}
  EB: {name: East Bay, kind: sea, xy: [670, 500], borders: [EC, EP, ISLE, NB, NP, SB]}
  SC: {name: South Capital, kind: port, city: South Capital, income: 5, xy: [500, 800], borders: [EP, SB, SF, SP, ST]}
  ST: {name: South Town, kind: land, city: South Town, income: 3, xy: [602, 908], borders: [EM, SC, SF]}
  SF: {name: South Field, kind: land, xy: [398, 908], borders: [SC, SM, SP, ST]}
  SM: {name: South March, kind: land, city: South March, income: 3, xy: [217, 783], borders: [SF, SP, WT]}
  SP: {name: South Port, kind: port, city: South Port, income: 2, xy: [309, 691], borders: [SB, SC, SF, SM, WB, WC]}
  SB: {name: South Bay, kind: sea, xy: [500, 670], borders: [EB, EP, ISLE, SC, SP, WB]}
  WC: {name: West Capital, kind: port, city: West Capital, income: 5, xy: [200, 500], borders: [SP, WB, WF, WP, WT]}
  WT: {name: West Town, kind: land, city: West Town, income: 3, xy: [92, 602], borders: [SM, WC, WF]}
  WF: {name: West Field, kind: land, xy: [92, 398], borders: [WC, WM, WP, WT]}
  WM: {name: West March, kind: land, city: West March, income: 3, xy: [217, 217], borders: [NT, WF, WP]}
  WP: {name: West Port, kind: port, city: West Port, income: 2, xy: [309, 309], borders: [NB, NC, WB, WC, WF, WM]}
  WB: {name: West Bay, kind: sea, xy: [330, 500], borders: [ISLE, NB, SB, SP, WC, WP]}
  ISLE: {name: Isle, kind: port, city: Isle, income: 4, xy: [500, 500], borders: [EB, NB, SB, WB]}

scenarios:
  even:
    victory_cities: 8
    turn_limit: 12
    ducats: {north: 15, east: 15, south: 15, west: 15}
    homes:
      north: [NC, NT]
      east: [EC, ET]
      south: [SC, ST]
      west: [WC, WT]
    units:
      north: [{type: garrison, at: NC}, {type: army, at: NT}, {type: fleet, at: NB}]
      east: [{type: garrison, at: EC}, {type: army, at: ET}, {type: fleet, at: EB}]
      south: [{type: garrison, at: SC}, {type: army, at: ST}, {type: fleet, at: SB}]
      west: [{type: garrison, at: WC}, {type: army, at: WT}, {type: fleet, at: WB}]
