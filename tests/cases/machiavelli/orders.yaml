# Orders, supports and movement, worked out from the rules.
- game: machiavelli
  name: A fleet steps between ports only along one sea
  units:
    fleet TOS: {power: florence, type: fleet, at: TOS}
    fleet NAP: {power: venice, type: fleet, at: NAP}
    fleet MAR: {power: milan, type: fleet, at: MAR}
    fleet BAR: {power: naples, type: fleet, at: BAR}
  steps:
    - orders:
        - {unit: fleet TOS, order: Advance to PIS}
        - {unit: fleet NAP, order: Advance to CAP}
        - {unit: fleet MAR, order: Advance to AVI}
        - {unit: fleet BAR, order: Advance to SAL}
  expect:
    units: {fleet TOS: {at: PIS}, fleet NAP: {at: NAP}, fleet BAR: {at: BAR}}
    refused: [fleet NAP, fleet MAR, fleet BAR]
    fired: [K-MAP-2, K-ORD-7]

- game: machiavelli
  name: Illegal orders become Hold, and defend as Hold
  units:
    army MOD: {power: florence, type: army, at: MOD}
    army BOL: {power: venice, type: army, at: BOL}
    army TOS: {power: milan, type: army, at: TOS}
    fleet PIS: {power: milan, type: fleet, at: PIS}
    army SIE: {power: naples, type: army, at: SIE}
    garrison NAP: {power: naples, type: garrison, at: NAP}
    army ROM: {power: papacy, type: army, at: ROM}
  steps:
    - orders:
        - {unit: army MOD, order: Support MOD}
        - {unit: army BOL, order: Advance to MOD}
        - {unit: army TOS, order: Advance to COR}
        - {unit: fleet PIS, order: Convoy TOS}
        - {unit: army SIE, order: Besiege}
        - {unit: garrison NAP, order: Convert to fleet}
        - {unit: army ROM, order: Convert to garrison}
  expect:
    units: {army MOD: {at: MOD}, army BOL: {at: BOL}, army TOS: {at: TOS}}
    refused: [army MOD, army TOS, fleet PIS, army SIE, garrison NAP, army ROM]
    fired: [K-ORD-7, K-MOVE-2, K-MOVE-5]

- game: machiavelli
  name: Of two orders for a unit the last counts, even after an illegal one
  units:
    army MOD: {power: florence, type: army, at: MOD}
  steps:
    - orders:
        - {unit: army MOD, order: Advance to ROM}
        - {unit: army MOD, order: Advance to BOL}
        - {unit: army MOD, order: Advance to PAR}
  expect:
    units: {army MOD: {at: PAR}}
    refused: []

- game: machiavelli
  name: A garrison cannot be supported, and does not block
  units:
    garrison TOS: {power: florence, type: garrison, at: TOS}
    army SIE: {power: florence, type: army, at: SIE}
    army BOL: {power: venice, type: army, at: BOL}
  steps:
    - orders:
        - {unit: army SIE, order: Support garrison TOS}
        - {unit: army BOL, order: Advance to TOS}
  expect:
    units: {army BOL: {at: TOS}}
    refused: [army SIE]
    owners: {TOS: florence}

- game: machiavelli
  name: A support that expects the wrong destination has no effect, and is no Hold
  units:
    army BOL: {power: florence, type: army, at: BOL}
    army FER: {power: florence, type: army, at: FER}
    army MOD: {power: venice, type: army, at: MOD}
    army PAD: {power: milan, type: army, at: PAD}
  steps:
    - orders:
        - {unit: army BOL, order: Advance to MOD}
        - {unit: army FER, order: Support BOL to RAV}
        - {unit: army PAD, order: Advance to FER}
  expect:
    units: {army BOL: {at: BOL}, army FER: null, army PAD: {at: FER}}
    refused: []
    fired: [K-ORD-8]

- game: machiavelli
  name: A support is void if the supporter cannot step to its aim
  units:
    army BOL: {power: florence, type: army, at: BOL}
    fleet RAV: {power: florence, type: fleet, at: RAV}
    army MOD: {power: venice, type: army, at: MOD}
  steps:
    - orders:
        - {unit: army BOL, order: Advance to MOD}
        - {unit: fleet RAV, order: Support BOL}
  expect:
    units: {army BOL: {at: BOL}, army MOD: {at: MOD}}
    fired: [K-SUP-1.void]

- game: machiavelli
  name: A power's own Advance cuts its support
  units:
    army BOL: {power: florence, type: army, at: BOL}
    army FER: {power: florence, type: army, at: FER}
    army PAD: {power: florence, type: army, at: PAD}
    army MOD: {power: venice, type: army, at: MOD}
  steps:
    - orders:
        - {unit: army BOL, order: Advance to MOD}
        - {unit: army FER, order: Support BOL}
        - {unit: army PAD, order: Advance to FER}
  expect:
    units: {army BOL: {at: BOL}, army MOD: {at: MOD}, army PAD: {at: PAD}}
    fired: [K-SUP-2.own_attack, K-MOVE-1.own_unit]

- game: machiavelli
  name: It does not with own_attack_cuts off
  rules: {own_attack_cuts: false}
  units:
    army BOL: {power: florence, type: army, at: BOL}
    army FER: {power: florence, type: army, at: FER}
    army PAD: {power: florence, type: army, at: PAD}
    army MOD: {power: venice, type: army, at: MOD}
  steps:
    - orders:
        - {unit: army BOL, order: Advance to MOD}
        - {unit: army FER, order: Support BOL}
        - {unit: army PAD, order: Advance to FER}
  expect:
    units: {army BOL: {at: MOD}, army MOD: null, army PAD: {at: PAD}}

