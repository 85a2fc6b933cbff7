# How much can a power gain by play alone, when the other five are experts? A verdict is a fact about
# the game only as far as nobody could easily do better. The Papacy and France hardly ever win.
game: machiavelli
title: Best replies to experts
games: 6000
bots: expert
train: {sides: [florence, venice, milan, naples], budget: 1.6M}
