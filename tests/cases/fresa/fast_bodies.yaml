# Bodies that move far in a tick meet what lies on their way (F-ARENA-1).
# The step runs from x 120 to 80, in four parts. Neither end is within 16 px of the player.
game: fresa
name: A fast Fresa cannot step over the player
rules: {walk: 40, anger: 0%}
fresas:
  a: {at: [120, 500], facing: left}
player: {at: [100, 500]}
steps:
  - ticks: 1
expect: {lives: 2, positions: {a: {x: 80}}, fired: [F-ARENA-1, F-PLAY-2.body]}
---
# The receiver goes from x 220 to 180, and the ball from 200 to 208.5.
game: fresa
name: A fast receiver cannot step over its pass
rules: {walk: 40, anger: 0%}
fresas:
  a: {at: [20, 500]}
  b: {at: [220, 500], facing: left}
ball: {at: [200, 490], velocity: [8.5, 0], by: a, to: b, moves: 5}
steps:
  - ticks: 1
expect: {holder: b, fired: [F-CATCH-1.walking]}
---
# b passes x 100 before a releases there. The ball then goes from 100 to 108.5, and b is at 125.
game: fresa
name: A fast receiver does not catch a ball that is not yet released
rules: {walk: 40, anger: 0%, windup: 1}
fresas:
  b: {at: [85, 500]}
  a: {at: [100, 500], ball: true}
steps:
  - throw: {by: a, to: b}
  - ticks: 1
expect: {holder: null, states: {b: wait}}
---
# The shot moves to x 110. The Fresa's parts end at 120, 110, 100 and 90, and the first touches it.
game: fresa
name: A fast Fresa cannot step over a shot, and freezes where it meets it
rules: {walk: 40, anger: 0%}
fresas:
  a: {at: [130, 500], facing: left}
player: {at: [20, 420]}
shots: [{at: [100, 490], way: right, range: 100}]
steps:
  - ticks: 1
expect: {states: {a: frozen}, positions: {a: {x: 120}}, shots: 0}
---
# The shot is at x 110 in tick 1 and 120 in tick 2. Between them the Fresa goes from 122 to 108.
game: fresa
name: Nor can one whose step and the shot's together just span them
rules: {walk: 14, anger: 0%}
fresas:
  a: {at: [122, 500], facing: left}
player: {at: [20, 420]}
shots: [{at: [100, 490], way: right, range: 100}]
steps:
  - ticks: 2
expect: {states: {a: frozen}}
---
# Its centre goes from y 490 to 450, and the ball stays at y 470: 20 px from both, and 15 touch.
game: fresa
name: A high jump cannot step over the ball
rules: {jump: 40}
fresas:
  a: {at: [300, 420]}
player: {at: [200, 500]}
ball: {at: [195, 470], velocity: [8.5, 0], by: a, to: player, moves: 5}
steps:
  - {ticks: 1, input: {jump: true}}
expect: {lives: 2, fired: [F-RACE-7.aimed]}
---
# Its feet go from y 440 to 400, so at both ends the boxes only meet.
game: fresa
name: A high jump cannot step over a Fresa
rules: {jump: 40}
fresas:
  a: {at: [60, 420]}
player: {at: [60, 440], fall: -40}
steps:
  - ticks: 1
expect: {lives: 2, fired: [F-PLAY-2.body]}
---
# From y 415 to 455 it crosses the edges at 420 and 440.
game: fresa
name: A fall of two cells lands on the first platform that it crosses
rules: {fall_max: 40}
fresas:
  a: {at: [300, 420]}
player: {at: [60, 415], fall: 40}
steps:
  - ticks: 1
expect: {player: {y: 420, standing: true}}
---
game: fresa
name: A high jump kicks a frozen Fresa on its way
rules: {jump: 40}
fresas:
  a: {at: [60, 420], state: frozen, timer: 50}
player: {at: [60, 440], fall: -40}
steps:
  - ticks: 1
expect: {states: {a: sliding}, lives: 3}
