# Who has the one ball.
---
game: fresa
name: The Fresa marked with the ball holds it, and its cooldown starts
fresas:
  a: {at: [40, 420]}
  b: {at: [360, 420], ball: true}
steps: []
expect: {holder: b, cooldown: 48, fired: [F-BALL-1, F-BALL-2, F-BALL-2.declined, F-ARENA-2]}
---
game: fresa
name: With none marked, the first Fresa takes the ball
fresas:
  a: {at: [40, 420]}
  b: {at: [360, 420], facing: left}
steps: []
expect: {holder: a}
---
game: fresa
name: A newcomer does not keep a ball while another holds one
rules: {throw_chance: 0%}
fresas:
  a: {at: [40, 420], ball: true}
steps:
  - spawn: {c: {at: [200, 180], ball: true}}
expect: {holder: a, fired: [F-BALL-2.declined]}
---
game: fresa
name: A newcomer does not keep a ball while one flies
rules: {throw_chance: 0%}
fresas:
  a: {at: [40, 420], ball: true}
  b: {at: [360, 420], facing: left}
steps:
  - throw: {by: a, to: b}
  - ticks: 10
  - spawn: {c: {at: [200, 180], ball: true}}
expect: {holder: null, ball: {x: 65.5}}
---
game: fresa
name: A newcomer takes the ball when there is none
rules: {throw_chance: 0%}
fresas:
  a: {at: [40, 420], ball: true}
steps:
  - ticks: 5
  - remove_ball: true
  - spawn: {c: {at: [200, 180]}}
expect: {holder: c, cooldown: 48}
---
game: fresa
name: Only the holder throws
rules: {throw_chance: 100%, peace: 0, cooldown: 0}
fresas:
  a: {at: [40, 420]}
  b: {at: [360, 420], ball: true}
steps:
  - ticks: 1
    expect: {states: {a: walk, b: windup}}
---
game: fresa
name: A ball that is lost is given out in the next tick
rules: {throw_chance: 0%}
fresas:
  a: {at: [40, 420], ball: true}
steps:
  - ticks: 60
  - remove_ball: true
    expect: {holder: null}
  - ticks: 1
    expect: {holder: a, cooldown: 48, fired: [F-BALL-3]}
---
game: fresa
name: Nothing is given out while a Fresa holds the ball
rules: {throw_chance: 0%}
fresas:
  a: {at: [40, 420], ball: true}
  b: {at: [360, 420], facing: left}
steps:
  - ticks: 200
    chance: {ball_to: b}
    expect: {holder: a}
---
game: fresa
name: Losing the ball cancels a wind-up
rules: {throw_chance: 0%}
fresas:
  a: {at: [40, 420], ball: true}
  b: {at: [360, 420], facing: left}
steps:
  - throw: {by: a, to: b}
  - ticks: 3
  - remove_ball: true
    expect: {states: {a: walk}}
  - ticks: 10
    chance: {ball_to: b}
    expect: {holder: b, ball: null}
---
game: fresa
name: A ball removed in flight is given out, and its receiver waits on
rules: {throw_chance: 0%}
fresas:
  a: {at: [40, 420], ball: true}
  b: {at: [360, 420], facing: left}
steps:
  - throw: {by: a, to: b}
  - ticks: 20
  - remove_ball: true
  - ticks: 1
    chance: {ball_to: b}
    expect: {holder: b, ball: null, states: {b: wait}}
---
game: fresa
name: A lost ball may go to a frozen Fresa
rules: {throw_chance: 0%}
fresas:
  a: {at: [40, 420], ball: true}
  b: {at: [360, 420], facing: left}
steps:
  - freeze: b
  - kill: a
  - ticks: 1
    expect: {holder: b, fired: [F-BALL-3.unhealthy]}
---
game: fresa
name: A dying holder's ball goes to another Fresa
rules: {throw_chance: 0%}
fresas:
  a: {at: [40, 420], ball: true}
  b: {at: [360, 420], facing: left}
steps:
  - kill: a
    expect: {holder: null}
  - ticks: 1
    expect: {holder: b, cooldown: 48, fired: [F-BALL-4]}
---
game: fresa
name: A holder killed in a tick hands the ball on in that tick
rules: {throw_chance: 0%}
fresas:
  a: {at: [40, 420], ball: true}
  b: {at: [20, 420], state: sliding, slide: 8}
  c: {at: [200, 180]}
steps:
  - ticks: 1
    chance: {ball_to: c}
    expect: {holder: c, states: {a: dead}}
---
game: fresa
name: With no other Fresa the ball is gone, and the level is clear
rules: {throw_chance: 0%}
fresas:
  a: {at: [40, 420], ball: true}
steps:
  - kill: a
  - ticks: 5
    expect: {holder: null, outcome: clear, tick: 1, fired: [F-BALL-4.last, F-ARENA-4.clear]}
