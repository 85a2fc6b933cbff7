# The closest fit to these targets that `balanza tune` found.
game: machiavelli
title: An even start for the six powers
seed: 1
games: 1000000
setup:
  ducats: {florence: 60, venice: 15, milan: 39, naples: 14, papacy: 55, france: 0}
  units:
    florence: [{type: garrison, at: TOS}, {type: army, at: TOS}, {type: army, at: UMB}]
    venice:
      - {type: garrison, at: VEN}
      - {type: army, at: VER}
      - {type: fleet, at: UA}
      - {type: army, at: PAD}
    milan: [{type: garrison, at: MIL}, {type: army, at: MIL}, {type: army, at: PAV}]
    naples: [{type: garrison, at: NAP}, {type: army, at: CAP}]
    papacy:
      - {type: garrison, at: ROM}
      - {type: army, at: ROM}
      - {type: army, at: PAT}
      - {type: fleet, at: TS}
    france:
      - {type: garrison, at: MAR}
      - {type: army, at: SAV}
      - {type: army, at: PRO}
      - {type: fleet, at: GOL}
targets: {spread: {max: 0.05}}
