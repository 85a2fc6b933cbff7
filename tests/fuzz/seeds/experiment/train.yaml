game: machiavelli
title: A small search, with every key of train
setup: {scenario: tutorial_3}
train: {sides: [venice], budget: 30k, rounds: 2, pace: 50%, except: [noise], reward: {metrics.cities_SIDE: 0.1}}
