# Sieges, conversions and control.
- game: machiavelli
  name: With siege_turns 1, one turn takes the city, and capture_garrison mans it
  rules: {siege_turns: 1, capture_garrison: true}
  units:
    army BOL: {power: florence, type: army, at: BOL}
    garrison BOL: {power: venice, type: garrison, at: BOL}
    army PAR: {power: florence, type: army, at: PAR}
    army MOD: {power: florence, type: army, at: MOD}
  steps:
    - orders:
        - {unit: army BOL, order: Besiege Bologna}
  expect:
    units: {garrison BOL: null}
    garrisons: [BOL, PAR]
    owners: {BOL: florence, PAR: florence, MOD: florence}
    fired: [K-CTL-2.free_garrison]

- game: machiavelli
  name: Plague ends a siege
  sieges: {BOL: 1}
  units:
    army BOL: {power: florence, type: army, at: BOL}
    garrison BOL: {power: venice, type: garrison, at: BOL}
  steps:
    - plague: BOL
  expect:
    units: {army BOL: null, garrison BOL: null}
    sieges: {BOL: 0}
    owners: {BOL: venice}
    fired: [K-PLAGUE-1.deaths, K-SIEGE-4.lost]

- game: machiavelli
  name: A bribed besieger loses its count
  sieges: {BOL: 1}
  ducats: {milan: 15}
  units:
    army BOL: {power: florence, type: army, at: BOL}
    garrison BOL: {power: venice, type: garrison, at: BOL}
  steps:
    - orders:
        - {unit: army BOL, order: Besiege}
      spending:
        - {power: milan, bribe: army BOL}
  expect:
    sieges: {BOL: 0}
    owners: {BOL: venice}
    fired: [K-SIEGE-4.bribed, K-BRIBE-1]

- game: machiavelli
  name: A besieger that buys the garrison has nothing left to besiege
  sieges: {BOL: 1}
  ducats: {florence: 15}
  units:
    army BOL: {power: florence, type: army, at: BOL}
    garrison BOL: {power: venice, type: garrison, at: BOL}
  steps:
    - orders:
        - {unit: army BOL, order: Besiege}
      spending:
        - {power: florence, bribe: garrison BOL}
  expect:
    units: {garrison BOL: {power: florence}}
    sieges: {BOL: 0}
    owners: {BOL: florence}
    fired: [K-BRIBE-1.garrison]

- game: machiavelli
  name: Armies and fleets convert in ports, and a garrison that its army has left becomes one
  units:
    army PIS: {power: florence, type: army, at: PIS}
    fleet VEN: {power: venice, type: fleet, at: VEN}
    garrison MIL: {power: milan, type: garrison, at: MIL}
    army MIL: {power: milan, type: army, at: MIL}
  steps:
    - orders:
        - {unit: army PIS, order: Convert to fleet}
        - {unit: fleet VEN, order: Convertirse en Ejército}
        - {unit: garrison MIL, order: Convert to army}
        - {unit: army MIL, order: Advance to COM}
  expect:
    units: {army PIS: {type: fleet}, fleet VEN: {type: army}, garrison MIL: {type: army, at: MIL}}
    garrisons: []
    fired: [K-ORD-6, K-CVT-1.fleet, K-CVT-1.army, K-CVT-1.garrison]

- game: machiavelli
  name: A dislodged unit does not convert, nor a garrison whose province is entered
  units:
    army PIS: {power: florence, type: army, at: PIS}
    army MOD: {power: venice, type: army, at: MOD}
    army LUC: {power: venice, type: army, at: LUC}
    garrison MIL: {power: milan, type: garrison, at: MIL}
    army COM: {power: venice, type: army, at: COM}
  steps:
    - orders:
        - {unit: army PIS, order: Convert to fleet}
        - {unit: army MOD, order: Advance to PIS}
        - {unit: army LUC, order: Support MOD}
        - {unit: garrison MIL, order: Convert to army}
        - {unit: army COM, order: Advance to MIL}
      retreatList: {army PIS: [PIO]}
  expect:
    units: {army PIS: {type: army, at: PIO}, garrison MIL: {type: garrison}}
    fired: [K-CVT-1.dislodged, K-CVT-1.blocked]

- game: machiavelli
  name: A fleet takes an enemy port, and a province stays owned once it is left
  homes: {florence: [TOS, SIE]}
  units:
    fleet LS: {power: milan, type: fleet, at: LS}
    army SIE: {power: florence, type: army, at: SIE}
  steps:
    - orders:
        - {unit: fleet LS, order: Advance to TOS}
        - {unit: army SIE, order: Advance to PAT}
  expect:
    owners: {TOS: milan, SIE: florence, PAT: florence}
    fired: [K-CTL-1.enemy, K-CTL-2]
