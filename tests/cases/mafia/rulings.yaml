# Each place where the roles document cannot be followed as written.
# Expectations are worked out from docs/mafia.md, and are model-labelled.

- game: mafia
  name: "M-FIX-1: a frame comes before the check"
  players: {ana: sheriff, bea: villager, cid: framer, dan: mafioso, eva: villager}
  steps:
    - night: {ana: bea, cid: bea}
  expect: {learned: {ana: suspicious}}

- game: mafia
  name: "M-FIX-2: a swap moves a block"
  players: {ana: transporter, bea: escort, cid: mafioso, dan: villager, eva: villager}
  steps:
    - night: {ana: [cid, dan], bea: dan, cid: eva}
  expect: {dead: []}

- game: mafia
  name: "M-FIX-3: control comes before blocks, and the Witch cannot be blocked"
  players:
    ana: witch
    bea: escort
    cid: consort
    dan: mafioso
    eva: villager
    fay: villager
    gil: villager
  steps:
    - night: {ana: [bea, dan], bea: eva, cid: ana, dan: fay}
  expect: {dead: [], notices: {ana: [], dan: [blocked]}}

- game: mafia
  name: "M-FIX-3: blockers who block each other both go on"
  players: {ana: escort, bea: consort, cid: mafioso, dan: villager, eva: villager}
  steps:
    - night: {ana: bea, bea: ana}
  expect: {notices: {ana: [], bea: []}}

- game: mafia
  name: "M-FIX-4: the Lookout sees a visit that a Bodyguard cancels"
  players: {ana: lookout, bea: bodyguard, cid: villager, dan: mafioso}
  steps:
    - night: {ana: cid, bea: cid, dan: cid}
  expect: {learned: {ana: [bea, dan]}, dead: [bea, dan]}

- game: mafia
  name: "M-FIX-5: the Godfather is not suspicious"
  players: {ana: sheriff, bea: godfather, cid: villager}
  steps:
    - night: {ana: bea}
  expect: {learned: {ana: not_suspicious}}

- game: mafia
  name: "M-FIX-6: the Serial Killer kills the Sheriff, whose will is shown"
  players: {ana: sheriff, bea: serial_killer, cid: villager, dan: villager}
  steps:
    - night: {ana: bea}
  expect: {dead: [ana], wills: {ana: own}}

- game: mafia
  name: "M-FIX-7: a framed Arsonist fools the Sheriff, and the Consigliere sees through him"
  players: {ana: sheriff, bea: arsonist, cid: framer, dan: consigliere, eva: mafioso}
  steps:
    - night: {ana: bea, cid: bea, dan: bea}
  expect: {learned: {ana: not_suspicious, dan: arsonist}}

- game: mafia
  name: "M-FIX-8: odd and even nights give one kind of vision"
  players: {ana: psychic, bea: mafioso, cid: villager, dan: villager}
  steps:
    - night: {}
      expect: {learned: {ana: [bea, cid, dan]}}
    - night: {}
  expect: {learned: {ana: [bea, cid, dan]}}

- game: mafia
  name: "M-FIX-9: groups have any size, and the roles that had none are in them"
  players: {ana: investigator, bea: investigator, cid: juggernaut, dan: goon}
  steps:
    - night: {ana: cid, bea: dan}
  expect:
    learned: {ana: [vigilante, veteran, mafioso, ambusher, juggernaut], bea: [villager, goon]}

- game: mafia
  name: "M-FIX-10: parity waits for the last killer's death"
  players: {ana: mafioso, bea: goon, cid: villager, dan: arsonist}
  steps:
    - night: {}
      expect: {outcome: null}
    - lynch: dan
  expect: {outcome: mafia}

- game: mafia
  name: "M-FIX-11: a shot that kills nobody brings no guilt"
  players: {ana: vigilante, bea: villager, cid: doctor, dan: mafioso}
  steps:
    - night: {ana: bea, cid: bea}
  expect: {dead: [], charges: {ana: 2}}

- game: mafia
  name: "M-FIX-12: a cleaned body can be neither revived nor remembered"
  players:
    ana: retributionist
    bea: amnesiac
    cid: {role: doctor, alive: false, hidden: true}
    dan: mafioso
    eva: villager
  steps:
    - night: {ana: cid, bea: cid}
  expect: {refused: [ana, bea], alive: [ana, bea, dan, eva]}

