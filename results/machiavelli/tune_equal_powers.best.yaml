# The closest fit to these targets that `balanza tune` found.
game: machiavelli
title: A fair start for the six powers
seed: 1
games: 8000
setup:
  ducats: {florence: 51, venice: 18, milan: 18, naples: 18, papacy: 78, france: 27}
  homes:
    florence: [TOS, UMB]
    venice: [VER, PAD, VEN]
    milan: [GEN, MIL, PAV]
    naples: [CAP, NAP, BAR]
    papacy: [ROM, PAT]
    france: [PRO, MAR, AVI, SAV, TUR]
targets:
  florence: {min: 0.09}
  venice: {min: 0.09}
  milan: {min: 0.09}
  naples: {min: 0.09}
  papacy: {min: 0.09}
  france: {min: 0.09}
# balanza replaces this file only while it is unchanged: 6f4d75137ab87a30
