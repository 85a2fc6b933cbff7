---
game: fresa
level: classic
rules: {throw_chance: 0%}
fresas:
  a: {at: [40, 420], ball: true}
  b: {at: [360, 420], facing: left}
player: {at: [20, 500]}
steps:
  - throw: {by: a, to: b}
  - ticks: 12
  - freeze: b
  - spawn: {c: {at: [60, 420]}}
  - stun: a
  - remove_ball: true
  - ticks: 45
