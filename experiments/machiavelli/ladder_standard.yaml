# How far does one power's skill move the wins, when the other five are standard? Each level should
# beat the one before it: compare a power's wins, or its final cities where it seldom wins.
game: machiavelli
title: The skill ladder, against standard opponents
games: 3000
bots: standard
variants:
  florence hold: {bots: {florence: hold}}
  florence random: {bots: {florence: random}}
  florence novice: {bots: {florence: novice}}
  florence expert: {bots: {florence: expert}}
  venice hold: {bots: {venice: hold}}
  venice random: {bots: {venice: random}}
  venice novice: {bots: {venice: novice}}
  venice expert: {bots: {venice: expert}}
  milan hold: {bots: {milan: hold}}
  milan random: {bots: {milan: random}}
  milan novice: {bots: {milan: novice}}
  milan expert: {bots: {milan: expert}}
  naples hold: {bots: {naples: hold}}
  naples random: {bots: {naples: random}}
  naples novice: {bots: {naples: novice}}
  naples expert: {bots: {naples: expert}}
  papacy hold: {bots: {papacy: hold}}
  papacy random: {bots: {papacy: random}}
  papacy novice: {bots: {papacy: novice}}
  papacy expert: {bots: {papacy: expert}}
  france hold: {bots: {france: hold}}
  france random: {bots: {france: random}}
  france novice: {bots: {france: novice}}
  france expert: {bots: {france: expert}}
