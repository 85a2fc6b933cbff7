# How much can each power gain in a short search, when the other five are experts? A verdict is a fact
# about the game only as far as nobody could easily do better. train_long_replies.yaml finds far more.
game: machiavelli
title: Best replies to experts
games: 6000
bots: expert
train: {budget: 560k}
