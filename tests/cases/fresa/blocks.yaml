# Solid blocks. Most of these rooms are 200 by 160 px, with a wall at x 120 to 140 that rises to y 120,
# and a slab at x 40 to 80, from y 60 down to 80.
---
game: fresa
name: A block stops the player from the left
rules: {throw_chance: 0%}
level: [.........., .........., .........., ..XX......, .........., .........., ......X..., ......X...]
fresas:
  c: {at: [60, 60]}
player: {at: [20, 160]}
steps:
  - {ticks: 30, input: {walk: right}}
expect: {player: {x: 112, standing: true}, fired: [F-BLOCK-1.side]}
---
game: fresa
name: A block stops the fastest player from the right
rules: {throw_chance: 0%, player_speed: 20}
level: [.........., .........., .........., ..XX......, .........., .........., ......X..., ......X...]
fresas:
  c: {at: [60, 60]}
player: {at: [190, 160]}
steps:
  - {ticks: 5, input: {walk: left}}
expect: {player: {x: 148}}
---
# 13 + 12 + 11 + 10 + 9 = 55 of the 60 px over its head. Then it falls from rest: 0, 1.
game: fresa
name: A jump ends at the underside of a block
rules: {throw_chance: 0%}
level: [.........., .........., .........., ..XX......, .........., .........., ......X..., ......X...]
fresas:
  c: {at: [60, 60]}
player: {at: [60, 160]}
steps:
  - {ticks: 1, input: {jump: true}}
  - {ticks: 4, expect: {player: {y: 105}}}
  - {ticks: 1, expect: {player: {y: 100}}}
  - {ticks: 2, expect: {player: {y: 101}}}
expect: {fired: [F-BLOCK-1.head]}
---
game: fresa
name: The fastest jump does not pass a block
rules: {throw_chance: 0%, jump: 40}
level: [.........., .........., .........., ..XX......, .........., .........., ......X..., ......X...]
fresas:
  c: {at: [60, 60]}
player: {at: [60, 160]}
steps:
  - {ticks: 2, input: {jump: true}}
expect: {player: {y: 100}}
---
# 0 + 1 + ... + 6 = 21, of the 20 px.
game: fresa
name: The player lands on a block and cannot drop through it
rules: {throw_chance: 0%}
level: [.........., .........., .........., ..XX......, .........., .........., ......X..., ......X...]
fresas:
  c: {at: [60, 60]}
player: {at: [130, 100], fall: 0}
steps:
  - {ticks: 7, expect: {player: {y: 120, standing: true}}}
  - {ticks: 5, input: {drop: true}}
expect: {player: {y: 120, standing: true}, fired: [F-BLOCK-1.stand]}
---
game: fresa
name: Blocks in the top row rise without end
rules: {throw_chance: 0%}
level: [......X..., .........., .........., .........., .........., .........., .........., ..........]
fresas:
  c: {at: [170, 160]}
player: {at: [100, -200], fall: -10}
steps:
  - {ticks: 9, input: {walk: right}}
expect: {player: {x: 112}}
---
# The body fits the gap from x 68 to 72, and a whole step goes right over.
game: fresa
name: A short step finds a gap of one cell
rules: {throw_chance: 0%}
level: [.........., .........., .........., .........., .........., .........., .........., XXX.XXXXXX]
fresas:
  c: {at: [170, 140]}
player: {at: [67.9, 140]}
steps:
  - {ticks: 1, input: {walk: right}, expect: {player: {x: 72.2, standing: true}}}
  - {ticks: 1, input: {walk: left, step: 2}}
  - {ticks: 9}
expect: {player: {x: 70.2, y: 160}}
---
game: fresa
name: A Fresa turns at a block
rules: {throw_chance: 0%}
level: [.........., .........., .........., ..XX......, .........., .........., ......X..., ......X...]
fresas:
  a: {at: [100, 160]}
steps:
  - {ticks: 6, expect: {positions: {a: {x: 112}}, facing: {a: right}}}
  - {ticks: 2}
expect: {positions: {a: {x: 110}}, facing: {a: left}, fired: [F-BLOCK-2]}
---
game: fresa
name: A Fresa walks from blocks on to a platform
rules: {throw_chance: 0%}
level: [.........., .........., .........., .........., .........., .........., .........., XXX===....]
fresas:
  a: {at: [50, 140]}
steps:
  - {ticks: 31}
expect: {positions: {a: {x: 112}}, facing: {a: right}}
---
game: fresa
name: A shot ends at a block
rules: {throw_chance: 0%}
level: [.........., .........., .........., ..XX......, .........., .........., ......X..., ......X...]
fresas:
  a: {at: [150, 160]}