- game: mafia
  name: "M-FIX-13: the Godfather survives an alert Veteran"
  players: {ana: godfather, bea: veteran, cid: villager}
  steps:
    - night: {ana: bea, bea: {alert: true}}
  expect: {dead: [], notices: {ana: [survived]}}

- game: mafia
  name: "M-FIX-13: the Godfather survives a trap, which still stops him"
  players: {ana: godfather, bea: {role: trapper, traps: [cid]}, cid: villager}
  steps:
    - night: {ana: cid}
  expect: {dead: [], traps: {bea: []}}

- game: mafia
  name: "M-FIX-14: a heal stops every attack up to level 2"
  first_night: 3
  players:
    ana: doctor
    bea: villager
    cid: mafioso
    dan: medusa
    eva: {role: juggernaut, kills: 1}
  steps:
    - night: {ana: bea, cid: bea, dan: bea, eva: bea}
  expect: {dead: []}

- game: mafia
  name: "M-FIX-15: beside a Doctor the Bodyguard neither kills nor dies"
  players: {ana: doctor, bea: bodyguard, cid: villager, dan: serial_killer}
  steps:
    - night: {ana: cid, bea: cid, dan: cid}
  expect: {dead: [], fired: [M-BODYGUARD.healed]}

- game: mafia
  name: "M-FIX-16: the Mafioso kills on the night his Godfather dies, and succeeds him at dawn"
  players: {ana: godfather, bea: mafioso, cid: jailor, dan: villager, eva: villager}
  steps:
    - night: {bea: dan, cid: {execute: ana}}
  expect: {dead: [ana, dan], roles: {bea: godfather}}

- game: mafia
  name: "M-FIX-16: with both killers dead a random member takes over"
  players:
    ana: godfather
    bea: framer
    cid: consort
    dan: villager
    eva: villager
    fay: villager
    gil: villager
  steps:
    - lynch: ana
      chance: {mafioso: cid}
    - night: {cid: dan}
  expect: {dead: [ana, dan], roles: {bea: framer, cid: mafioso}}

- game: mafia
  name: "M-FIX-17: the Spy sees visits by the Mafia, not to it"
  players: {ana: spy, bea: mafioso, cid: sheriff, dan: consigliere, eva: villager}
  steps:
    - night: {cid: bea, dan: eva}
  expect: {spied: {ana: {visited: [eva], victim: null}}}

- game: mafia
  name: "M-FIX-18: a disguise outlasts its night"
  players: {ana: disguiser, bea: mafioso, cid: doctor, dan: villager, eva: villager}
  steps:
    - night: {ana: cid}
    - night: {}
    - lynch: ana
  expect: {shown: {ana: doctor}}

- game: mafia
  name: "M-FIX-19: an execution is no lynch for the Jester"
  players: {ana: jailor, bea: jester, cid: mafioso, dan: villager}
  steps:
    - night: {ana: {execute: bea}}
  expect: {dead: [bea], winners: [], charges: {ana: 2}}

- game: mafia
  name: "M-FIX-19: nor for the Executioner"
  players:
    ana: jailor
    bea: {role: executioner, target: dan}
    cid: mafioso
    dan: villager
    eva: villager
  steps:
    - night: {ana: {execute: dan}}
  expect: {roles: {bea: jester}, winners: []}

- game: mafia
  name: "M-FIX-20: the Witch controls a Godfather, immune though he is to attack"
  players: {ana: witch, bea: godfather, cid: villager, dan: villager, eva: villager}
  steps:
    - night: {ana: [bea, dan], bea: cid}
  expect: {dead: [dan]}

- game: mafia
  name: "M-FIX-20: the moon is full on Nights 2 and 4"
  first_night: 1
  players:
    ana: werewolf
    bea: villager
    cid: villager
    dan: villager
    eva: villager
    fay: villager
  steps:
    - night: {ana: bea}
    - night: {ana: cid}
    - night: {ana: dan}
    - night: {ana: eva}
  expect: {dead: [cid, eva]}

- game: mafia
  name: "M-FIX-21: the Guardian Angel draws neither herself nor the Mafia"
  players: {ana: guardian_angel, bea: mafioso, cid: goon, dan: serial_killer}
  steps:
    - night: {}
  expect: {targets: {ana: dan}}

- game: mafia
  name: "M-FIX-22: Medusa wins alone"
  first_night: 3
  players: {ana: medusa, bea: villager, cid: jester}
  steps:
    - night: {ana: bea}
  expect: {outcome: medusa, winners: [ana]}
