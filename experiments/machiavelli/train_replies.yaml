# How much can each power gain by play alone, when the other five are experts? A verdict is a fact
# about the game only as far as nobody could easily do better.
game: machiavelli
title: Best replies to experts
games: 6000
bots: expert
train: {budget: 2.7M}
