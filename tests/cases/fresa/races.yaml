# The races that the design document leaves open. In the usual pass, a at x 40 releases in tick 8 to
# b, who has walked 7 steps to x 346. The ball is at 40 + 8.5 m after m moves and overlaps b from
# 333 to 359, so in ticks 42 to 44. Uncaught, it bounces in tick 49 to x 393, crosses b again in
# ticks 54 to 56, and expires in tick 81.
---
game: fresa
name: A frozen receiver lets the ball pass
rules: {throw_chance: 0%}
fresas:
  a: {at: [40, 420], ball: true}
  b: {at: [360, 420], facing: left}
player: {at: [20, 500]}
steps:
  - throw: {by: a, to: b}
  - ticks: 12
  - freeze: b
  - ticks: 45
expect: {holder: null, states: {a: walk, b: frozen}, lives: 3, fired: [F-RACE-1, F-RACE-1.passed]}
---
game: fresa
name: A stunned receiver lets the ball pass
rules: {throw_chance: 0%}
fresas:
  a: {at: [40, 420], ball: true}
  b: {at: [360, 420], facing: left}
steps:
  - throw: {by: a, to: b}
  - ticks: 12
  - stun: b
  - ticks: 33
    expect: {holder: null, ball: {x: 363}, fired: [F-RACE-1.passed, F-ICE-4.cancel]}
---
game: fresa
name: A receiver that recovers in time catches
rules: {throw_chance: 0%, stun: 29}
fresas:
  a: {at: [40, 420], ball: true}
  b: {at: [360, 420], facing: left}
steps:
  - throw: {by: a, to: b}
  - ticks: 12
  - stun: b
  - ticks: 30
    expect: {holder: b, fired: [F-RACE-1.recovered]}
---
game: fresa
name: One that recovers later may catch the rebound
rules: {throw_chance: 0%, stun: 42}
fresas:
  a: {at: [40, 420], ball: true}
  b: {at: [360, 420], facing: left}
steps:
  - throw: {by: a, to: b}
  - ticks: 12
  - stun: b
  - ticks: 41
    expect: {holder: null}
  - ticks: 1
    expect: {holder: b, fired: [F-CATCH-1.bounced]}
---
game: fresa
name: With its receiver dead, the ball flies until it expires
rules: {throw_chance: 0%}
fresas:
  a: {at: [40, 420], ball: true}
  b: {at: [360, 420], facing: left}
steps:
  - throw: {by: a, to: b}
  - ticks: 12
  - kill: b
  - ticks: 68
    expect: {holder: null, ball: {x: 129.5}}
  - ticks: 1
    expect: {holder: a, ball: null, fired: [F-RACE-2, F-RACE-2.receiver]}
---
game: fresa
name: The thrower's death changes nothing
rules: {throw_chance: 0%}
fresas:
  a: {at: [40, 420], ball: true}
  b: {at: [360, 420], facing: left}
steps:
  - throw: {by: a, to: b}
  - ticks: 12
  - kill: a
  - ticks: 29
    expect: {holder: null}
  - ticks: 1
    expect: {holder: b, fired: [F-RACE-2.thrower]}
---
game: fresa
name: A frozen holder keeps the ball, and its cooldown runs on
rules: {throw_chance: 100%, peace: 0, freeze: 60}
fresas:
  a: {at: [40, 420], ball: true}
  b: {at: [360, 420], facing: left}
steps:
  - freeze: a
  - ticks: 59
    expect: {holder: a, cooldown: 0, fired: [F-RACE-3]}
  - ticks: 1
    expect: {states: {a: windup}}
---
game: fresa
name: A holder stunned in its wind-up loses the throw
rules: {throw_chance: 0%}
fresas:
  a: {at: [40, 420], ball: true}
  b: {at: [360, 420], facing: left}
steps:
  - throw: {by: a, to: b}
  - ticks: 4
  - stun: a
  - ticks: 130
    expect: {holder: a, states: {a: walk, b: walk}, fired: [F-RACE-3.windup]}
