# How far does one power's skill move the wins, when the other five are novice? Each level should
# beat the one before it: compare a power's wins, or its final cities where it seldom wins.
game: machiavelli
title: The skill ladder, against novice opponents
games: 3000
bots: novice
variants:
  florence hold: {bots: {florence: hold}}
  florence random: {bots: {florence: random}}
  florence standard: {bots: {florence: standard}}
  florence expert: {bots: {florence: expert}}
  venice hold: {bots: {venice: hold}}
  venice random: {bots: {venice: random}}
  venice standard: {bots: {venice: standard}}
  venice expert: {bots: {venice: expert}}
  milan hold: {bots: {milan: hold}}
  milan random: {bots: {milan: random}}
  milan standard: {bots: {milan: standard}}
  milan expert: {bots: {milan: expert}}
  naples hold: {bots: {naples: hold}}
  naples random: {bots: {naples: random}}
  naples standard: {bots: {naples: standard}}
  naples expert: {bots: {naples: expert}}
  papacy hold: {bots: {papacy: hold}}
  papacy random: {bots: {papacy: random}}
  papacy standard: {bots: {papacy: standard}}
  papacy expert: {bots: {papacy: expert}}
  france hold: {bots: {france: hold}}
  france random: {bots: {france: random}}
  france standard: {bots: {france: standard}}
  france expert: {bots: {france: expert}}
