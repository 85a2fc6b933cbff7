# Income, upkeep and spending. Incomes: TOS 3, BOL 4, VER 4, MIL 5, VEN 6.
- game: machiavelli
  name: A besieged city pays
  turn: 4
  sieges: {VEN: 1}
  homes: {florence: [TOS]}
  units:
    garrison VEN: {power: venice, type: garrison, at: VEN}
    army VEN: {power: florence, type: army, at: VEN}
  steps:
    - {}
  expect:
    ducats: {venice: 5, florence: 0}
    fired: [K-INC-1.besieged, K-UPK-1]

- game: machiavelli
  name: With income_needs_garrison, an open city does not
  rules: {income_needs_garrison: true}
  turn: 4
  homes: {venice: [VER]}
  units:
    garrison VEN: {power: venice, type: garrison, at: VEN}
  steps:
    - {}
  expect:
    ducats: {venice: 5}
    fired: [K-INC-1.ungarrisoned]

- game: machiavelli
  name: Field units are disbanded before garrisons, whatever their ids
  rules: {upkeep: {garrison: 4}}
  turn: 4
  units:
    army MOD: {power: florence, type: army, at: MOD}
    garrison TOS: {power: florence, type: garrison, at: TOS}
    garrison ARE: {power: florence, type: garrison, at: ARE}
  steps:
    - {}
  expect:
    units: {army MOD: null, garrison TOS: {at: TOS}, garrison ARE: null}
    ducats: {florence: 1}
    fired: [K-UPK-1.garrison]

- game: machiavelli
  name: A power may disband in its own order, and no more than it must
  turn: 4
  homes: {florence: [TOS]}
  units:
    army MOD: {power: florence, type: army, at: MOD}
    army PIS: {power: florence, type: army, at: PIS}
  steps:
    - disband: [army MOD, army PIS]
  expect:
    units: {army MOD: null, army PIS: {at: PIS}}
    fired: [K-UPK-1.preference]

- game: machiavelli
  name: Items run by kind, so a transfer listed last is paid first
  ducats: {florence: 10}
  homes: {florence: [TOS]}
  steps:
    - spending:
        - {power: florence, recruit: garrison, at: TOS, name: guard}
        - {power: florence, transfer: 8, to: venice}
  expect:
    ducats: {florence: 2, venice: 8}
    units: {guard: null}
    fired: [K-PAY-2.cumulative]

- game: machiavelli
  name: Under funds_check each, a treasury goes negative and the debt carries over
  rules: {funds_check: each}
  turn: 3
  ducats: {florence: 10}
  homes: {florence: [TOS], venice: [VEN], milan: [MIL]}
  units:
    army MOD: {power: florence, type: army, at: MOD}
  steps:
    - spending:
        - {power: florence, transfer: 8, to: venice}
        - {power: florence, transfer: 8, to: milan}
      expect: {ducats: {florence: -6}}
    - {}
  expect:
    units: {army MOD: null}
    ducats: {florence: -3, venice: 14, milan: 13}
    fired: [K-SMELL.debt]

- game: machiavelli
  name: A transfer must be positive and go to another power
  ducats: {florence: 10, venice: 10}
  steps:
    - spending:
        - {power: florence, transfer: -5, to: venice}
        - {power: florence, transfer: 0, to: venice}
        - {power: venice, transfer: 5, to: venice}
  expect:
    ducats: {florence: 10, venice: 10}
    fired: [K-PAY-2.illegal]

- game: machiavelli
  name: A wrong sum is refused and keeps the token; a second attempt has none
  ducats: {florence: 50}
  units:
    army PAD: {power: venice, type: army, at: PAD}
  steps:
    - orders:
        - {unit: army PAD, order: Advance to FER}
      spending:
        - {power: florence, assassinate: venice, pay: 7, succeeds: true}
        - {power: florence, assassinate: venice, pay: 6, succeeds: false}
        - {power: florence, assassinate: venice, pay: 18, succeeds: true}
  expect:
    units: {army PAD: {at: FER}}
    ducats: {florence: 44}
    tokens: {florence: [], venice: [florence]}
    fired: [K-KILL-1.failed, K-KILL-1.no_token]

- game: machiavelli
  name: The victim's sieges freeze, its besieged garrison falls, and its spending stands
  sieges: {BOL: 1, VER: 1}
  ducats: {florence: 6, milan: 6, venice: 4}
  units:
    army BOL: {power: venice, type: army, at: BOL}
    garrison BOL: {power: florence, type: garrison, at: BOL}
    garrison VER: {power: venice, type: garrison, at: VER}
    army VER: {power: milan, type: army, at: VER}
    garrison VEN: {power: venice, type: garrison, at: VEN}
  steps:
    - orders:
        - {unit: army BOL, order: Advance to MOD}
        - {unit: garrison VEN, order: Convert to army}
      spending:
        - {power: florence, assassinate: venice, pay: 6, succeeds: true}
        - {power: milan, assassinate: venice, pay: 6, succeeds: true}
        - {power: venice, recruit: garrison, at: VER, name: fresh}
  expect:
    units:
      army BOL: {at: BOL}
      garrison VER: null
      garrison VEN: {type: garrison}
      fresh: {at: VER}
    sieges: {BOL: 1, VER: 0}
    owners: {VER: venice}
    fired: [K-KILL-2.garrison, K-KILL-3.frozen, K-KILL-3.twice]