---
game: fresa
name: A holder killed in its wind-up throws nothing
rules: {throw_chance: 0%}
fresas:
  a: {at: [40, 420], ball: true}
  b: {at: [360, 420], facing: left}
steps:
  - throw: {by: a, to: b}
  - ticks: 7
  - kill: a
  - ticks: 1
    expect: {holder: b, ball: null, states: {b: walk}, fired: [F-RACE-4, F-BALL-4]}
---
game: fresa
name: With partners living but none ready, there is no throw
rules: {throw_chance: 100%, peace: 0, cooldown: 0}
fresas:
  a: {at: [40, 420], ball: true}
  b: {at: [360, 420], facing: left}
player: {at: [20, 500]}
steps:
  - freeze: b
  - ticks: 100
    expect: {holder: a, states: {a: walk}, fired: [F-RACE-5]}
---
game: fresa
name: The loose reading aims at the player instead
rules: {throw_chance: 100%, peace: 0, cooldown: 0, lone_rule: loose}
fresas:
  a: {at: [40, 420], ball: true}
  b: {at: [360, 420], facing: left}
player: {at: [20, 500]}
steps:
  - freeze: b
  - ticks: 9
    expect: {holder: null, states: {a: throw}, fired: [F-RACE-5.loose]}
---
game: fresa
name: A target that is no longer ready leaves the holder with the ball
rules: {throw_chance: 0%}
fresas:
  a: {at: [40, 420], ball: true}
  b: {at: [360, 420], facing: left}
  c: {at: [200, 180]}
steps:
  - throw: {by: a, to: b}
  - ticks: 4
  - freeze: b
  - ticks: 3
    expect: {states: {a: windup}}
  - ticks: 1
    expect: {holder: a, states: {a: walk, c: walk}, fired: [F-RACE-6]}
---
game: fresa
name: A target that is ready again by the release gets the pass
rules: {throw_chance: 0%, stun: 2}
fresas:
  a: {at: [40, 420], ball: true}
  b: {at: [360, 420], facing: left}
steps:
  - throw: {by: a, to: b}
  - ticks: 2
  - stun: b
  - ticks: 6
    expect: {holder: null, states: {b: wait}}
---
# The ball passes x 117 in its tenth move.
game: fresa
name: A pass hurts the player in its way, and flies on
rules: {throw_chance: 0%}
fresas:
  a: {at: [40, 420], ball: true}
  b: {at: [360, 420], facing: left}
player: {at: [130, 420]}
steps:
  - throw: {by: a, to: b}
  - ticks: 16
    expect: {lives: 3}
  - ticks: 1
    expect: {lives: 2, holder: null, fired: [F-RACE-7, F-RACE-7.pass, F-PLAY-2]}
  - ticks: 25
    expect: {lives: 2, holder: b}
---
game: fresa
name: An aimed throw hurts the player, and flies on
rules: {throw_chance: 0%}
fresas:
  a: {at: [300, 500], ball: true}
player: {at: [100, 500]}
steps:
  - throw: {by: a, to: player}
  - ticks: 29
    expect: {lives: 3}
  - ticks: 1
    expect: {lives: 2, ball: {x: 104.5}, fired: [F-RACE-7.aimed]}
---
game: fresa
name: A bounced ball hurts too
rules: {throw_chance: 0%}
fresas:
  a: {at: [200, 180]}
player: {at: [360, 500]}
ball: {at: [390, 490], velocity: [8.5, 0]}
steps:
  - ticks: 4
    expect: {lives: 2, fired: [F-RACE-7.bounced]}
---
game: fresa
name: The ball bounces off the right wall
rules: {throw_chance: 0%}
fresas:
  c: {at: [200, 180]}
ball: {at: [392, 100], velocity: [8, 2]}
steps:
  - ticks: 2
    expect: {ball: {x: 382, y: 104}, fired: [F-RACE-8]}
---
game: fresa
name: The ball bounces off the left wall
rules: {throw_chance: 0%}
fresas:
  c: {at: [200, 180]}
ball: {at: [8, 100], velocity: [-8, 2]}
steps:
  - ticks: 2
    expect: {ball: {x: 18, y: 104}, fired: [F-RACE-8]}