player: {at: [60, 160]}
steps:
  - {ticks: 1, input: {shoot: right}}
  - {ticks: 4, expect: {shots: 1}}
  - {ticks: 1}
expect: {shots: 0, states: {a: walk}, fired: [F-BLOCK-3]}
---
game: fresa
name: The fastest shot does not pass a block
rules: {throw_chance: 0%, shot_speed: 400}
level: [.........., .........., .........., ..XX......, .........., .........., ......X..., ......X...]
fresas:
  a: {at: [150, 160]}
player: {at: [60, 160]}
steps:
  - {ticks: 1, input: {shoot: right}}
expect: {shots: 0, states: {a: walk}}
---
game: fresa
name: A low shot skims a floor of blocks, and hits as it would from a platform
rules: {throw_chance: 0%}
level: [.........., .........., .........., .........., .........., .........., .........., XXXXXXXXXX]
fresas:
  a: {at: [100, 140], facing: left}
player: {at: [40, 140]}
steps:
  - {ticks: 1, input: {shoot: right, aim: 13.99}}
  - {ticks: 5}
expect: {states: {a: frozen}}
---
game: fresa
name: A lower shot ends in that floor
rules: {throw_chance: 0%}
level: [.........., .........., .........., .........., .........., .........., .........., XXXXXXXXXX]
fresas:
  a: {at: [100, 140], facing: left}
player: {at: [40, 140]}
steps:
  - {ticks: 1, input: {shoot: right, aim: 14}}
expect: {shots: 0, states: {a: walk}, fired: [F-BLOCK-3]}
---
game: fresa
name: A wild shot does not start beyond a block
rules: {throw_chance: 0%}
level: [.........., .........., .........., ..XX......, .........., .........., ......X..., ......X...]
fresas:
  c: {at: [60, 60]}
player: {at: [60, 160]}
steps:
  - {ticks: 1, input: {shoot: right, aim: -100}}
expect: {shots: 0, states: {c: walk}}
---
# 8 + 7.76 + 7.52 is more than the 22 px to the wall.
game: fresa
name: A slider dies at a block, as at a wall
rules: {throw_chance: 0%}
level: [.........., .........., .........., ..XX......, .........., .........., ......X..., ......X...]
fresas:
  a: {at: [90, 160], state: frozen}
  b: {at: [150, 160], state: stunned}
player: {at: [70, 160]}
steps:
  - {ticks: 1, input: {walk: right}}
  - {ticks: 2}
expect: {states: {a: dead, b: stunned}, positions: {a: {x: 112}}, fired: [F-BLOCK-4, F-ICE-2.wall]}
---
game: fresa
name: The ball flies through a block
rules: {throw_chance: 0%}
level: [.........., .........., .........., ..XX......, .........., .........., ......X..., ......X...]
fresas:
  c: {at: [60, 60]}
ball: {at: [100, 150], velocity: [8.5, 0]}
steps:
  - {ticks: 6}
expect: {ball: {x: 151, y: 150}, fired: [F-BLOCK-5.through]}
---
# It touches at x 115, and the 2 px beyond that are folded back.
game: fresa
name: With blocks_bounce, the ball bounces off the side of a block
rules: {throw_chance: 0%, blocks_bounce: yes}
level: [.........., .........., .........., ..XX......, .........., .........., ......X..., ......X...]
fresas:
  c: {at: [60, 60]}
ball: {at: [100, 150], velocity: [8.5, 0]}
steps:
  - {ticks: 2, expect: {ball: {x: 113}}}
  - {ticks: 1}
expect: {ball: {x: 104.5, y: 150}, fired: [F-BLOCK-5.bounce]}
---
# 25 px down to y 115, and 35 back.
game: fresa
name: A fast ball bounces off the top of a block
rules: {throw_chance: 0%, blocks_bounce: yes, ball_speed: 60}
level: [.........., .........., .........., ..XX......, .........., .........., ......X..., ......X...]
fresas:
  c: {at: [60, 60]}
ball: {at: [130, 90], velocity: [0, 60]}
steps:
  - {ticks: 1}
expect: {ball: {x: 130, y: 80}}
---
game: fresa
name: A start in mid-air falls
rules: {throw_chance: 0%}
level: [.........., .........., .........., ..XX......, .........., .........., ......X..., ......X...]
fresas:
  a: {at: [30, 160]}
player: {at: [20, 160], start: [180, 40]}
steps:
  - {ticks: 1, expect: {lives: 2, player: {x: 180, y: 40, standing: false}}}
  - {ticks: 4}
expect: {player: {y: 46}, fired: [F-ARENA-2.fall]}
