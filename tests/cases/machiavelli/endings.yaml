# Inactivity, elimination and victory.
- game: machiavelli
  name: Three strikes make a power inactive; it is still paid, and can come back
  turn: 1
  homes: {florence: [TOS], venice: [VEN]}
  strikes: {venice: 2}
  steps:
    - idle: [venice]
      expect: {strikes: {venice: 3}, eliminated: []}
    - idle: [venice]
      spending:
        - {power: florence, transfer: 2, to: venice}
      expect: {strikes: {venice: 3}, ducats: {venice: 8}}
    - {}
  expect:
    strikes: {venice: 0}
    fired: [K-IDLE-1.inactive, K-IDLE-1.cleared, K-XFER-1.inactive, K-SMELL.stalemate]

- game: machiavelli
  name: With inactive eliminate, the third strike ends the game in Summer
  rules: {inactive: eliminate}
  strikes: {venice: 2}
  ducats: {venice: 9}
  units:
    garrison VEN: {power: venice, type: garrison, at: VEN}
    army MOD: {power: florence, type: army, at: MOD}
  steps:
    - idle: [venice]
  expect:
    units: {garrison VEN: null}
    ducats: {venice: 0}
    outcome: florence
    fired: [K-IDLE-1.eliminated, K-WIN-1.last_power]

- game: machiavelli
  name: An eliminated power's spending, and spending aimed at it, are refused
  turn: 1
  homes: {venice: [VEN], milan: [MIL]}
  ducats: {florence: 20}
  steps:
    - spending:
        - {power: florence, transfer: 5, to: venice}
        - {power: milan, transfer: 5, to: florence}
  expect:
    ducats: {florence: 0, venice: 6, milan: 5}
    eliminated: [florence]
    outcome: null
    fired: [K-ELIM-2.spending, K-SMELL.no_say]

- game: machiavelli
  name: When the last powers fall together, the game is a draw
  turn: 4
  units:
    army TOS: {power: florence, type: army, at: TOS}
    army BOL: {power: venice, type: army, at: BOL}
  steps:
    - orders:
        - {unit: army TOS, order: Advance to SIE}
  expect:
    outcome: draw
    owners: {SIE: null}
    fired: [K-WIN-1.draw]

- game: machiavelli
  name: Of two powers with enough cities, the one with more income wins
  rules: {victory_cities: 1}
  turn: 3
  homes: {florence: [TOS], venice: [VEN]}
  steps:
    - {}
  expect:
    outcome: venice
    fired: [K-WIN-1.cities, K-WIN-1.several, K-WIN-2.income, K-SMELL.first_year_win]

- game: machiavelli
  name: At the turn limit, cities come before income
  rules: {turn_limit: 2}
  homes: {florence: [ARE, LUC], venice: [VEN]}
  steps:
    - {}
  expect:
    outcome: florence
    fired: [K-WIN-2.time_limit]

- game: machiavelli
  name: Equal cities and incomes share the victory
  turn_limit: 2
  homes: {florence: [TOS], papacy: [UMB], milan: [CRE]}
  steps:
    - {}
  expect:
    outcome: shared
    winners: [florence, papacy]
    fired: [K-WIN-2.shared]

- game: machiavelli
  name: With city_needs_garrison, only garrisoned cities rank
  rules: {turn_limit: 2, city_needs_garrison: true}
  homes: {florence: [TOS, SIE, UMB]}
  units:
    garrison CRE: {power: milan, type: garrison, at: CRE}
  steps:
    - {}
  expect:
    outcome: milan
