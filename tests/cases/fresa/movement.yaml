# How a Fresa moves. On the classic level the left platform at y 420 runs from x 0 to 140, so a body
# 16 px wide has its middle between 8 and 132.
---
game: fresa
name: A Fresa patrols along the ground at 2 px a tick
rules: {throw_chance: 0%}
fresas:
  a: {at: [40, 420], ball: true}
  b: {at: [360, 420], facing: left}
steps:
  - ticks: 10
expect: {positions: {a: {x: 60, y: 420}, b: {x: 340, y: 420}}, fired: [F-MOVE-1]}
---
game: fresa
name: It turns instead of stepping past the platform's end
rules: {throw_chance: 0%}
fresas:
  a: {at: [128, 420]}
steps:
  - ticks: 2
    expect: {positions: {a: {x: 132}}, facing: {a: right}}
  - ticks: 1
    expect: {positions: {a: {x: 132}}, facing: {a: left}, fired: [F-MOVE-1.turn]}
  - ticks: 1
    expect: {positions: {a: {x: 130}}}
---
game: fresa
name: It turns at a wall
rules: {throw_chance: 0%}
fresas:
  a: {at: [11, 500], facing: left}
steps:
  - ticks: 2
    expect: {positions: {a: {x: 9}}, facing: {a: right}}
---
game: fresa
name: One that overhangs the end turns and walks back
rules: {throw_chance: 0%}
fresas:
  a: {at: [140, 420]}
steps:
  - ticks: 3
    expect: {positions: {a: {x: 136}}, facing: {a: left}}
---
game: fresa
name: Fresas pass through each other
rules: {throw_chance: 0%}
fresas:
  a: {at: [40, 420], ball: true}
  b: {at: [80, 420], facing: left}
steps:
  - ticks: 20
    expect: {positions: {a: {x: 80}, b: {x: 40}}, facing: {a: right, b: left}}
---
# A round trip is 2 x (62 steps + 1 turn) = 126 ticks.
game: fresa
name: It never flies, jumps, explodes or shoots, however long it is left
rules: {throw_chance: 0%}
fresas:
  a: {at: [40, 420], ball: true}
player: {at: [20, 500]}
steps:
  - ticks: 1260
    expect: {positions: {a: {x: 40, y: 420}}, states: {a: walk}, shots: 0, ball: null, lives: 3}
---
game: fresa
name: A frozen Fresa stands, and walks again faster
rules: {throw_chance: 0%}
fresas:
  a: {at: [40, 420], ball: true}
steps:
  - freeze: a
  - ticks: 159
    expect: {positions: {a: {x: 40}}, states: {a: frozen}}
  - ticks: 1
    expect: {positions: {a: {x: 43.4}}, states: {a: walk}, fired: [F-MOVE-2.resume, F-ICE-4.anger]}
---
game: fresa
name: A stunned Fresa stands, and walks again no faster
rules: {throw_chance: 0%}
fresas:
  a: {at: [40, 420], ball: true}
steps:
  - stun: a
  - ticks: 119
    expect: {positions: {a: {x: 40}}, states: {a: stunned}}
  - ticks: 1
    expect: {positions: {a: {x: 42}}, states: {a: walk}, fired: [F-ARENA-3]}
---
game: fresa
name: A dead Fresa does not move
rules: {throw_chance: 0%}
fresas:
  a: {at: [40, 420], ball: true}
  b: {at: [360, 420], facing: left}
steps:
  - kill: b
  - ticks: 50
    expect: {positions: {b: {x: 360}}, states: {b: dead}}
---
game: fresa
name: It stands through its wind-up and throw, then walks again
rules: {throw_chance: 0%}
fresas:
  a: {at: [40, 420], ball: true}
  b: {at: [360, 420], facing: left}
steps:
  - throw: {by: a, to: b}
  - ticks: 7
    expect: {positions: {a: {x: 40}}, states: {a: windup}}
  - ticks: 10
    expect: {positions: {a: {x: 40}}, states: {a: throw}}
  - ticks: 1
    expect: {positions: {a: {x: 42}}, states: {a: walk}}
---
game: fresa
name: A thrower turns to face its target
rules: {throw_chance: 0%}
fresas:
  a: {at: [40, 420], ball: true, facing: left}
  b: {at: [360, 420], facing: left}
steps:
  - throw: {by: a, to: b}
    expect: {facing: {a: right}, fired: [F-MOVE-4.turn]}
---
# b moves after a, so a first sees it to its left, at x 38, in tick 5.
game: fresa
name: It keeps facing a target that walks past it
rules: {throw_chance: 0%}
fresas:
  a: {at: [40, 420], ball: true}
  b: {at: [46, 260], facing: left}
steps:
  - throw: {by: a, to: b}
  - ticks: 4
    expect: {facing: {a: right}}
  - ticks: 1
    expect: {facing: {a: left}}