- game: machiavelli
  name: With dislodge_cuts, a supporter dislodged from its aim gives no support
  rules: {dislodge_cuts: true}
  units:
    army PAR: {power: milan, type: army, at: PAR}
    army MIL: {power: milan, type: army, at: MIL}
    army MOD: {power: florence, type: army, at: MOD}
    army BOL: {power: venice, type: army, at: BOL}
  steps:
    - orders:
        - {unit: army PAR, order: Advance to MOD}
        - {unit: army MIL, order: Support PAR}
        - {unit: army MOD, order: Advance to MIL}
        - {unit: army BOL, order: Advance to MOD}
  expect:
    units: {army PAR: {at: PAR}, army MIL: null, army MOD: {at: MIL}, army BOL: {at: BOL}}

- game: machiavelli
  name: A power's support does not help to dislodge its own unit
  units:
    army BOL: {power: florence, type: army, at: BOL}
    army MOD: {power: venice, type: army, at: MOD}
    army FER: {power: venice, type: army, at: FER}
  steps:
    - orders:
        - {unit: army BOL, order: Advance to MOD}
        - {unit: army FER, order: Support BOL}
  expect:
    units: {army BOL: {at: BOL}, army MOD: {at: MOD}}
    fired: [K-MOVE-1.own_support, K-ORD-3.foreign]

- game: machiavelli
  name: Attackers of one power do not add up
  units:
    army BOL: {power: florence, type: army, at: BOL}
    army FER: {power: florence, type: army, at: FER}
    army MOD: {power: venice, type: army, at: MOD}
  steps:
    - orders:
        - {unit: army BOL, order: Advance to MOD}
        - {unit: army FER, order: Advance to MOD}
  expect:
    units: {army BOL: {at: BOL}, army FER: {at: FER}, army MOD: {at: MOD}}

- game: machiavelli
  name: Equal units head-to-head stay where they are
  units:
    army BOL: {power: florence, type: army, at: BOL}
    army MOD: {power: venice, type: army, at: MOD}
  steps:
    - orders:
        - {unit: army BOL, order: Advance to MOD}
        - {unit: army MOD, order: Advance to BOL}
  expect:
    units: {army BOL: {at: BOL}, army MOD: {at: MOD}}
    fired: [K-MOVE-2.head_to_head]

- game: machiavelli
  name: A unit beaten head-to-head does not contest its opponent's province
  units:
    army BOL: {power: florence, type: army, at: BOL}
    army TOS: {power: florence, type: army, at: TOS}
    army MOD: {power: venice, type: army, at: MOD}
    army ARE: {power: milan, type: army, at: ARE}
  steps:
    - orders:
        - {unit: army BOL, order: Advance to MOD}
        - {unit: army TOS, order: Support BOL}
        - {unit: army MOD, order: Advance to BOL}
        - {unit: army ARE, order: Advance to BOL}
  expect:
    units: {army BOL: {at: MOD}, army MOD: null, army ARE: {at: BOL}}
    fired: [K-MOVE-3.beaten]

- game: machiavelli
  name: A unit that bounces is dislodged from behind, and still keeps its rival out
  units:
    army MOD: {power: florence, type: army, at: MOD}
    army ARE: {power: venice, type: army, at: ARE}
    army PAR: {power: milan, type: army, at: PAR}
  steps:
    - orders:
        - {unit: army MOD, order: Advance to BOL}
        - {unit: army ARE, order: Advance to BOL}
        - {unit: army PAR, order: Advance to MOD}
  expect:
    units: {army MOD: null, army ARE: {at: ARE}, army PAR: {at: MOD}}
    fired: [K-MOVE-7.bounced, K-MOVE-7.dislodged_rival]

- game: machiavelli
  name: With defence always, a unit that bounces defends with 1
  rules: {defence: always}
  units:
    army MOD: {power: florence, type: army, at: MOD}
    army ARE: {power: venice, type: army, at: ARE}
    army PAR: {power: milan, type: army, at: PAR}
  steps:
    - orders:
        - {unit: army MOD, order: Advance to BOL}
        - {unit: army ARE, order: Advance to BOL}
        - {unit: army PAR, order: Advance to MOD}
  expect:
    units: {army MOD: {at: MOD}, army ARE: {at: ARE}, army PAR: {at: PAR}}

- game: machiavelli
  name: Three units of one power rotate
  units:
    army MOD: {power: florence, type: army, at: MOD}
    army BOL: {power: florence, type: army, at: BOL}
    army FER: {power: florence, type: army, at: FER}
  steps:
    - orders:
        - {unit: army MOD, order: Advance to BOL}
        - {unit: army BOL, order: Advance to FER}
        - {unit: army FER, order: Advance to MOD}
  expect:
    units: {army MOD: {at: BOL}, army BOL: {at: FER}, army FER: {at: MOD}}
    fired: [K-MOVE-6, K-MOVE-7.rotation]

- game: machiavelli
  name: A column does not move if its head bounces
  units:
    army PAR: {power: florence, type: army, at: PAR}
    army MOD: {power: florence, type: army, at: MOD}
    army BOL: {power: venice, type: army, at: BOL}
  steps:
    - orders:
        - {unit: army PAR, order: Advance to MOD}
        - {unit: army MOD, order: Advance to BOL}
  expect:
    units: {army PAR: {at: PAR}, army MOD: {at: MOD}}