- game: machiavelli
  name: With assassination and bribes off, both are refused
  rules: {assassination: false, bribes: false}
  ducats: {florence: 50}
  units:
    army PAD: {power: venice, type: army, at: PAD}
  steps:
    - orders:
        - {unit: army PAD, order: Advance to FER}
      spending:
        - {power: florence, assassinate: venice, pay: 6, succeeds: true}
        - {power: florence, bribe: army PAD}
  expect:
    units: {army PAD: {at: FER}}
    ducats: {florence: 50}

- game: machiavelli
  name: Rival bribes all pay; an own, repeated or absent unit costs nothing
  ducats: {florence: 60, milan: 15, venice: 15}
  units:
    army PAD: {power: venice, type: army, at: PAD}
  steps:
    - orders:
        - {unit: army PAD, order: Advance to FER}
      spending:
        - {power: florence, bribe: army PAD}
        - {power: florence, bribe: army PAD}
        - {power: florence, bribe: ROM}
        - {power: milan, bribe: PAD}
        - {power: venice, bribe: army PAD}
  expect:
    units: {army PAD: {at: FER, power: venice}}
    ducats: {florence: 45, milan: 0, venice: 15}
    fired: [K-BRIBE-2.rivals, K-BRIBE-2.refused]

- game: machiavelli
  name: A bought garrison recruits for its buyer in the same turn
  ducats: {florence: 21, venice: 6}
  units:
    garrison VEN: {power: venice, type: garrison, at: VEN}
  steps:
    - spending:
        - {power: venice, recruit: army, at: VEN, name: loyal}
        - {power: florence, recruit: fleet, at: VEN, name: bought}
        - {power: florence, bribe: garrison VEN}
  expect:
    units: {loyal: null, bought: {at: VEN, power: florence, type: fleet}}
    ducats: {florence: 0, venice: 6}
    fired: [K-REC-1.fleet]

- game: machiavelli
  name: A new garrison allows an army, but a unit that is about to leave does not make room
  ducats: {venice: 30}
  homes: {venice: [VER]}
  units:
    garrison VEN: {power: venice, type: garrison, at: VEN}
    army VEN: {power: venice, type: army, at: VEN}
  steps:
    - orders:
        - {unit: army VEN, order: Advance to TRE}
      spending:
        - {power: venice, recruit: army, at: VEN, name: crowded}
        - {power: venice, recruit: garrison, at: VER, name: guard}
        - {power: venice, recruit: army, at: VER, name: levy}
  expect:
    units: {crowded: null, guard: {at: VER}, levy: {at: VER}}
    ducats: {venice: 21}
    fired: [K-REC-1.army, K-REC-1.garrison, K-REC-2.occupied, K-REC-2.new_garrison]

- game: machiavelli
  name: A recruit holds with 1, and has no retreat list
  ducats: {venice: 12}
  units:
    garrison VEN: {power: venice, type: garrison, at: VEN}
    garrison BOL: {power: venice, type: garrison, at: BOL}
    army PAD: {power: florence, type: army, at: PAD}
    army MOD: {power: florence, type: army, at: MOD}
    army TOS: {power: florence, type: army, at: TOS}
  steps:
    - orders:
        - {unit: army PAD, order: Advance to VEN}
        - {unit: army MOD, order: Advance to BOL}
        - {unit: army TOS, order: Support MOD}
      spending:
        - {power: venice, recruit: army, at: VEN, name: first}
        - {power: venice, recruit: army, at: BOL, name: second}
  expect:
    units: {first: {at: VEN}, second: null, army PAD: {at: PAD}, army MOD: {at: BOL}}

- game: machiavelli
  name: Famine stops income and recruiting, and kills units that were paid for
  turn: 4
  ducats: {venice: 10}
  homes: {venice: [VER]}
  units:
    garrison VEN: {power: venice, type: garrison, at: VEN}
  steps:
    - famine: [VEN]
      spending:
        - {power: venice, recruit: garrison, at: VEN, name: guard}
      expect: {famine: [VEN]}
    - {}
  expect:
    units: {garrison VEN: null, guard: null}
    ducats: {venice: 13}
    famine: []
    fired: [K-FAM-1, K-FAM-2.income, K-FAM-2.deaths, K-FAM-2.recruit]

- game: machiavelli
  name: Relief in Spring lifts the marker; all who buy it pay, once each
  turn: 4
  ducats: {venice: 10}
  homes: {venice: [VEN], florence: [TOS]}
  steps:
    - famine: [VEN]
      spending:
        - {power: venice, recruit: garrison, at: VEN, name: guard}
        - {power: venice, relief: VEN}
        - {power: venice, relief: VEN}
        - {power: venice, relief: PAD}
        - {power: florence, relief: VEN}
  expect:
    units: {guard: {at: VEN}}
    ducats: {venice: 4, florence: 0}
    famine: []
    fired: [K-FAM-3.lifted, K-FAM-3.several]

- game: machiavelli
  name: Relief is refused in Summer; bought in Autumn it cancels the marker
  ducats: {venice: 10}
  units:
    garrison VEN: {power: venice, type: garrison, at: VEN}
  steps:
    - spending:
        - {power: venice, relief: VEN}
      expect: {ducats: {venice: 10}, relief: []}
    - spending:
        - {power: venice, relief: VEN}
        - {power: venice, relief: UA}
      expect: {ducats: {venice: 7}, relief: [VEN]}
    - famine: [VEN]
  expect:
    units: {garrison VEN: {at: VEN}}
    ducats: {venice: 12}
    relief: []
    fired: [K-FAM-3.cancelled]
