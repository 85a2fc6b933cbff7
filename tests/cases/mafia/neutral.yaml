# Neutral roles, the Vampires and Medusa.
# Expectations are worked out from docs/mafia.md, and are model-labelled.

- game: mafia
  name: The Jester may haunt only a guilty voter
  players: {ana: jester, bea: mafioso, cid: villager, dan: villager, eva: villager}
  steps:
    - lynch: {accused: ana, guilty: [bea, cid], innocent: [dan]}
    - night: {ana: {haunt: dan}}
  expect: {dead: [ana], refused: [ana], winners: [ana]}

- game: mafia
  name: The Jester may haunt only on the next night
  players: {ana: jester, bea: mafioso, cid: villager, dan: villager}
  steps:
    - lynch: ana
    - night: {}
    - night: {ana: {haunt: bea}}
  expect: {dead: [ana], refused: [ana]}

- game: mafia
  name: A haunt is not moved by a swap
  players:
    ana: {role: jester, alive: false, haunts: [bea]}
    bea: mafioso
    cid: transporter
    dan: villager
  steps:
    - night: {ana: {haunt: bea}, cid: [bea, dan]}
  expect: {dead: [bea], winners: [ana, cid, dan]}

- game: mafia
  name: A dead Executioner gains nothing from the lynch
  players:
    ana: {role: executioner, alive: false, target: bea}
    bea: villager
    cid: mafioso
    dan: villager
    eva: villager
  steps:
    - lynch: bea
  expect: {winners: []}

- game: mafia
  name: An Executioner who has won stays one, and survives the Mafia
  players:
    ana: {role: executioner, target: bea}
    bea: villager
    cid: mafioso
    dan: villager
    eva: villager
  steps:
    - lynch: bea
    - night: {cid: ana}
  expect: {dead: [bea], roles: {ana: executioner}, winners: [ana]}

- game: mafia
  name: The Witch turns the Mafia's kill by controlling its carrier
  players: {ana: witch, bea: mafioso, cid: framer, dan: villager, eva: villager, fay: villager}
  steps:
    - night: {ana: [bea, cid], bea: dan}
  expect: {dead: [cid], notices: {bea: [controlled]}}

- game: mafia
  name: The Witch cannot move an alert, a vest or a Transporter
  players:
    ana: witch
    bea: witch
    cid: survivor
    dan: transporter
    eva: villager
    fay: villager
    gil: mafioso
  steps:
    - night: {ana: [cid, eva], bea: [dan, gil], cid: {vest: true}, dan: [eva, fay], gil: eva}
  expect: {dead: [fay], fired: [M-NIGHT-4.immune]}

- game: mafia
  name: Of two Witches on one victim, one succeeds
  players:
    ana: witch
    bea: witch
    cid: mafioso
    dan: villager
    eva: villager
    fay: villager
    gil: villager
  steps:
    - night: {ana: [cid, dan], bea: [cid, eva], cid: fay}
      chance: {witch: {cid: bea}}
  expect: {dead: [eva]}

- game: mafia
  name: Both of the Witch's choices follow a swap, and the new target moves only once
  players: {ana: witch, bea: transporter, cid: mafioso, dan: villager, eva: villager, fay: villager}
  steps:
    - night: {ana: [cid, dan], bea: [dan, eva], cid: fay}
  expect: {dead: [eva]}

- game: mafia
  name: A living Witch wins beside the Mafia
  players: {ana: witch, bea: mafioso, cid: villager, dan: villager}
  steps:
    - night: {bea: cid}
  expect: {outcome: mafia, winners: [ana, bea]}

- game: mafia
  name: A living Witch loses beside Town
  players: {ana: witch, bea: mafioso, cid: villager, dan: villager}
  steps:
    - lynch: bea
  expect: {outcome: town, winners: [cid, dan]}

- game: mafia
  name: A cautious Serial Killer still kills his visitors
  players: {ana: serial_killer, bea: doctor, cid: villager, dan: villager}
  steps:
    - night: {bea: ana}
  expect: {dead: [bea], fired: [M-SERIAL-KILLER, M-SERIAL-KILLER.retaliates, M-DAY-2]}

- game: mafia
  name: Two Serial Killers cannot hurt each other, and win together
  players: {ana: serial_killer, bea: serial_killer, cid: villager}
  steps:
    - night: {ana: bea}
    - night: {ana: cid}
  expect: {dead: [cid], outcome: serial_killer, winners: [ana, bea]}

- game: mafia
  name: The Arsonist douses whoever blocks him, and lights no fire that night
  players: {ana: arsonist, bea: escort, cid: {role: villager, doused_by: ana}, dan: villager}
  steps:
    - night: {ana: {ignite: true}, bea: ana}
  expect: {dead: [], doused: {ana: [bea, cid]}}

