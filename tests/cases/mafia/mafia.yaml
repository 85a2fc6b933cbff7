# Mafia roles. Expectations are worked out from docs/mafia.md, and are model-labelled.

- game: mafia
  name: The Godfather does not carry the kill while a Mafioso lives
  players: {ana: godfather, bea: mafioso, cid: villager, dan: villager, eva: villager}
  steps:
    - night: {ana: cid}
  expect: {refused: [ana], dead: []}

- game: mafia
  name: With no Mafioso the Godfather carries it, not a Goon
  players: {ana: godfather, bea: goon, cid: villager, dan: villager, eva: villager, fay: villager}
  steps:
    - night: {ana: cid, bea: dan}
  expect: {refused: [bea], dead: [cid]}

- game: mafia
  name: The Mafioso may not choose a Mafia member
  players: {ana: mafioso, bea: framer, cid: villager, dan: villager, eva: villager}
  steps:
    - night: {ana: bea}
  expect: {refused: [ana], dead: []}

- game: mafia
  name: Only the first of two Goons kills
  players: {ana: goon, bea: goon, cid: villager, dan: villager, eva: villager, fay: villager}
  steps:
    - night: {ana: cid, bea: dan}
  expect: {refused: [bea], dead: [cid]}

- game: mafia
  name: The Mafioso dies of his own kill when it is swapped onto him
  players: {ana: mafioso, bea: transporter, cid: villager}
  steps:
    - night: {ana: cid, bea: [ana, cid]}
  expect: {dead: [ana], outcome: town}

- game: mafia
  name: The Ambusher attacks the Mafioso too, whose kill still lands
  players: {ana: ambusher, bea: mafioso, cid: villager, dan: villager, eva: villager}
  steps:
    - night: {ana: cid, bea: cid}
  expect: {dead: [bea, cid], roles: {ana: mafioso}}

- game: mafia
  name: A Bodyguard does not answer an ambush, and dies of it
  players:
    ana: ambusher
    bea: mafioso
    cid: bodyguard
    dan: villager
    eva: villager
    fay: villager
  steps:
    - night: {ana: dan, cid: dan}
  expect: {dead: [cid], causes: {cid: [ambusher]}}

- game: mafia
  name: A Disguiser killed on the night he copies shows the new role
  players:
    ana: {role: disguiser, disguise: sheriff}
    bea: mafioso
    cid: doctor
    dan: vigilante
    eva: villager
  steps:
    - night: {ana: cid, dan: ana}
  expect: {shown: {ana: doctor}, dead: [ana]}

- game: mafia
  name: Cleaning overrides a disguise
  players:
    ana: {role: disguiser, disguise: sheriff}
    bea: mafioso
    cid: janitor
    dan: vigilante
    eva: villager
    fay: villager
  steps:
    - night: {cid: ana, dan: ana}
  expect: {shown: {ana: null}, learned: {cid: disguiser}}

- game: mafia
  name: A Disguiser made Mafioso loses his disguise
  players:
    ana: {role: disguiser, disguise: sheriff}
    bea: mafioso
    cid: villager
    dan: villager
    eva: villager
  steps:
    - lynch: bea
    - night: {}
    - lynch: ana
  expect: {shown: {ana: mafioso}, outcome: town}

- game: mafia
  name: The Forger replaces the will of a victim, and pays for one who lives
  players: {ana: forger, bea: mafioso, cid: villager, dan: villager, eva: villager, fay: villager}
  steps:
    - night: {ana: dan}
    - night: {ana: cid, bea: cid}
  expect: {wills: {cid: forged}, charges: {ana: 1}}

- game: mafia
  name: Stoning hides a forged will
  first_night: 3
  players: {ana: forger, bea: mafioso, cid: medusa, dan: villager, eva: villager}
  steps:
    - night: {ana: dan, cid: dan}
  expect: {wills: {dan: null}, shown: {dan: null}}

- game: mafia
  name: The Framer's frame follows a swap
  players: {ana: framer, bea: mafioso, cid: transporter, dan: sheriff, eva: villager, fay: villager}
  steps:
    - night: {ana: eva, cid: [eva, fay], dan: eva}
  expect: {learned: {dan: suspicious}}

- game: mafia
  name: "The Hypnotist's notice is false: the player still acts"
  players: {ana: hypnotist, bea: mafioso, cid: sheriff, dan: villager, eva: villager}
  steps:
    - night: {ana: {hypnotise: cid, notice: blocked}, cid: bea}
  expect: {notices: {cid: [blocked]}, learned: {cid: suspicious}}

- game: mafia
  name: The Hypnotist cannot fake jail
  players: {ana: hypnotist, bea: mafioso, cid: sheriff, dan: villager, eva: villager}
  steps:
    - night: {ana: {hypnotise: cid, notice: jailed}}
  expect: {refused: [ana], notices: {cid: []}}

- game: mafia
  name: The Janitor cleans another killer's victim, and leaves the will
  players: {ana: janitor, bea: mafioso, cid: serial_killer, dan: doctor, eva: villager}
  steps:
    - night: {ana: dan, cid: dan}
  expect:
    shown: {dan: null}
    wills: {dan: own}
    learned: {ana: doctor}
    causes: {dan: [serial_killer]}

- game: mafia
  name: The blackmailed cannot claim but can vote, for one day
  players: {ana: blackmailer, bea: mafioso, cid: sheriff, dan: villager, eva: villager}
  steps:
    - night: {ana: cid}
    - talk: {cid: sheriff, dan: doctor}
      expect: {heard: [dan]}
    - lynch: {accused: ana, guilty: [cid]}
    - night: {}
    - talk: {cid: sheriff}
  expect: {heard: [cid], dead: [ana]}

- game: mafia
  name: A blackmailed Mayor may reveal
  players: {ana: {role: mayor, blackmailed: true}, bea: mafioso, cid: villager}
  steps:
    - talk: {ana: reveal}
  expect: {revealed: [ana]}

- game: mafia
  name: The Consigliere learns the role held at dusk
  players: {ana: consigliere, bea: mafioso, cid: vampire, dan: doctor, eva: villager}
  steps:
    - night: {ana: dan, cid: dan}
  expect: {learned: {ana: doctor}, roles: {dan: vampire}}

- game: mafia
  name: The Consort cancels a vest, which is not spent
  players: {ana: consort, bea: mafioso, cid: survivor, dan: villager, eva: villager, fay: villager}
  steps:
    - night: {ana: cid, bea: cid, cid: {vest: true}}
  expect: {dead: [cid], charges: {cid: 4}}
