# Retreats. In each case Venice dislodges the army in Modena from Bologna.
- game: machiavelli
  name: Entries that are out of reach or hold a foreign garrison are passed over
  units:
    army MOD: {power: florence, type: army, at: MOD}
    army BOL: {power: venice, type: army, at: BOL}
    army FER: {power: venice, type: army, at: FER}
    garrison PAR: {power: milan, type: garrison, at: PAR}
    garrison TOS: {power: florence, type: garrison, at: TOS}
  steps:
    - orders:
        - {unit: army BOL, order: Advance to MOD}
        - {unit: army FER, order: Support BOL}
      retreatList: {army MOD: [ROM, PAR, TOS]}
  expect:
    units: {army MOD: {at: TOS}}
    fired: [K-RET-2.out_of_reach, K-RET-2.garrison]

- game: machiavelli
  name: With no open entry the unit is destroyed
  units:
    army MOD: {power: florence, type: army, at: MOD}
    army BOL: {power: venice, type: army, at: BOL}
    army FER: {power: venice, type: army, at: FER}
  steps:
    - orders:
        - {unit: army BOL, order: Advance to MOD}
        - {unit: army FER, order: Support BOL}
      retreatList: {army MOD: [FER, MOD]}
  expect:
    units: {army MOD: null}
    fired: [K-RET-1.none_open]

- game: machiavelli
  name: The attacker's origin is open
  units:
    army MOD: {power: florence, type: army, at: MOD}
    army BOL: {power: venice, type: army, at: BOL}
    army FER: {power: venice, type: army, at: FER}
  steps:
    - orders:
        - {unit: army BOL, order: Advance to MOD}
        - {unit: army FER, order: Support BOL}
      retreatList: {army MOD: [BOL]}
  expect:
    units: {army MOD: {at: BOL}}
    fired: [K-RET-3.origin]

- game: machiavelli
  name: A province left empty by a tie is open
  units:
    army MOD: {power: florence, type: army, at: MOD}
    army BOL: {power: venice, type: army, at: BOL}
    army FER: {power: venice, type: army, at: FER}
    army CRE: {power: milan, type: army, at: CRE}
    army MON: {power: france, type: army, at: MON}
  steps:
    - orders:
        - {unit: army BOL, order: Advance to MOD}
        - {unit: army FER, order: Support BOL}
        - {unit: army CRE, order: Advance to PAR}
        - {unit: army MON, order: Advance to PAR}
      retreatList: {army MOD: [PAR]}
  expect:
    units: {army MOD: {at: PAR}}
    fired: [K-RET-3.standoff]

- game: machiavelli
  name: retreat_bans closes both
  rules: {retreat_bans: true}
  units:
    army MOD: {power: florence, type: army, at: MOD}
    army BOL: {power: venice, type: army, at: BOL}
    army FER: {power: venice, type: army, at: FER}
    army CRE: {power: milan, type: army, at: CRE}
    army MON: {power: france, type: army, at: MON}
  steps:
    - orders:
        - {unit: army BOL, order: Advance to MOD}
        - {unit: army FER, order: Support BOL}
        - {unit: army CRE, order: Advance to PAR}
        - {unit: army MON, order: Advance to PAR}
      retreatList: {army MOD: [BOL, PAR, UMB]}
  expect:
    units: {army MOD: {at: UMB}}
    fired: [K-RET-2.banned]

- game: machiavelli
  name: A province claimed twice closes, and a later round cannot take an earlier round's place
  units:
    army MOD: {power: florence, type: army, at: MOD}
    army BOL: {power: venice, type: army, at: BOL}
    army FER: {power: venice, type: army, at: FER}
    army CRE: {power: florence, type: army, at: CRE}
    army BER: {power: milan, type: army, at: BER}
    army VER: {power: milan, type: army, at: VER}
    army LUC: {power: florence, type: army, at: LUC}
    army PIT: {power: papacy, type: army, at: PIT}
    army TOS: {power: papacy, type: army, at: TOS}
  steps:
    - orders:
        - {unit: army BOL, order: Advance to MOD}
        - {unit: army FER, order: Support BOL}
        - {unit: army BER, order: Advance to CRE}
        - {unit: army VER, order: Support BER}
        - {unit: army PIT, order: Advance to LUC}
        - {unit: army TOS, order: Support PIT}
      retreatList: {army MOD: [PAR, FOR, UMB], army CRE: [PAR, PAV], army LUC: [FOR]}
  expect:
    units: {army MOD: {at: UMB}, army CRE: {at: PAV}, army LUC: {at: FOR}}
    fired: [K-RET-4.next]

- game: machiavelli
  name: With retreat_clash disband, all claimants are destroyed
  rules: {retreat_clash: disband}
  units:
    army MOD: {power: florence, type: army, at: MOD}
    army BOL: {power: venice, type: army, at: BOL}
    army FER: {power: venice, type: army, at: FER}
    army CRE: {power: florence, type: army, at: CRE}
    army BER: {power: milan, type: army, at: BER}
    army VER: {power: milan, type: army, at: VER}
  steps:
    - orders:
        - {unit: army BOL, order: Advance to MOD}
        - {unit: army FER, order: Support BOL}
        - {unit: army BER, order: Advance to CRE}
        - {unit: army VER, order: Support BER}
      retreatList: {army MOD: [PAR, UMB], army CRE: [PAR, PAV]}
  expect:
    units: {army MOD: null, army CRE: null}
    fired: [K-RET-4.disband]

- game: machiavelli
  name: A bribed unit keeps its list, and retreats for its new power
  ducats: {milan: 15}
  units:
    army MOD: {power: florence, type: army, at: MOD}
    army BOL: {power: venice, type: army, at: BOL}
    army FER: {power: venice, type: army, at: FER}
    garrison TOS: {power: florence, type: garrison, at: TOS}
    garrison MIL: {power: milan, type: garrison, at: MIL}
  steps:
    - orders:
        - {unit: army BOL, order: Advance to MOD}
        - {unit: army FER, order: Support BOL}
      retreatList: {army MOD: [TOS, MIL]}
      spending:
        - {power: milan, bribe: army MOD}
  expect:
    units: {army MOD: {at: MIL, power: milan}}
