# The prices of conversions and assassins, neutral garrisons, and the web game's server.
- game: machiavelli
  name: Conversions are paid for before any spending, the oldest garrison first
  rules: {price: {conversion: 5}}
  ducats: {venice: 7}
  homes: {venice: [TRE]}
  board: {venice: [G VER, G PAD]}
  steps:
    - orders: [G PAD converts to army, G VER converts to army]
      spending: [{power: venice, recruit: garrison, at: TRE}]
  expect:
    board: {venice: [A VER, G PAD]}
    ducats: {venice: 2}
    refused: [G PAD]
    fired: [K-CVT-1.paid, K-CVT-1.unpaid, K-PAY-2.funds]

- game: machiavelli
  name: A conversion that fails costs nothing
  rules: {price: {conversion: 5}}
  ducats: {venice: 5}
  board: {venice: [G VER], milan: [A BER]}
  steps:
    - orders: [G VER converts to army, A BER - VER]
  expect:
    ducats: {venice: 5}
    fired: [K-CVT-1.blocked]

- game: machiavelli
  name: With no conversions and no convoys, both orders are illegal
  rules: {conversions: false, convoys: false}
  board: {naples: [A NAP, F TS, G BAR, A SAL]}
  steps:
    - orders: [A NAP - PIO, F TS C A NAP - PIO, G BAR converts to army, A SAL converts to fleet]
  expect:
    refused: [A NAP, F TS, G BAR, A SAL]

- game: machiavelli
  name: An assassin is paid by the sixth, at its own price
  rules: {price: {assassination: 4}}
  ducats: {venice: 20, milan: 20, naples: 20}
  steps:
    - spending:
        - {power: venice, assassinate: milan, pay: 8, succeeds: true}
        - {power: naples, assassinate: milan, pay: 6, succeeds: true}
        - {power: milan, assassinate: venice, pay: 16, succeeds: true}
  expect:
    ducats: {venice: 12, milan: 20, naples: 20}

- game: machiavelli
  name: A neutral garrison has to be besieged or bribed
  ducats: {milan: 15}
  board: {neutral: [G MAN, G FER], venice: [A VER]}
  steps:
    - orders: [A VER - MAN]
      spending: [{power: milan, bribe: FER}]
      expect: {centres: {venice: [], milan: [FER]}}
    - orders: [A MAN besieges]
      expect: {board: {neutral: [G MAN]}, sieges: {MAN: 1}}
  expect:
    board: {milan: [G FER]}

- game: machiavelli
  name: With two seasons, famine lifts in Autumn and the third turn is a Spring
  rules: {seasons: 2}
  turn: 1
  homes: {venice: [VEN, PAD]}
  steps:
    - famine: [VEN]
      expect: {ducats: {venice: 3}, famine: [VEN]}
    - expect: {ducats: {venice: 3}, famine: []}
    - {}
  expect: {ducats: {venice: 12}}

- game: machiavelli
  name: The server pays 3d for each garrisoned city, and takes half a ducat for each garrison
  map: italy_server
  rules: {preset: server}
  turn: 4
  homes: {venice: [TRE]}
  board: {venice: [G VEN, G PAD, G VER, A MAN]}
  steps: [{}]
  expect:
    ducats: {venice: 6}  # 9d, less 1d for the army and 2d for three garrisons
    board: {venice: [A MAN, G MAN, G PAD, G VEN, G VER]}

- game: machiavelli
  name: Four armies made from garrisons for each one recruited are a smell
  turn_limit: 2
  raised: {army: {recruited: 1, cheaper: 3}}
  board: {venice: [G VEN]}
  steps:
    - orders: [G VEN converts to army]
  expect:
    fired: [K-SMELL.cheaper_way]

- game: machiavelli
  name: Two retreats of one power clash
  board: {florence: [A PIT, A FOR], milan: [A TOS, A PIS, A PAR, A MOD]}
  steps:
    - orders: [A TOS - PIT, A PIS S A TOS - PIT, A PAR - FOR, A MOD S A PAR - FOR]
      retreats: [A PIT R LUC, A FOR R LUC, A FOR R PAR]
  expect:
    board: {florence: [A PAR]}
    fired: [K-RET-4.own]
