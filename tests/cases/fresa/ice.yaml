# Shots, kicks and slides. A shot meets a Fresa when their middles are under 12 px apart across and
# 14 px down. Fresas here walk 0.01 px a tick where their walking is beside the point.
---
game: fresa
name: A shot freezes the first Fresa that it meets
rules: {throw_chance: 0%, walk: 0.01}
fresas:
  a: {at: [120, 500]}
  b: {at: [80, 500]}
player: {at: [20, 500]}
steps:
  - ticks: 1
    input: {shoot: right}
  - ticks: 3
    expect: {shots: 1, states: {b: walk}}
  - ticks: 1
    expect: {shots: 0, states: {a: walk, b: frozen}, fired: [F-ICE-1]}
---
game: fresa
name: On a tie it freezes the earliest spawn
rules: {throw_chance: 0%, walk: 0.01}
fresas:
  a: {at: [80, 500]}
  b: {at: [79, 500]}
player: {at: [20, 500]}
steps:
  - ticks: 5
    input: {shoot: right}
    expect: {states: {a: frozen, b: walk}, fired: [F-ICE-1.tie]}
---
game: fresa
name: A shot passes a frozen Fresa and freezes a stunned one
rules: {throw_chance: 0%, walk: 0.01}
fresas:
  a: {at: [60, 500]}
  b: {at: [100, 500]}
player: {at: [20, 500]}
steps:
  - freeze: a
  - stun: b
  - ticks: 7
    input: {shoot: right}
    expect: {states: {b: frozen}, fired: [F-ICE-1.stunned]}
---
game: fresa
name: A shot goes no further than its range
rules: {throw_chance: 0%, walk: 0.01}
fresas:
  a: {at: [152, 500]}
player: {at: [20, 500]}
steps:
  - ticks: 11
    input: {shoot: right}
    expect: {shots: 1}
  - ticks: 1
    expect: {shots: 0, states: {a: walk}, fired: [F-ICE-1.miss]}
---
game: fresa
name: A shot 14 px off misses, and the next waits for the reload
rules: {throw_chance: 0%, walk: 0.01}
fresas:
  a: {at: [40, 500]}
player: {at: [20, 500]}
steps:
  - ticks: 1
    input: {shoot: right, aim: -14}
  - ticks: 23
    input: {shoot: right, aim: -13.99}
    expect: {states: {a: walk}}
  - ticks: 1
    input: {shoot: right, aim: -13.99}
    expect: {states: {a: frozen}}
---
game: fresa
name: A fast shot does not tunnel
rules: {throw_chance: 0%, walk: 0.01, shot_speed: 120}
fresas:
  a: {at: [80, 500]}
player: {at: [20, 500]}
steps:
  - ticks: 1
    input: {shoot: right}
    expect: {states: {a: frozen}, fired: [F-ARENA-1]}
---
# 8, 7.76 and 7.52 px.
game: fresa
name: A kick sends a frozen Fresa the way the player faces, losing 3% a tick
rules: {throw_chance: 0%}
fresas:
  a: {at: [190, 500]}
  c: {at: [200, 180]}
player: {at: [200, 500]}
steps:
  - freeze: a
  - ticks: 1
    expect: {states: {a: sliding}, positions: {a: {x: 198}}, lives: 3, fired: [F-ICE-2]}
  - ticks: 2
    expect: {positions: {a: {x: 213.28}}}
---
game: fresa
name: A slider dies at the platform's end
rules: {throw_chance: 0%}
fresas:
  a: {at: [120, 420]}
  c: {at: [200, 180]}
player: {at: [110, 420]}
steps:
  - freeze: a
  - ticks: 1
    expect: {states: {a: sliding}}
  - ticks: 1
    expect: {states: {a: dead}, positions: {a: {x: 132}}, fired: [F-ICE-2.edge]}
---
game: fresa
name: A slider dies at a wall
rules: {throw_chance: 0%}
fresas:
  a: {at: [12, 500]}
  c: {at: [200, 180]}
player: {at: [20, 500], facing: left}
steps:
  - freeze: a
  - ticks: 1
    expect: {states: {a: dead}, fired: [F-ICE-2.wall]}
---
# 2.07 becomes 2.00, and then 1.94.
game: fresa
name: A slider dies under 2 px a tick
rules: {throw_chance: 0%}
fresas:
  a: {at: [200, 500], state: sliding, slide: 2.07}
  c: {at: [200, 180]}
steps:
  - ticks: 1
    expect: {states: {a: sliding}}
  - ticks: 1
    expect: {states: {a: dead}, fired: [F-ICE-2.spent]}
---
game: fresa
name: At 4 px a tick a slider kills
rules: {throw_chance: 0%, walk: 0.01}
fresas:
  a: {at: [200, 500], state: sliding, slide: 4}
  b: {at: [218, 500]}
  c: {at: [217, 500], state: stunned}
steps:
  - ticks: 1
    expect: {states: {a: sliding, b: dead, c: dead}, fired: [F-ICE-3.kill]}
---
game: fresa
name: Slower, it stuns
rules: {throw_chance: 0%, walk: 0.01}
fresas:
  a: {at: [200, 500], state: sliding, slide: 3.99}
  b: {at: [218, 500]}
steps:
  - ticks: 1
    expect: {states: {b: stunned}, fired: [F-ICE-3.stun]}
---
game: fresa
name: A slider passes a frozen Fresa
rules: {throw_chance: 0%, walk: 0.01}
fresas:
  a: {at: [200, 500], state: sliding, slide: 8}
  b: {at: [218, 500], state: frozen}
steps:
  - ticks: 10
    expect: {states: {a: sliding, b: frozen}}
---
game: fresa
name: A fast slider does not tunnel
rules: {throw_chance: 0%, walk: 0.01}
fresas:
  a: {at: [100, 500], state: sliding, slide: 100}
  b: {at: [150, 500]}
steps:
  - ticks: 1
    expect: {states: {b: dead}}
---
game: fresa
name: Anger stops at three thaws
rules: {throw_chance: 0%, freeze: 1}
fresas:
  a: {at: [100, 500]}
steps:
  - freeze: a
  - ticks: 1
    expect: {positions: {a: {x: 103.4}}}
  - freeze: a
  - ticks: 1
    expect: {positions: {a: {x: 108.2}}}
  - freeze: a
  - ticks: 1
    expect: {positions: {a: {x: 114.4}}}
  - freeze: a
  - ticks: 1
    expect: {positions: {a: {x: 120.6}}, fired: [F-ICE-4.limit]}