- game: mafia
  name: Each Arsonist burns only his own douses
  players:
    ana: arsonist
    bea: arsonist
    cid: {role: villager, doused_by: ana}
    dan: {role: villager, doused_by: bea}
    eva: villager
  steps:
    - night: {ana: {ignite: true}}
  expect: {dead: [cid], doused: {ana: [], bea: [dan]}}

- game: mafia
  name: Death washes off a douse, so the revived do not burn
  players:
    ana: arsonist
    bea: retributionist
    cid: {role: villager, doused_by: ana}
    dan: villager
  steps:
    - lynch: cid
    - night: {bea: cid}
    - night: {ana: {ignite: true}}
  expect: {alive: [ana, bea, cid, dan]}

- game: mafia
  name: A blocked Werewolf attacks his own visitors
  players: {ana: werewolf, bea: escort, cid: villager, dan: sheriff, eva: villager}
  steps:
    - night: {ana: cid, bea: ana, dan: ana}
  expect: {dead: [bea, dan]}

- game: mafia
  name: A heal stops the Werewolf, but he kills the Doctor at the door
  players: {ana: werewolf, bea: doctor, cid: villager, dan: villager}
  steps:
    - night: {ana: cid, bea: cid}
  expect: {dead: [bea]}

- game: mafia
  name: A Bodyguard stops the Werewolf's attack on the ward, but not on the visitors
  players: {ana: werewolf, bea: bodyguard, cid: villager, dan: sheriff, eva: villager}
  steps:
    - night: {ana: cid, bea: cid, dan: cid}
  expect: {dead: [bea, dan], causes: {bea: [guarding, werewolf]}}

- game: mafia
  name: Off the full moon the Werewolf neither attacks nor rampages at home
  first_night: 3
  players: {ana: werewolf, bea: sheriff, cid: villager}
  steps:
    - night: {ana: cid, bea: ana}
  expect: {refused: [ana], dead: []}

- game: mafia
  name: After two kills the Juggernaut beats a heal but not a vest
  players:
    ana: {role: juggernaut, kills: 2}
    bea: doctor
    cid: villager
    dan: survivor
    eva: villager
  steps:
    - night: {ana: dan, dan: {vest: true}}
    - night: {ana: cid, bea: cid}
  expect: {dead: [cid], charges: {ana: 3}}

- game: mafia
  name: After three kills the Juggernaut kills the visitors too, and counts each
  players:
    ana: {role: juggernaut, kills: 3}
    bea: doctor
    cid: villager
    dan: villager
    eva: villager
  steps:
    - night: {ana: cid, bea: cid}
  expect: {dead: [bea, cid], charges: {ana: 5}}

- game: mafia
  name: A dead Survivor loses
  players: {ana: survivor, bea: mafioso, cid: villager, dan: villager}
  steps:
    - night: {bea: ana}
    - lynch: bea
  expect: {outcome: town, winners: [cid, dan]}

- game: mafia
  name: An Amnesiac who never remembers loses
  players: {ana: amnesiac, bea: mafioso, cid: villager}
  steps:
    - lynch: bea
  expect: {outcome: town, winners: [cid]}

- game: mafia
  name: The Amnesiac starts fresh, whatever the body had left
  players:
    ana: amnesiac
    bea: {role: vigilante, alive: false, charges: 0}
    cid: mafioso
    dan: villager
  steps:
    - night: {ana: bea}
  expect: {roles: {ana: vigilante}, charges: {ana: 3, bea: 0}}

- game: mafia
  name: The Amnesiac takes the true role of a disguised body
  players:
    ana: amnesiac
    bea: {role: disguiser, alive: false, disguise: doctor}
    cid: mafioso
    dan: villager
    eva: villager
    fay: villager
  steps:
    - night: {ana: bea}
  expect: {roles: {ana: disguiser}}

- game: mafia
  name: The Amnesiac cannot take a unique role from a living holder
  players:
    ana: amnesiac
    bea: {role: mayor, alive: false}
    cid: mayor
    dan: mafioso
    eva: villager
  steps:
    - night: {ana: bea}
  expect: {roles: {ana: amnesiac}, notices: {ana: [failed]}}

- game: mafia
  name: A revival beats an Amnesiac to the body
  players: {ana: amnesiac, bea: {role: doctor, alive: false}, cid: retributionist, dan: mafioso}
  steps:
    - night: {ana: bea, cid: bea}
  expect: {roles: {ana: amnesiac}, alive: [ana, bea, cid, dan]}

- game: mafia
  name: An Amnesiac killed tonight does not remember
  players:
    ana: amnesiac
    bea: {role: doctor, alive: false}
    cid: mafioso
    dan: villager
    eva: villager
  steps:
    - night: {ana: bea, cid: ana}
  expect: {shown: {ana: amnesiac}, roles: {ana: amnesiac}}

