# Experiments, less `game`. One with `chaos: true` is played by `audit --chaos`.
italy1454_6:
  games: 40
  sweep:
    rules.preset: [document, diplomacy]
    bots.default: [hold, random, novice, standard, expert]
scenarios:
  games: 60
  sweep:
    setup.scenario: [italy1454_5, tutorial_3, tutorial_4]
mixed levels:
  games: 40
  bots: {default: standard, venice: novice, milan: expert, naples: random}
diplomacy:
  games: 10
  setup: {map: standard}
  rules: {preset: full_diplomacy}
  sweep:
    bots.default: [random, novice, expert]
the web game:
  games: 40
  setup: {map: italy_server, allies: {florence: [milan]}, openings: {venice: [A VER - MAN]}}
  rules: {preset: server}
chaos: {games: 600, chaos: true}
