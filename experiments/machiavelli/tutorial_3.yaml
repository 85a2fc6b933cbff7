# Does each of three beginners have a chance? The tutorial is played without assassination.
game: machiavelli
title: The tutorial for three
games: 8000
setup: {scenario: tutorial_3}
rules: {assassination: false}
targets:
  florence: {min: 16%}      # half of a fair share
  spread: {max: 15%}
variants:
  expert Florence: {bots: {florence: expert}}
  all novice: {bots: novice}
