# Which starting ducats and units bring the six powers closest to equal?
game: machiavelli
title: An even start for the six powers
targets:
  spread: {max: 5%}
tune:
  budget: 2M
  top: 3
  vary:
    setup.ducats.florence: {min: 0, max: 60}
    setup.ducats.venice: {min: 0, max: 60}
    setup.ducats.milan: {min: 0, max: 60}
    setup.ducats.naples: {min: 0, max: 60}
    setup.ducats.papacy: {min: 0, max: 60}
    setup.ducats.france: {min: 0, max: 60}
    # Each power keeps its units, loses one or, where it has room, gains one.
    setup.units.florence:
      - [{type: garrison, at: TOS}, {type: army, at: TOS}, {type: army, at: UMB}]
      - [{type: garrison, at: TOS}, {type: army, at: TOS}]
    setup.units.venice:
      - [{type: garrison, at: VEN}, {type: army, at: VER}, {type: fleet, at: UA}]
      - [{type: garrison, at: VEN}, {type: army, at: VER}]
      - [{type: garrison, at: VEN}, {type: army, at: VER}, {type: fleet, at: UA}, {type: army, at: PAD}]
    setup.units.milan:
      - [{type: garrison, at: MIL}, {type: army, at: MIL}, {type: army, at: PAV}, {type: fleet, at: LS}]
      - [{type: garrison, at: MIL}, {type: army, at: MIL}, {type: army, at: PAV}]
      - [{type: garrison, at: MIL}, {type: army, at: MIL}, {type: fleet, at: LS}]
    setup.units.naples:
      - [{type: garrison, at: NAP}, {type: army, at: CAP}, {type: fleet, at: GON}]
      - [{type: garrison, at: NAP}, {type: army, at: CAP}]
      - [{type: garrison, at: NAP}, {type: army, at: CAP}, {type: fleet, at: GON}, {type: army, at: NAP}]
    setup.units.papacy:
      - [{type: garrison, at: ROM}, {type: army, at: ROM}, {type: army, at: PAT}]
      - [{type: garrison, at: ROM}, {type: army, at: ROM}]
      - [{type: garrison, at: ROM}, {type: army, at: ROM}, {type: army, at: PAT}, {type: fleet, at: TS}]
    setup.units.france:
      - [{type: garrison, at: MAR}, {type: army, at: SAV}, {type: army, at: PRO}, {type: fleet, at: GOL}]
      - [{type: garrison, at: MAR}, {type: army, at: SAV}, {type: army, at: PRO}]
      - [{type: garrison, at: MAR}, {type: army, at: SAV}, {type: fleet, at: GOL}]
