# Release, flight and catch. In the usual pass, a at x 40 releases in tick 8 to b, who has walked 7
# steps to x 346. The ball is at 40 + 8.5 m after m moves and overlaps b from 333 to 359, so in
# ticks 42 to 44. Uncaught, it bounces in tick 49 to x 393, crosses b again in ticks 54 to 56, and
# expires in tick 81.
---
game: fresa
name: At the release the thrower loses the ball and the receiver stops
rules: {throw_chance: 0%}
fresas:
  a: {at: [40, 420], ball: true}
  b: {at: [360, 420], facing: left}
steps:
  - throw: {by: a, to: b}
  - ticks: 7
    expect: {holder: a, ball: null, states: {b: walk}, positions: {b: {x: 346}}}
  - ticks: 1
    expect: {holder: null, ball: {x: 48.5, y: 410}, states: {a: throw, b: wait}}
  - ticks: 20
    expect: {positions: {b: {x: 346}}, fired: [F-THROW-4, F-THROW-4.wait, F-FLY-1]}
---
game: fresa
name: A receiver that spawned earlier has taken its step in the tick of release
rules: {throw_chance: 0%}
fresas:
  b: {at: [360, 420], facing: left}
  a: {at: [40, 420], ball: true}
steps:
  - throw: {by: a, to: b}
  - ticks: 9
    expect: {positions: {b: {x: 344}}}
---
game: fresa
name: The receiver catches, holds, walks again and starts its cooldown
rules: {throw_chance: 0%}
fresas:
  a: {at: [40, 420], ball: true}
  b: {at: [360, 420], facing: left}
steps:
  - throw: {by: a, to: b}
  - ticks: 41
    expect: {holder: null, ball: {x: 329}}
  - ticks: 1
    expect: {holder: b, ball: null, cooldown: 48, states: {b: walk}, fired: [F-CATCH-1]}
  - ticks: 1
    expect: {positions: {b: {x: 344}}}
---
# The wait would have run out in tick 87.
game: fresa
name: A catch cancels the wait, whose timer then does nothing
rules: {throw_chance: 0%}
fresas:
  a: {at: [40, 420], ball: true}
  b: {at: [360, 420], facing: left}
steps:
  - throw: {by: a, to: b}
  - ticks: 80
  - throw: {by: b, to: a}
  - ticks: 7
    expect: {states: {b: windup}}
---
game: fresa
name: The ball comes back, and the cycle starts again
rules: {throw_chance: 0%, peace: 0}
fresas:
  a: {at: [40, 420], ball: true}
  b: {at: [360, 420], facing: left}
steps:
  - throw: {by: a, to: b}
  - ticks: 42
  - ticks: 47
    chance: {tries: true}
    expect: {states: {b: walk}}
  - ticks: 1
    chance: {tries: true}
    expect: {states: {b: windup}}
  - ticks: 8
    expect: {states: {a: wait, b: throw}}
  - ticks: 40
    expect: {holder: a}
---
# b stops straight above a. 240 - 8.5 m is under 15 after 27 moves.
game: fresa
name: The ball flies through platforms, centre to centre
rules: {throw_chance: 0%}
fresas:
  a: {at: [120, 420], ball: true}
  b: {at: [106, 180]}
steps:
  - throw: {by: a, to: b}
  - ticks: 17
    expect: {ball: {x: 120, y: 325}}
  - ticks: 16
    expect: {holder: null}
  - ticks: 1
    expect: {holder: b}
---
# 160 px left and 160 up: 8.5 / sqrt(2) = 6.0104.
game: fresa
name: Each part of the velocity is rounded toward zero
rules: {throw_chance: 0%}
fresas:
  a: {at: [280, 340], ball: true}
  b: {at: [106, 180]}
steps:
  - throw: {by: a, to: b}
  - ticks: 17
    expect: {ball: {x: 219.9, y: 269.9}}
---
game: fresa
name: At no distance the ball goes the way that the thrower faces
rules: {throw_chance: 0%, ball_speed: 30}
fresas:
  a: {at: [54, 420], ball: true}
  b: {at: [40, 420]}
steps:
  - throw: {by: a, to: b}
  - ticks: 8
    expect: {holder: b, facing: {a: left}, fired: [F-FLY-1.zero_distance]}
---
game: fresa
name: The ball flies at where the player was
rules: {throw_chance: 0%}
fresas:
  a: {at: [200, 500], ball: true}
player: {at: [150, 500]}
steps:
  - throw: {by: a, to: player}
  - ticks: 8
  - ticks: 1
    input: {jump: true}
  - ticks: 9
    expect: {ball: {x: 106.5, y: 490}, lives: 3}
---
game: fresa
name: Only the chosen receiver can catch
rules: {throw_chance: 0%}
fresas:
  a: {at: [40, 420], ball: true}
  b: {at: [360, 420], facing: left}
  c: {at: [100, 420], facing: left}
steps:
  - throw: {by: a, to: b}
  - ticks: 41
    expect: {holder: null, fired: [F-CATCH-2]}
  - ticks: 1
    expect: {holder: b}
---
game: fresa
name: An uncaught ball vanishes after ball_life moves
rules: {throw_chance: 0%, ball_life: 10}
fresas:
  a: {at: [40, 420], ball: true}
  b: {at: [360, 420], facing: left}
steps:
  - throw: {by: a, to: b}
  - ticks: 16
    expect: {holder: null, ball: {x: 116.5}}
  - ticks: 1
    chance: {ball_to: a}
    expect: {holder: a, ball: null, fired: [F-FLY-2, F-BALL-3]}
---
game: fresa
name: A receiver gives up when its wait runs out
rules: {throw_chance: 0%, ball_life: 10}
fresas:
  a: {at: [40, 420], ball: true}
  b: {at: [360, 420], facing: left}
steps:
  - throw: {by: a, to: b}
  - ticks: 86
    expect: {states: {b: wait}}
  - ticks: 1
    expect: {states: {b: walk}, fired: [F-THROW-4.gave_up]}
---
# b walks from tick 13. The gap after tick t is 389.5 - 10.5 t: 22 in tick 35, 11.5 in tick 36.
game: fresa
name: A receiver that has given up can still catch
rules: {throw_chance: 0%, wait: 5}
fresas:
  a: {at: [40, 420], ball: true}
  b: {at: [360, 420], facing: left}
steps:
  - throw: {by: a, to: b}
  - ticks: 35
    expect: {holder: null}
  - ticks: 1
    expect: {holder: b, fired: [F-CATCH-1.walking]}
---
game: fresa
name: A ball faster than a body is wide does not tunnel
rules: {throw_chance: 0%, ball_speed: 200}
fresas:
  a: {at: [40, 420], ball: true}
  b: {at: [360, 420], facing: left}
steps:
  - throw: {by: a, to: b}
  - ticks: 8
    expect: {ball: {x: 240}}
  - ticks: 1
    expect: {holder: b, fired: [F-ARENA-1]}
