# Ports with coasts, and ports from which a fleet may convoy.
- game: machiavelli
  name: A fleet must name the coast if two are in reach, and need not if one is
  map: standard
  rules: {preset: full_diplomacy}
  turn: 1
  board: {france: [F MAO], russia: [F RUM], england: [F BAR]}
  steps:
    - orders: [F MAO - SPA, F RUM - BUL, F BAR - St Petersburg (north coast)]
  expect:
    board: {france: [F MAO], russia: [F BUL/EC], england: [F STP/NC]}
    refused: [F MAO]
    fired: [K-COAST-1, K-ORD-7.coast]

- game: machiavelli
  name: A fleet moves and supports only from its own coast
  map: standard
  rules: {preset: full_diplomacy}
  turn: 1
  board: {russia: [F STP/SC, F BAR], turkey: [F BUL/SC, F SEV], austria: [A RUM]}
  steps:
    - orders: [F STP/SC - NWY, F SEV - RUM, F BUL/SC S F SEV - RUM, F BAR - STP/SC]
  expect:
    board: {russia: [F BAR, F STP/SC], turkey: [F BUL/SC, F SEV], austria: [A RUM]}
    refused: [F STP/SC, F BAR]
    fired: [K-SUP-1.void]

- game: machiavelli
  name: Support into a province takes no notice of its coasts, and an army none at all
  map: standard
  rules: {preset: full_diplomacy}
  turn: 1
  board: {turkey: [F CON, F BLA], austria: [A BUL], france: [A MAR]}
  steps:
    - orders: [F CON - Bul(sc), F BLA S F CON - BUL/EC, A MAR - SPA/NC]
      retreats: [A BUL R SER]
  expect:
    board: {turkey: [F BLA, F BUL/SC], austria: [A SER], france: [A SPA]}

- game: machiavelli
  name: A retreat that leaves the coast in doubt is passed over
  map: standard
  rules: {preset: full_diplomacy}
  turn: 1
  board: {turkey: [F CON], russia: [A ANK, A SMY]}
  steps:
    - orders: [A ANK - CON, A SMY S A ANK - CON]
      retreats: [F CON R BUL, F CON R BUL/SC]
  expect:
    board: {turkey: [F BUL/SC]}
    fired: [K-RET-2.out_of_reach]

- game: machiavelli
  name: A fleet that is recruited or converted in a port with coasts names one
  map: standard
  ducats: {france: 12, russia: 0}
  board: {france: [G SPA], russia: [A STP, A BUL]}
  steps:
    - orders: [A STP converts to fleet NC, A BUL converts to fleet]
      spending:
        - {power: france, recruit: fleet, at: SPA}
        - {power: france, recruit: fleet, at: SPA/SC}
  expect:
    board: {france: [F SPA/SC, G SPA], russia: [A BUL, F STP/NC]}
    ducats: {france: 6}

- game: machiavelli
  name: A fleet convoys from a port that allows it, until an army lands on it
  rules: {preset: diplomacy}
  map:
    powers: {red: {}, blue: {}}
    provinces:
      WEST: {kind: port, fleet_borders: [ISLE]}
      EAST: {kind: port, fleet_borders: [ISLE]}
      ISLE: {kind: port, convoys: true, borders: [GULF], fleet_borders: [WEST, EAST, GULF, REEF]}
      GULF: {kind: sea, borders: [ISLE, SOUTH]}
      REEF: {kind: port, fleet_borders: [ISLE]}
      SOUTH: {kind: port, borders: [GULF]}
  board: {red: [A WEST, F ISLE], blue: [A SOUTH, F GULF, F REEF]}
  steps:
    - orders: [A WEST - EAST, F ISLE C A WEST - EAST]
      expect: {board: {red: [A EAST, F ISLE]}}
    - orders:
        - A EAST - WEST
        - F ISLE C A EAST - WEST
        - A SOUTH - ISLE
        - F GULF C A SOUTH - ISLE
        - F REEF S A SOUTH - ISLE
  expect:
    board: {red: [A EAST], blue: [A ISLE, F GULF, F REEF]}
    fired: [K-ORD-4.port, K-DIP-1.dislodged]
