# Diplomacy's economy and calendar.
- game: machiavelli
  name: Centres change hands only in Autumn, and pay for builds at once
  map: standard
  rules: {preset: full_diplomacy}
  turn: 1
  board: {france: [A PAR, A MAR, F BRE], germany: [A RUH]}
  centres: {france: [PAR, MAR, BRE], germany: [MUN]}
  steps:
    - orders: [A MAR - SPA, A RUH - BEL, F BRE - MAO]
      expect: {centres: {france: [BRE, MAR, PAR], germany: [MUN]}}
    - orders: [F MAO - POR, A BEL - BUR]
      adjustments: [F BRE B, Build A MAR]
  expect:
    board: {france: [A MAR, A PAR, A SPA, F BRE, F POR], germany: [A BUR]}
    centres: {france: [BRE, MAR, PAR, POR, SPA], germany: [MUN]}
    fired: [K-CTL-1.waits, K-CEN-2.built]

- game: machiavelli
  name: A build needs an empty home centre that is owned, a port for a fleet, and a centre to spare
  map: standard
  rules: {preset: full_diplomacy}
  board: {russia: [A SEV], germany: [A BER]}
  centres: {russia: [SEV, MOS, STP, RUM], germany: [BER, WAR, KIE, MUN]}
  steps:
    - adjustments:
        russia: [A SEV B, A RUM B, A WAR B, F MOS B, F STP B, F STP/NC B, waive]
        germany: [A KIE B, A KIE B, A SEV D, A BER D]
  expect:
    board: {russia: [A SEV, F STP/NC], germany: [A BER, A KIE]}
    fired: [K-CEN-2.refused]

- game: machiavelli
  name: A power builds no more than it has centres for
  map: standard
  rules: {preset: full_diplomacy}
  board: {italy: [A PIE, A TUS]}
  centres: {italy: [ROM, NAP, VEN]}
  steps:
    - adjustments: [F NAP B, A ROM B]
  expect:
    board: {italy: [A PIE, A TUS, F NAP]}

- game: machiavelli
  name: A power removes what it names, and then the farthest, a fleet before an army, by name
  map: standard
  rules: {preset: full_diplomacy}
  board: {austria: [A VIE, A BOH, A PIE, A RUH, A SIL, F ADR, A ALB]}
  centres: {austria: [VIE, BUD, TRI]}
  steps:
    - adjustments: [A VIE D]
  expect:
    # Ruhr is three steps from a centre, and Piedmont and Silesia two.
    board: {austria: [A ALB, A BOH, F ADR]}
    fired: [K-CEN-2.removed, K-CEN-2.forced]

- game: machiavelli
  name: At one distance the fleet goes first, and then the first by name
  map: standard
  rules: {preset: full_diplomacy}
  board: {italy: [A TUS, A APU, F TYS]}
  centres: {italy: [ROM]}
  steps: [{}]
  expect:
    board: {italy: [A TUS]}

- game: machiavelli
  name: A retreat takes a centre, and a power with none is out
  map: standard
  rules: {preset: full_diplomacy}
  board: {austria: [A TYR, A VEN], italy: [A ROM, A APU], germany: [A BOH]}
  centres: {austria: [VEN], italy: [ROM, NAP], germany: [TRI], france: [PAR]}
  steps:
    - orders: [A ROM - VEN, A APU S A ROM - VEN]
      retreats: [A VEN R TRI]
      adjustments: [A TYR D]
  expect:
    board: {austria: [A TRI], germany: []}
    centres: {austria: [TRI], italy: [NAP, ROM, VEN], germany: []}
    eliminated: [germany]
    fired: [K-CEN-2.out]

- game: machiavelli
  name: Nothing is bought, converted or paid for in Spring
  map: standard
  rules: {preset: full_diplomacy}
  turn: 3
  board: {italy: [A NAP, A APU, A TUS], austria: []}
  centres: {italy: [ROM]}
  steps:
    - orders: [A NAP converts to fleet]
      spending: [{power: italy, recruit: army, at: ROM}]
  expect:
    board: {italy: [A APU, A NAP, A TUS]}
    eliminated: []
    fired: [K-CEN-1, K-ORD-7]

- game: machiavelli
  name: All who hold a centre at the turn limit share a draw
  map: standard
  rules: {preset: full_diplomacy}
  turn_limit: 2
  centres: {france: [PAR, BRE, MAR], italy: [ROM]}
  steps: [{}]
  expect:
    outcome: shared
    winners: [france, italy]
    fired: [K-WIN-2.survivors]

- game: machiavelli
  name: Each power may need its own number of cities
  map: standard
  rules: {preset: full_diplomacy}
  victory_cities: {france: 4, italy: 2}
  centres: {france: [PAR, BRE, MAR], italy: [ROM, NAP]}
  steps: [{}]
  expect: {outcome: italy}
