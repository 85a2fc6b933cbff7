# Which cities and borders decide who wins Italy? Each is taken off the map in turn.
game: machiavelli
title: What each city and border of Italy is worth
games: 1500
study: provinces
