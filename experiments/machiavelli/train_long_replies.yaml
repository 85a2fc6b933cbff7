# How much can Milan or Venice gain against five experts, given a long search? It has nine times the games
# for each power that train_replies.yaml has.
game: machiavelli
title: Best replies to experts
games: 6000
bots: expert
train: {sides: [milan, venice], budget: 1.6M}
