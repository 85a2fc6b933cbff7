# Convoys under both rules for breaking them.
- game: machiavelli
  name: An army crosses two seas, on another power's fleet too
  units:
    army TOS: {power: florence, type: army, at: TOS}
    fleet LS: {power: florence, type: fleet, at: LS}
    fleet TS: {power: naples, type: fleet, at: TS}
  steps:
    - orders:
        - {unit: army TOS, order: Advance to NAP}
        - {unit: fleet LS, order: Convoy TOS}
        - {unit: fleet TS, order: Convoy TOS to NAP}
  expect:
    units: {army TOS: {at: NAP}}
    fired: [K-CONV-2.chain, K-ORD-4.foreign]

- game: machiavelli
  name: Two armies swap if one sails
  units:
    army TOS: {power: florence, type: army, at: TOS}
    fleet LS: {power: florence, type: fleet, at: LS}
    army PIS: {power: venice, type: army, at: PIS}
  steps:
    - orders:
        - {unit: army TOS, order: Advance to PIS via convoy}
        - {unit: fleet LS, order: Convoy TOS}
        - {unit: army PIS, order: Advance to TOS}
  expect:
    units: {army TOS: {at: PIS}, army PIS: {at: TOS}}
    fired: [K-CONV-1, K-MOVE-7.swap]

- game: machiavelli
  name: A fleet drops out although the attack on it fails
  units:
    army TOS: {power: florence, type: army, at: TOS}
    fleet LS: {power: florence, type: fleet, at: LS}
    fleet TS: {power: venice, type: fleet, at: TS}
    fleet GOL: {power: milan, type: fleet, at: GOL}
  steps:
    - orders:
        - {unit: army TOS, order: Advance to COR}
        - {unit: fleet LS, order: Convoy TOS}
        - {unit: fleet TS, order: Advance to LS}
        - {unit: fleet GOL, order: Advance to LS}
  expect:
    units: {army TOS: {at: TOS}, fleet LS: {at: LS}}
    fired: [K-CONV-3.repelled]

- game: machiavelli
  name: The army sails if other fleets still form a route
  units:
    army COR: {power: florence, type: army, at: COR}
    fleet LS: {power: florence, type: fleet, at: LS}
    fleet TS: {power: florence, type: fleet, at: TS}
    fleet GOL: {power: venice, type: fleet, at: GOL}
  steps:
    - orders:
        - {unit: army COR, order: Advance to PIO}
        - {unit: fleet LS, order: Convoy COR}
        - {unit: fleet TS, order: Convoy COR}
        - {unit: fleet GOL, order: Advance to LS}
  expect:
    units: {army COR: {at: PIO}, fleet LS: null}
    fired: [K-CONV-3.other_route]

- game: machiavelli
  name: An army with no route holds, takes support and cuts nothing
  units:
    army TOS: {power: florence, type: army, at: TOS}
    fleet LS: {power: florence, type: fleet, at: LS}
    army SIE: {power: florence, type: army, at: SIE}
    army BOL: {power: venice, type: army, at: BOL}
    army ARE: {power: venice, type: army, at: ARE}
    fleet COR: {power: milan, type: fleet, at: COR}
  steps:
    - orders:
        - {unit: army TOS, order: Advance to COR}
        - {unit: army SIE, order: Support TOS}
        - {unit: army BOL, order: Advance to TOS}
        - {unit: army ARE, order: Support BOL}
        - {unit: fleet COR, order: Support LS}
  expect:
    units: {army TOS: {at: TOS}, army BOL: {at: BOL}, fleet COR: {at: COR}}
    refused: []
    fired: [K-CONV-4]

- game: machiavelli
  name: Under dislodge, the same army is a failed Advance and takes no support
  rules: {preset: diplomacy}
  units:
    army TOS: {power: florence, type: army, at: TOS}
    fleet LS: {power: florence, type: fleet, at: LS}
    army SIE: {power: florence, type: army, at: SIE}
    army BOL: {power: venice, type: army, at: BOL}
    army ARE: {power: venice, type: army, at: ARE}
  steps:
    - orders:
        - {unit: army TOS, order: Advance to COR}
        - {unit: army SIE, order: Support TOS}
        - {unit: army BOL, order: Advance to TOS}
        - {unit: army ARE, order: Support BOL}
  expect:
    units: {army TOS: null, army BOL: {at: TOS}}
    fired: [K-DIP-1]

- game: machiavelli
  name: A fleet that expects another destination carries nobody
  units:
    army TOS: {power: florence, type: army, at: TOS}
    fleet LS: {power: florence, type: fleet, at: LS}
  steps:
    - orders:
        - {unit: army TOS, order: Advance to COR}
        - {unit: fleet LS, order: Convoy TOS to GEN}
  expect:
    units: {army TOS: {at: TOS}}
    fired: [K-ORD-8]

- game: machiavelli
  name: Under dislodge, a repelled attack does not break a convoy
  rules: {preset: diplomacy}
  units:
    army TOS: {power: florence, type: army, at: TOS}
    fleet LS: {power: florence, type: fleet, at: LS}
    fleet TS: {power: venice, type: fleet, at: TS}
  steps:
    - orders:
        - {unit: army TOS, order: Advance to COR}
        - {unit: fleet LS, order: Convoy TOS}
        - {unit: fleet TS, order: Advance to LS}
  expect:
    units: {army TOS: {at: COR}, fleet LS: {at: LS}}

- game: machiavelli
  name: Under dislodge, a dislodged fleet does
  rules: {preset: diplomacy}
  units:
    army TOS: {power: florence, type: army, at: TOS}
    fleet LS: {power: florence, type: fleet, at: LS}
    fleet TS: {power: venice, type: fleet, at: TS}
    fleet GOL: {power: venice, type: fleet, at: GOL}
  steps:
    - orders:
        - {unit: army TOS, order: Advance to COR}
        - {unit: fleet LS, order: Convoy TOS}
        - {unit: fleet TS, order: Advance to LS}
        - {unit: fleet GOL, order: Support TS}
  expect:
    units: {army TOS: {at: TOS}, fleet LS: null, fleet TS: {at: LS}}
    fired: [K-DIP-1.dislodged]

- game: machiavelli
  name: An army cannot cut the support that would sink its own convoy
  rules: {preset: diplomacy}
  units:
    army TOS: {power: florence, type: army, at: TOS}
    fleet LS: {power: florence, type: fleet, at: LS}
    fleet TS: {power: venice, type: fleet, at: TS}
    fleet COR: {power: venice, type: fleet, at: COR}
  steps:
    - orders:
        - {unit: army TOS, order: Advance to COR}
        - {unit: fleet LS, order: Convoy TOS}
        - {unit: fleet TS, order: Advance to LS}
        - {unit: fleet COR, order: Support TS}
  expect:
    units: {army TOS: {at: TOS}, fleet LS: null, fleet TS: {at: LS}, fleet COR: {at: COR}}
    fired: [K-DIP-1.paradox]
