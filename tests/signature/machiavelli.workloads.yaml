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
chaos: {games: 600, chaos: true}
