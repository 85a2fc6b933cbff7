# Who gains when France sits out, and can Florence win then?
game: machiavelli
title: Five powers, without France
games: 8000
setup: {scenario: italy1454_5}
targets:
  florence: {min: 10%}      # half of a fair share
  spread: {max: 15%}
variants:
  expert Florence: {bots: {florence: expert}}
  all novice: {bots: novice}
