# Does each of four beginners have a chance? The tutorial is played without assassination.
game: machiavelli
title: The tutorial for four
games: 8000
setup: {scenario: tutorial_4}
rules: {assassination: false}
targets:
  florence: {min: 12%}      # half of a fair share
  spread: {max: 15%}
variants:
  expert Florence: {bots: {florence: expert}}
  all novice: {bots: novice}