---
game: fresa
name: The ball bounces off the top edge
rules: {throw_chance: 0%}
fresas:
  c: {at: [200, 180]}
ball: {at: [100, 8], velocity: [2, -8]}
steps:
  - ticks: 2
    expect: {ball: {x: 104, y: 18}, fired: [F-RACE-8]}
---
game: fresa
name: The ball bounces off the floor
rules: {throw_chance: 0%}
fresas:
  c: {at: [200, 180]}
ball: {at: [100, 492], velocity: [2, 8]}
steps:
  - ticks: 2
    expect: {ball: {x: 104, y: 482}, fired: [F-RACE-8]}
---
game: fresa
name: The last Fresa's ball stays dangerous, and the clear waits for it
rules: {throw_chance: 0%}
fresas:
  a: {at: [300, 500], ball: true}
player: {at: [100, 500]}
steps:
  - throw: {by: a, to: player}
  - ticks: 10
  - kill: a
  - ticks: 70
    expect: {lives: 2, outcome: null, fired: [F-RACE-9, F-RACE-9.hit]}
  - ticks: 1
    expect: {holder: null, ball: null, outcome: clear}
---
game: fresa
name: Of two that start with a ball, the earlier keeps it
fresas:
  c: {at: [200, 180]}
  a: {at: [40, 420], ball: true}
  b: {at: [360, 420], ball: true}
steps: []
expect: {holder: a, fired: [F-RACE-10]}
---
game: fresa
name: Freezing beats a release in the same tick
rules: {throw_chance: 0%}
fresas:
  a: {at: [40, 420], ball: true}
  b: {at: [360, 420], facing: left}
player: {at: [60, 420]}
steps:
  - throw: {by: a, to: b}
  - ticks: 7
  - ticks: 1
    input: {shoot: left}
    expect: {holder: a, ball: null, states: {a: frozen, b: walk}, fired: [F-RACE-11.release]}
---
game: fresa
name: Death beats a release in the same tick
rules: {throw_chance: 0%}
fresas:
  a: {at: [40, 420], ball: true, state: windup, timer: 1, target: b}
  b: {at: [360, 420], facing: left}
  c: {at: [20, 420], state: sliding, slide: 8}
steps:
  - ticks: 1
    chance: {ball_to: b}
    expect: {holder: b, ball: null, states: {a: dead}, fired: [F-RACE-11.release, F-RACE-4]}
---
game: fresa
name: Freezing beats a catch in the same tick
rules: {throw_chance: 0%}
fresas:
  a: {at: [40, 420], ball: true}
  b: {at: [360, 420], facing: left}
player: {at: [366, 420]}
steps:
  - throw: {by: a, to: b}
  - ticks: 41
  - ticks: 1
    input: {shoot: left}
    expect: {holder: null, states: {b: frozen}, fired: [F-RACE-11, F-RACE-11.catch]}
---
game: fresa
name: Death beats a catch in the same tick
rules: {throw_chance: 0%}
fresas:
  b: {at: [346, 420], state: wait}
  c: {at: [366, 420], state: sliding, slide: -8}
ball: {at: [329, 410], velocity: [8.5, 0], to: b}
steps:
  - ticks: 1
    expect: {holder: null, states: {b: dead}, fired: [F-RACE-11.catch]}
---
game: fresa
name: A catch beats expiry in the same tick
rules: {throw_chance: 0%, ball_life: 35}
fresas:
  a: {at: [40, 420], ball: true}
  b: {at: [360, 420], facing: left}
steps:
  - throw: {by: a, to: b}
  - ticks: 42
    chance: {ball_to: a}
    expect: {holder: b, fired: [F-RACE-11.expiry]}
---
game: fresa
name: A loss beats a clear in the same tick
rules: {throw_chance: 0%, ball_life: 23}
fresas:
  a: {at: [300, 500], ball: true}
player: {at: [100, 500], lives: 1}
steps:
  - throw: {by: a, to: player}
  - ticks: 10
  - kill: a
  - ticks: 99
    expect: {tick: 30, lives: 0, outcome: loss, fired: [F-RACE-11.loss]}
