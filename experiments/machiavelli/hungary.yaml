# Does Venice get Austria and Hungary for nothing? France's army in Savoy is as near to both as
# Venice's in Verona: three steps from Austria, and four from Hungary.
game: machiavelli
title: The race for Austria and Hungary
games: 10000
variants:
  France stays out: {setup: {openings: {france: [A SAV - TUR]}}}
  Venice races too: {setup: {openings: {venice: [[A VER - TRE], [A TRE - FRI], [A FRI - CARIN]]}}}
