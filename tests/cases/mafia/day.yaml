# Ballots, trials and the end of the game.
# Expectations are worked out from docs/mafia.md, and are model-labelled.

- game: mafia
  name: A trial needs more than half of the living
  players: {ana: mafioso, bea: villager, cid: villager, dan: villager}
  steps:
    - ballot: {bea: ana, cid: ana}
  expect: {accused: null, fired: [M-VOTE-1.no_trial]}

- game: mafia
  name: Of two players with enough votes, the heavier is tried
  players:
    ana: {role: mayor, revealed: true}
    bea: mafioso
    cid: villager
    dan: villager
    eva: villager
  steps:
    - ballot: {ana: bea, bea: ana, cid: ana, dan: ana, eva: bea}
  expect: {accused: bea}

- game: mafia
  name: A tied verdict acquits, and another trial may follow
  players: {ana: mafioso, bea: villager, cid: villager, dan: villager}
  steps:
    - lynch: {accused: bea, guilty: [ana], innocent: [cid]}
      expect: {dead: []}
    - lynch: {accused: ana, guilty: [bea]}
  expect: {dead: [ana], outcome: town}

- game: mafia
  name: The dead and the accused have no vote
  players: {ana: mafioso, bea: villager, cid: villager, dan: {role: villager, alive: false}}
  steps:
    - lynch: {accused: ana, guilty: [bea], innocent: [ana, dan]}
  expect: {dead: [ana], refused: [ana, dan]}

- game: mafia
  name: With no side left it is a draw, which a Survivor still wins
  players: {ana: bodyguard, bea: mafioso, cid: survivor}
  steps:
    - night: {ana: cid, bea: cid}
  expect: {dead: [ana, bea], outcome: draw, winners: [cid]}

- game: mafia
  name: Vote weight does not count against parity
  players: {ana: {role: mayor, revealed: true}, bea: mafioso, cid: villager}
  steps:
    - night: {bea: cid}
  expect: {outcome: mafia}

- game: mafia
  name: The Werewolf outranks the Serial Killer in a duel
  players: {ana: werewolf, bea: serial_killer, cid: villager}
  steps:
    - lynch: cid
  expect: {outcome: werewolf}

- game: mafia
  name: The Juggernaut outranks the Werewolf
  players: {ana: werewolf, bea: juggernaut, cid: villager}
  steps:
    - lynch: cid
  expect: {outcome: juggernaut}

- game: mafia
  name: The Arsonist outranks Medusa
  players: {ana: medusa, bea: arsonist, cid: villager}
  steps:
    - lynch: cid
  expect: {outcome: arsonist}

- game: mafia
  name: The Mafia outranks the Vampires
  players: {ana: vampire, bea: mafioso, cid: villager}
  steps:
    - lynch: cid
  expect: {outcome: mafia}

- game: mafia
  name: An Escort loses a duel
  players: {ana: escort, bea: vampire, cid: villager}
  steps:
    - lynch: cid
  expect: {outcome: vampires}

- game: mafia
  name: A Jailor plays on in a duel
  players: {ana: jailor, bea: serial_killer, cid: villager}
  steps:
    - lynch: cid
  expect: {outcome: null}

- game: mafia
  name: A Jailor without executions loses a duel
  players: {ana: {role: jailor, charges: 0}, bea: serial_killer, cid: villager}
  steps:
    - lynch: cid
  expect: {outcome: serial_killer}

- game: mafia
  name: A third living player puts off the duel
  players: {ana: werewolf, bea: serial_killer, cid: villager, dan: survivor}
  steps:
    - lynch: cid
  expect: {outcome: null}

- game: mafia
  name: Five quiet days and nights draw the game, but not before Day 10
  first_night: 8
  last_death: 1
  players: {ana: mafioso, bea: villager, cid: villager}
  steps:
    - night: {}
      expect: {outcome: null}
    - night: {}
  expect: {outcome: draw, winners: []}

- game: mafia
  name: Four quiet days and nights do not
  first_night: 12
  last_death: 8
  players: {ana: mafioso, bea: villager, cid: villager}
  steps:
    - night: {}
      expect: {outcome: null}
    - night: {}
  expect: {outcome: draw}

- game: mafia
  name: A Jester whose lynch ends the game wins, and loses his haunt
  players: {ana: jester, bea: mafioso, cid: villager}
  steps:
    - lynch: ana
  expect: {outcome: mafia, winners: [ana, bea], fired: [M-WIN-6.haunt_lost]}
