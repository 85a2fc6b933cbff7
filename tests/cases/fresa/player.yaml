# The player's moves and lives, and the end test.
---
game: fresa
name: The player walks, and stops at a wall
rules: {throw_chance: 0%}
fresas:
  c: {at: [200, 180]}
player: {at: [20, 500]}
steps:
  - ticks: 10
    input: {walk: right}
    expect: {player: {x: 63, facing: right}}
  - ticks: 20
    input: {walk: left}
    expect: {player: {x: 8, facing: left}}
---
# 13 + 12 + ... + 1 = 91, then it falls 0, 1, 2, 3, 4 and 5.
game: fresa
name: A jump rises 91 px, through a platform that then holds
rules: {throw_chance: 0%}
fresas:
  c: {at: [200, 180]}
player: {at: [20, 500]}
steps:
  - ticks: 1
    input: {jump: true}
    expect: {player: {y: 487, standing: false}}
  - ticks: 12
    expect: {player: {y: 409}}
  - ticks: 5
    expect: {player: {y: 419, standing: false}}
  - ticks: 1
    expect: {player: {y: 420, standing: true}, fired: [F-PLAY-1.jump]}
---
game: fresa
name: There is no jumping in the air
rules: {throw_chance: 0%}
fresas:
  c: {at: [200, 180]}
player: {at: [20, 500]}
steps:
  - ticks: 14
    input: {jump: true}
    expect: {player: {y: 409}}
---
game: fresa
name: The player drops through a platform, but not the floor
rules: {throw_chance: 0%}
fresas:
  c: {at: [200, 180]}
player: {at: [20, 420]}
steps:
  - ticks: 13
    input: {drop: true}
    expect: {player: {y: 498.01, standing: false}}
  - ticks: 5
    input: {drop: true}
    expect: {player: {y: 500, standing: true}, fired: [F-PLAY-1.drop]}
---
game: fresa
name: It stands while any of its width is over a platform
rules: {throw_chance: 0%}
fresas:
  c: {at: [200, 180]}
player: {at: [143.69, 420]}
steps:
  - ticks: 1
    input: {walk: right}
    expect: {player: {x: 147.99, standing: true}}
  - ticks: 1
    input: {walk: right}
    expect: {player: {standing: false}, fired: [F-PLAY-1.fall]}
---
game: fresa
name: Falling is no faster than fall_max
rules: {throw_chance: 0%}
fresas:
  c: {at: [200, 180]}
player: {at: [20, 20], fall: 11}
steps:
  - ticks: 5
    expect: {player: {y: 79}}
---
game: fresa
name: Touching edges is not contact, and overlapping is
rules: {throw_chance: 0%}
fresas:
  a: {at: [60, 500], facing: left}
player: {at: [20, 500]}
steps:
  - ticks: 12
    expect: {lives: 3}
  - ticks: 1
    expect: {lives: 2, fired: [F-PLAY-2.body]}
---
# The gap of 80 px closes by 6.3 a tick, and is under 16 in tick 11.
game: fresa
name: A hit sends the player back to its start
rules: {throw_chance: 0%}
fresas:
  a: {at: [100, 500], facing: left}
player: {at: [20, 500]}
steps:
  - ticks: 11
    input: {walk: right}
    expect: {lives: 2, player: {x: 20, y: 500}}
---
game: fresa
name: The shield lasts its ticks and no longer
rules: {throw_chance: 0%, walk: 0.01}
fresas:
  a: {at: [22, 500]}
player: {at: [20, 500]}
steps:
  - ticks: 160
    expect: {lives: 2, fired: [F-PLAY-2.shield]}
  - ticks: 1
    expect: {lives: 1, fired: [F-SMELL.hit_at_restart]}
---
game: fresa
name: A stunned Fresa is harmless
rules: {throw_chance: 0%}
fresas:
  a: {at: [22, 500]}
player: {at: [20, 500]}
steps:
  - stun: a
  - ticks: 119
    expect: {lives: 3}
  - ticks: 1
    expect: {lives: 2}
---
game: fresa
name: Losing the last life ends the game
rules: {throw_chance: 0%, walk: 0.01, shield: 5}
fresas:
  a: {at: [22, 500]}
player: {at: [20, 500]}
steps:
  - ticks: 99
    expect: {tick: 11, lives: 0, outcome: loss, fired: [F-ARENA-4.loss]}
---
game: fresa
name: Time runs out
rules: {throw_chance: 0%, time_limit: 30}
fresas:
  a: {at: [40, 420], ball: true}
steps:
  - ticks: 29
    expect: {outcome: null}
  - ticks: 9
    expect: {tick: 30, outcome: timeout, fired: [F-ARENA-4.timeout]}
---
game: fresa
name: A clear beats a timeout
rules: {throw_chance: 0%, time_limit: 1}
fresas:
  a: {at: [40, 420], ball: true}
steps:
  - kill: a
  - ticks: 1
    expect: {outcome: clear}
---
# Released in tick 8, the ball covers the 77 px in its tenth move.
game: fresa
name: A hit within the reaction time of the release is unfair
rules: {throw_chance: 0%}
fresas:
  a: {at: [190, 500], ball: true}
player: {at: [100, 500], reaction: 9}
steps:
  - throw: {by: a, to: player}
  - ticks: 17
    expect: {lives: 2, fired: [F-SMELL.unfair_hit]}
---
game: fresa
name: A ball held for over five seconds with nobody to throw to is a smell
rules: {throw_chance: 0%}
fresas:
  a: {at: [40, 420], ball: true}
steps:
  - ticks: 161
    expect: {fired: [F-SMELL.stalled_ball]}
