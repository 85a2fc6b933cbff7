# How much does temperament matter? Naples changes one trait at a time, against standard rivals.
game: machiavelli
title: Naples in every temper
games: 10000
variants:
  aggression 0%: {bots: {naples: {level: standard, aggression: 0%}}}
  aggression 100%: {bots: {naples: {level: standard, aggression: 100%}}}
  thrift 0%: {bots: {naples: {level: standard, thrift: 0%}}}
  thrift 100%: {bots: {naples: {level: standard, thrift: 100%}}}
  loyalty 0%: {bots: {naples: {level: standard, loyalty: 0%}}}
  loyalty 100%: {bots: {naples: {level: standard, loyalty: 100%}}}
  sociability 0%: {bots: {naples: {level: standard, sociability: 0%}}}
  sociability 100%: {bots: {naples: {level: standard, sociability: 100%}}}
  envy 0%: {bots: {naples: {level: standard, envy: 0%}}}
  envy 100%: {bots: {naples: {level: standard, envy: 100%}}}
  reliability 90%: {bots: {naples: {level: standard, reliability: 90%}}}
  reliability 50%: {bots: {naples: {level: standard, reliability: 50%}}}
