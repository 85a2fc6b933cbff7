# Deciding to throw, and choosing a target.
---
game: fresa
name: Nobody throws until the peace is over
rules: {throw_chance: 100%}
fresas:
  a: {at: [40, 420], ball: true}
  b: {at: [360, 420], facing: left}
steps:
  - ticks: 95
    expect: {states: {a: walk}}
  - ticks: 1
    expect: {states: {a: windup}, fired: [F-THROW-1, F-THROW-2]}
---
game: fresa
name: Nobody throws in cooldown
rules: {throw_chance: 100%, peace: 0}
fresas:
  a: {at: [40, 420], ball: true}
  b: {at: [360, 420], facing: left}
steps:
  - ticks: 47
    expect: {states: {a: walk}}
  - ticks: 1
    expect: {states: {a: windup}}
---
game: fresa
name: A holder that does not try walks on
rules: {throw_chance: 100%, peace: 0, cooldown: 0}
fresas:
  a: {at: [40, 420], ball: true}
  b: {at: [360, 420], facing: left}
steps:
  - ticks: 5
    chance: {tries: false}
    expect: {states: {a: walk}, positions: {a: {x: 50}}}
---
game: fresa
name: A partner comes before the player
rules: {throw_chance: 100%, peace: 0, cooldown: 0}
fresas:
  a: {at: [40, 420], ball: true}
  b: {at: [360, 420], facing: left}
player: {at: [60, 500]}
steps:
  - ticks: 9
    expect: {states: {a: throw, b: wait}}
---
game: fresa
name: The receiver must be ready, and not the holder
rules: {throw_chance: 100%, peace: 0, cooldown: 0}
fresas:
  a: {at: [40, 420], ball: true}
  b: {at: [360, 420], facing: left}
  c: {at: [200, 180]}
  d: {at: [200, 340]}
steps:
  - freeze: b
  - stun: d
  - ticks: 9
    expect: {states: {a: throw, b: frozen, c: wait, d: stunned}}
---
game: fresa
name: Chance picks among the ready
rules: {throw_chance: 100%, peace: 0, cooldown: 0}
fresas:
  a: {at: [40, 420], ball: true}
  b: {at: [360, 420], facing: left}
  c: {at: [200, 180]}
steps:
  - ticks: 9
    chance: {pass_to: c}
    expect: {states: {b: walk, c: wait}}
---
# The distances are 160, 358 and 260 px.
game: fresa
name: pass_to nearest
rules: {throw_chance: 100%, peace: 0, cooldown: 0, pass_to: nearest}
fresas:
  a: {at: [40, 420], ball: true}
  b: {at: [40, 260]}
  c: {at: [360, 260]}
  d: {at: [300, 420]}
steps:
  - ticks: 9
    expect: {states: {b: wait, c: walk, d: walk}, fired: [F-THROW-2.nearest]}
---
game: fresa
name: pass_to farthest
rules: {throw_chance: 100%, peace: 0, cooldown: 0, pass_to: farthest}
fresas:
  a: {at: [40, 420], ball: true}
  b: {at: [40, 260]}
  c: {at: [360, 260]}
  d: {at: [300, 420]}
steps:
  - ticks: 9
    expect: {states: {b: walk, c: wait, d: walk}, fired: [F-THROW-2.farthest]}
---
game: fresa
name: pass_to across_player
rules: {throw_chance: 100%, peace: 0, cooldown: 0, pass_to: across_player}
fresas:
  a: {at: [40, 420], ball: true}
  b: {at: [40, 260]}
  c: {at: [360, 260]}
  d: {at: [300, 420]}
player: {at: [130, 420]}
steps:
  - ticks: 9
    expect: {states: {b: walk, c: walk, d: wait}, fired: [F-THROW-2.across_player]}
---
# The player is in line with b but 220 px past it, and 82 px from the pass to c.
game: fresa
name: across_player measures to the pass, not to the line beyond it
rules: {throw_chance: 100%, peace: 0, cooldown: 0, pass_to: across_player}
fresas:
  a: {at: [40, 420], ball: true}
  b: {at: [80, 420]}
  c: {at: [280, 340]}
player: {at: [300, 420]}
steps:
  - ticks: 9
    expect: {states: {b: walk, c: wait}}
---
game: fresa
name: A tie goes to the earliest spawn
rules: {throw_chance: 100%, peace: 0, cooldown: 0, pass_to: nearest}
fresas:
  a: {at: [200, 340], ball: true}
  b: {at: [300, 420]}
  c: {at: [100, 420]}
steps:
  - ticks: 9
    expect: {states: {b: wait, c: walk}}
---
game: fresa
name: The last Fresa aims at the player
rules: {throw_chance: 100%, peace: 0, cooldown: 0}
fresas:
  a: {at: [300, 500], ball: true}
player: {at: [20, 500]}
steps:
  - ticks: 1
    expect: {states: {a: windup}, facing: {a: left}, fired: [F-THROW-3]}
  - ticks: 8
    expect: {holder: null, ball: {x: 291.5, y: 490}}
---
game: fresa
name: The dead do not count as partners
rules: {throw_chance: 100%, peace: 0, cooldown: 0}
fresas:
  a: {at: [40, 420], ball: true}
  b: {at: [360, 420], facing: left}
player: {at: [20, 500]}
steps:
  - kill: b
  - ticks: 1
    expect: {states: {a: windup}, fired: [F-THROW-3]}
---
game: fresa
name: With no target it does not throw
rules: {throw_chance: 100%, peace: 0, cooldown: 0}
fresas:
  a: {at: [40, 420], ball: true}
steps:
  - ticks: 100
    expect: {holder: a, states: {a: walk}, fired: [F-THROW-3.no_target]}
---
game: fresa
name: A wind-up at the player goes on when a partner appears
rules: {throw_chance: 0%}
fresas:
  a: {at: [300, 420], ball: true}
player: {at: [20, 500]}
steps:
  - throw: {by: a, to: player}
  - spawn: {b: {at: [200, 340]}}
  - ticks: 8
expect: {holder: null, states: {a: throw, b: walk}}