- game: mafia
  name: Of two Amnesiacs after one body, one succeeds
  players:
    ana: amnesiac
    bea: amnesiac
    cid: {role: doctor, alive: false}
    dan: mafioso
    eva: villager
  steps:
    - night: {ana: cid, bea: cid}
      chance: {remembering: [bea, ana]}
  expect: {roles: {ana: amnesiac, bea: doctor}}

- game: mafia
  name: A remembered Executioner draws a target from the living
  players:
    ana: amnesiac
    bea: {role: executioner, alive: false, target: eva}
    cid: mafioso
    dan: mayor
    eva: {role: doctor, alive: false}
    fay: sheriff
  steps:
    - night: {ana: bea}
  expect: {roles: {ana: executioner}, targets: {ana: fay}}

- game: mafia
  name: A remembered Executioner with no legal target becomes a Jester
  players:
    ana: amnesiac
    bea: {role: executioner, alive: false, target: null}
    cid: mafioso
    dan: mayor
    eva: jailor
  steps:
    - night: {ana: bea}
  expect: {roles: {ana: jester}}

- game: mafia
  name: A dead Guardian Angel wins if her ward lives
  players: {ana: {role: guardian_angel, target: bea}, bea: villager, cid: mafioso, dan: villager}
  steps:
    - night: {cid: ana}
    - lynch: cid
  expect: {winners: [ana, bea, dan]}

- game: mafia
  name: A Guardian Angel's protection follows a swap, and is no visit
  players:
    ana: {role: guardian_angel, target: bea}
    bea: villager
    cid: transporter
    dan: serial_killer
    eva: mafioso
    fay: villager
  steps:
    - night: {ana: {protect: true}, cid: [bea, dan]}
  expect: {dead: [cid], charges: {ana: 1}}

- game: mafia
  name: A Guardian Angel turned Survivor has two vests
  players:
    ana: {role: guardian_angel, target: bea}
    bea: villager
    cid: mafioso
    dan: villager
    eva: villager
  steps:
    - lynch: bea
  expect: {roles: {ana: survivor}, charges: {ana: 2}}

- game: mafia
  name: The Vampires rest after a conversion, and then the newest bites
  players: {ana: vampire, bea: villager, cid: villager, dan: villager, eva: villager}
  steps:
    - night: {ana: bea}
    - night: {bea: cid}
      expect: {refused: [bea]}
    - night: {ana: cid, bea: dan}
  expect: {roles: {bea: vampire, cid: villager, dan: vampire}, refused: [ana, bea]}

- game: mafia
  name: A bite kills a Mafia member, and does nothing to a healed player
  players: {ana: vampire, bea: mafioso, cid: doctor, dan: villager}
  steps:
    - night: {ana: dan, cid: dan}
    - night: {ana: bea}
  expect: {dead: [bea], roles: {dan: villager}}

- game: mafia
  name: A bitten player whom the Mafia kills dies as Town, and the Vampires may bite again
  players: {ana: vampire, bea: mafioso, cid: doctor, dan: villager, eva: villager}
  steps:
    - night: {ana: cid, bea: cid}
    - night: {ana: dan}
  expect: {shown: {cid: doctor}, causes: {cid: [mafia]}, roles: {dan: vampire}}

- game: mafia
  name: A converted Mayor loses his reveal, and a converted Vigilante keeps his guilt
  players:
    ana: vampire
    bea: vigilante
    cid: villager
    dan: {role: mayor, revealed: true}
    eva: villager
    fay: villager
  steps:
    - night: {ana: bea, bea: cid}
    - night: {}
    - night: {ana: dan}
  expect: {dead: [bea, cid], shown: {bea: vampire}, revealed: []}

- game: mafia
  name: Medusa attacks a target from Night 3, for free
  players: {ana: medusa, bea: villager, cid: villager, dan: villager}
  steps:
    - night: {ana: bea}
      expect: {dead: [], refused: [ana]}
    - night: {ana: bea}
  expect: {dead: [bea], shown: {bea: null}, wills: {bea: null}, charges: {ana: 3}}

- game: mafia
  name: Medusa's visitors still act, and can kill her
  players: {ana: medusa, bea: vigilante, cid: villager}
  steps:
    - night: {ana: {gaze: true}, bea: ana}
  expect: {dead: [ana, bea], outcome: town}

- game: mafia
  name: A block cancels Medusa's gaze
  players: {ana: medusa, bea: escort, cid: villager}
  steps:
    - night: {ana: {gaze: true}, bea: ana}
  expect: {dead: [], charges: {ana: 3}}
