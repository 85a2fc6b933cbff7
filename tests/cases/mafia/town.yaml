# Town roles. Expectations are worked out from docs/mafia.md, and are model-labelled.

- game: mafia
  name: The Sheriff suspects the Mafia and the Serial Killer, and no other killer
  first_night: 3
  players:
    ana: sheriff
    bea: sheriff
    cid: sheriff
    dan: consort
    eva: werewolf
    fay: juggernaut
    gil: mafioso
  steps:
    - night: {ana: dan, bea: eva, cid: fay}
  expect: {learned: {ana: suspicious, bea: not_suspicious, cid: not_suspicious}, dead: []}

- game: mafia
  name: The Investigator learns the group of the true role, whatever the disguise
  players:
    ana: investigator
    bea: {role: disguiser, disguise: jailor}
    cid: mafioso
    dan: villager
    eva: villager
  steps:
    - night: {ana: bea}
  expect: {learned: {ana: [doctor, disguiser, serial_killer]}}

- game: mafia
  name: The Lookout sees the Transporter and the Witch, but no Guardian Angel
  players:
    ana: lookout
    bea: villager
    cid: transporter
    dan: witch
    eva: {role: guardian_angel, target: fay}
    fay: villager
    gil: mafioso
  steps:
    - night: {ana: fay, cid: [bea, fay], dan: [fay, gil], eva: {protect: true}}
  expect: {learned: {ana: [cid, dan]}}

- game: mafia
  name: A Lookout who sees nobody gets an empty list, and a blocked one nothing
  players: {ana: lookout, bea: lookout, cid: consort, dan: mafioso, eva: villager}
  steps:
    - night: {ana: eva, bea: eva, cid: bea}
  expect: {learned: {ana: [], bea: null}, notices: {bea: [blocked]}}

- game: mafia
  name: The Spy learns the Mafia's visits and victim, and who passed his bug
  players:
    ana: spy
    bea: mafioso
    cid: framer
    dan: villager
    eva: villager
    fay: doctor
    gil: villager
  steps:
    - night: {ana: dan, bea: dan, cid: eva, fay: dan}
  expect: {spied: {ana: {visited: [dan, eva], victim: dan, bug: [bea, fay]}}, dead: []}

- game: mafia
  name: The Spy learns the victim chosen even when the carrier is stopped
  players: {ana: spy, bea: mafioso, cid: escort, dan: villager}
  steps:
    - night: {bea: dan, cid: bea}
  expect: {spied: {ana: {visited: [], victim: dan, bug: null}}, dead: []}

- game: mafia
  name: A blocked Spy and a jailed Psychic learn nothing
  players:
    ana: spy
    bea: psychic
    cid: jailor
    dan: consort
    eva: mafioso
    fay: villager
    gil: villager
  steps:
    - night: {cid: {jail: bea}, dan: ana, eva: fay}
  expect: {spied: {ana: null}, learned: {bea: null}, dead: [fay]}

- game: mafia
  name: A Psychic killed tonight still has her vision
  players: {ana: psychic, bea: mafioso, cid: villager, dan: villager}
  steps:
    - night: {bea: ana}
  expect: {dead: [ana], learned: {ana: [bea, cid, dan]}}

- game: mafia
  name: The Psychic has no vision without two other Town
  players: {ana: psychic, bea: mafioso, cid: villager, dan: jester}
  steps:
    - night: {}
  expect: {learned: {ana: null}, fired: [M-PSYCHIC.no_vision]}

- game: mafia
  name: A heal is told to the patient and to the Doctor, and the killer learns that he failed
  players: {ana: doctor, bea: villager, cid: mafioso}
  steps:
    - night: {ana: bea, cid: bea}
  expect: {dead: [], notices: {ana: [patient_attacked], bea: [healed], cid: [target_survived]}}

- game: mafia
  name: The Doctor may not repeat a choice, even one that was blocked
  players: {ana: doctor, bea: villager, cid: mafioso, dan: consort, eva: villager, fay: villager}
  steps:
    - night: {ana: bea, dan: ana}
    - night: {ana: bea, cid: bea}
  expect: {refused: [ana], dead: [bea]}

- game: mafia
  name: After a night off the Doctor may return to a patient
  players: {ana: {role: doctor, last_healed: bea}, bea: villager, cid: mafioso}
  steps:
    - night: {}
    - night: {ana: bea, cid: bea}
  expect: {refused: [], dead: []}

- game: mafia
  name: The Doctor heals himself once
  players: {ana: doctor, bea: villager, cid: mafioso, dan: villager}
  steps:
    - night: {ana: ana, cid: ana}
    - night: {}
    - night: {ana: ana, cid: ana}
  expect: {refused: [ana], dead: [ana], charges: {ana: 0}}

- game: mafia
  name: A heal turned onto the Doctor works and costs no charge
  players: {ana: doctor, bea: villager, cid: mafioso, dan: transporter}
  steps:
    - night: {ana: bea, cid: bea, dan: [ana, bea]}
  expect: {dead: [], charges: {ana: 1}, fired: [M-NIGHT-6.self]}

- game: mafia
  name: The Bodyguard cancels every direct attack and fights one attacker
  players: {ana: bodyguard, bea: villager, cid: mafioso, dan: vigilante, eva: villager}
  steps:
    - night: {ana: bea, cid: bea, dan: bea}
      chance: {countered: {bea: dan}}
  expect: {dead: [ana, dan], causes: {ana: [guarding], dan: [bodyguard]}, notices: {bea: [guarded]}}

- game: mafia
  name: A healed Bodyguard survives his fight
  players: {ana: bodyguard, bea: villager, cid: mafioso, dan: doctor}
  steps:
    - night: {ana: bea, cid: bea, dan: ana}
  expect: {dead: [cid], outcome: town}

- game: mafia
  name: Of two Bodyguards only one dies
  players: {ana: bodyguard, bea: bodyguard, cid: villager, dan: serial_killer}
  steps:
    - night: {ana: cid, bea: cid, dan: cid}
      chance: {bodyguard: {cid: bea}}
  expect: {dead: [bea, dan], outcome: town}

- game: mafia
  name: The Bodyguard fights even an attack that his ward would survive
  players: {ana: bodyguard, bea: survivor, cid: mafioso, dan: villager}
  steps:
    - night: {ana: bea, bea: {vest: true}, cid: bea}
  expect: {dead: [ana, cid]}

- game: mafia
  name: A Guardian Angel's protection does not excuse the Bodyguard
  players: {ana: bodyguard, bea: villager, cid: mafioso, dan: {role: guardian_angel, target: bea}}
  steps:
    - night: {ana: bea, cid: bea, dan: {protect: true}}
  expect: {dead: [ana, cid]}

- game: mafia
  name: The Bodyguard cannot stop a fire
  players: {ana: bodyguard, bea: {role: villager, doused_by: cid}, cid: arsonist, dan: villager}
  steps:
    - night: {ana: bea, cid: {ignite: true}}
  expect: {dead: [bea]}

- game: mafia
  name: A Crusader who picks the wrong visitor lets the killer by
  players: {ana: crusader, bea: villager, cid: mafioso, dan: sheriff, eva: villager}
  steps:
    - night: {ana: bea, cid: bea, dan: bea}
      chance: {crusader: {ana: dan}}
  expect: {dead: [bea, dan], learned: {dan: not_suspicious}}

- game: mafia
  name: The Crusader stops a Serial Killer whom he cannot kill
  players: {ana: crusader, bea: villager, cid: serial_killer}
  steps:
    - night: {ana: bea, cid: bea}
  expect: {dead: []}

- game: mafia
  name: Two Crusaders at one door kill each other
  players: {ana: crusader, bea: crusader, cid: villager, dan: mafioso, eva: villager}
  steps:
    - night: {ana: cid, bea: cid}
  expect: {dead: [ana, bea]}

- game: mafia
  name: A trap stops one of two attackers
  players:
    ana: {role: trapper, traps: [bea]}
    bea: villager
    cid: mafioso
    dan: serial_killer
    eva: villager
  steps:
    - night: {cid: bea, dan: bea}
      chance: {trapped: {bea: dan}}
  expect: {dead: [bea, dan], causes: {bea: [mafia], dan: [trap]}, traps: {ana: []}}

- game: mafia
  name: A trap comes before the Bodyguard, who then has nothing to do
  players: {ana: {role: trapper, traps: [bea]}, bea: villager, cid: mafioso, dan: bodyguard}
  steps:
    - night: {cid: bea, dan: bea}
  expect: {dead: [cid]}

- game: mafia
  name: Of two traps on a player one springs and the other stays
  players:
    ana: {role: trapper, traps: [cid]}
    bea: {role: trapper, traps: [cid]}
    cid: villager
    dan: mafioso
  steps:
    - night: {dan: cid}
      chance: {trap: {cid: bea}}
  expect: {dead: [dan], traps: {ana: [cid], bea: []}}

- game: mafia
  name: A jailed Trapper's trap still springs
  players: {ana: {role: trapper, traps: [bea]}, bea: villager, cid: mafioso, dan: jailor}
  steps:
    - night: {cid: bea, dan: {jail: ana}}
  expect: {dead: [cid]}

- game: mafia
  name: A lynched Trapper's traps go with him
  players:
    ana: {role: trapper, traps: [bea]}
    bea: villager
    cid: mafioso
    dan: villager
    eva: villager
  steps:
    - lynch: ana
    - night: {cid: bea}
  expect: {dead: [ana, bea]}

- game: mafia
  name: A trap moved onto one that springs tonight is lost with it
  players:
    ana: {role: trapper, traps: [bea]}
    bea: villager
    cid: mafioso
    dan: transporter
    eva: villager
  steps:
    - night: {ana: eva, cid: eva, dan: [bea, eva]}
  expect: {dead: [cid], traps: {ana: []}, fired: [M-TRAPPER.lost]}

- game: mafia
  name: The Trapper may not choose a player who has his trap
  players: {ana: {role: trapper, traps: [bea]}, bea: villager, cid: mafioso}
  steps:
    - night: {ana: bea}
  expect: {refused: [ana]}

- game: mafia
  name: The Vigilante kills a Jester without guilt, and the Jester loses
  players: {ana: vigilante, bea: jester, cid: mafioso, dan: villager}
  steps:
    - night: {ana: bea}
  expect: {dead: [bea], charges: {ana: 2}, winners: []}

- game: mafia
  name: A Vigilante with no bullets cannot shoot
  players: {ana: {role: vigilante, charges: 0}, bea: mafioso, cid: villager}
  steps:
    - night: {ana: bea}
  expect: {refused: [ana], dead: []}

- game: mafia
  name: A blocked Vigilante keeps his bullet
  players: {ana: vigilante, bea: mafioso, cid: consort, dan: villager, eva: villager}
  steps:
    - night: {ana: bea, cid: ana}
  expect: {dead: [], charges: {ana: 3}}

- game: mafia
  name: Guilt is out of a Janitor's reach
  players:
    ana: vigilante
    bea: villager
    cid: mafioso
    dan: janitor
    eva: villager
    fay: villager
    gil: villager
  steps:
    - night: {ana: bea, dan: ana}
  expect:
    dead: [ana, bea]
    shown: {ana: vigilante}
    learned: {dan: null}
    charges: {ana: 0, dan: 2}

- game: mafia
  name: A visit to an alert Veteran has no result, and spends its charge
  players: {ana: veteran, bea: sheriff, cid: janitor, dan: mafioso, eva: villager}
  steps:
    - night: {ana: {alert: true}, bea: ana, cid: ana}
  expect: {dead: [bea, cid], learned: {bea: null, cid: null}, charges: {ana: 2, cid: 2}}

- game: mafia
  name: A Werewolf who visits an alert Veteran attacks nobody
  players: {ana: veteran, bea: werewolf, cid: lookout, dan: doctor, eva: villager}
  steps:
    - night: {ana: {alert: true}, bea: ana, cid: ana, dan: cid}
  expect: {dead: [], learned: {cid: null}}

- game: mafia
  name: A swap of an alert Veteran works, and kills the Transporter
  players: {ana: veteran, bea: transporter, cid: villager, dan: mafioso, eva: villager}
  steps:
    - night: {ana: {alert: true}, bea: [ana, cid], dan: cid}
  expect: {dead: [bea, dan], outcome: town}

- game: mafia
  name: A Veteran who is not on alert dies like anyone
  players: {ana: veteran, bea: mafioso, cid: villager, dan: villager}
  steps:
    - night: {bea: ana}
  expect: {dead: [ana]}

- game: mafia
  name: The Vampire Hunter kills only a Vampire, and then becomes a Vigilante with one bullet
  players: {ana: vampire_hunter, bea: vampire, cid: mafioso, dan: villager}
  steps:
    - night: {ana: cid}
    - night: {ana: bea}
  expect: {dead: [bea], roles: {ana: vigilante}, charges: {ana: 1}}

- game: mafia
  name: A blocked Vampire Hunter still stakes his biter
  players: {ana: vampire_hunter, bea: vampire, cid: escort}
  steps:
    - night: {bea: ana, cid: ana}
  expect: {dead: [bea], causes: {bea: [vampire_hunter]}, outcome: town}

- game: mafia
  name: A Jailor who executes Town loses his executions
  players: {ana: jailor, bea: villager, cid: mafioso, dan: villager, eva: villager}
  steps:
    - night: {ana: {execute: bea}}
    - night: {ana: {execute: cid}}
  expect: {dead: [bea], charges: {ana: 0}, refused: [ana]}

- game: mafia
  name: A jailed Jailor keeps his prisoner but cannot execute
  players: {ana: jailor, bea: jailor, cid: mafioso, dan: villager}
  steps:
    - night: {ana: {jail: bea}, bea: {execute: cid}, cid: dan}
  expect: {dead: [], charges: {bea: 3}, notices: {bea: [jailed], cid: [jailed]}}

- game: mafia
  name: A shot at the prisoner fails and costs no bullet
  players: {ana: jailor, bea: vigilante, cid: mafioso}
  steps:
    - night: {ana: {jail: cid}, bea: cid}
  expect: {dead: [], charges: {bea: 3}, notices: {bea: [failed]}}

- game: mafia
  name: The prisoner survives a fire, which still clears his douse
  players: {ana: jailor, bea: {role: villager, doused_by: cid}, cid: arsonist}
  steps:
    - night: {ana: {jail: bea}, cid: {ignite: true}}
  expect: {dead: [], doused: {cid: []}}

- game: mafia
  name: The Escort stops the Mafia's kill by blocking the carrier, not the Godfather
  players: {ana: escort, bea: godfather, cid: mafioso, dan: villager, eva: villager, fay: villager}
  steps:
    - night: {ana: cid, cid: dan}
    - night: {ana: bea, cid: eva}
  expect: {dead: [eva]}

- game: mafia
  name: The Mayor reveals in talk, and then his vote tries a player
  players: {ana: mayor, bea: mafioso, cid: villager, dan: villager, eva: villager}
  steps:
    - talk: {ana: reveal, bea: reveal}
    - ballot: {ana: bea}
  expect: {revealed: [ana], refused: [bea], accused: bea}

- game: mafia
  name: The Medium calls the dead, not the living, and visits nobody
  players:
    ana: medium
    bea: medium
    cid: {role: serial_killer, alive: false}
    dan: mafioso
    eva: villager
  steps:
    - night: {ana: cid, bea: dan}
  expect: {refused: [bea], dead: [], fired: [M-MEDIUM]}

- game: mafia
  name: A revived player has the charges and the reveal that they had
  players:
    ana: retributionist
    bea: retributionist
    cid: {role: mayor, alive: false, revealed: true}
    dan: {role: vigilante, alive: false, charges: 1}
    eva: mafioso
  steps:
    - night: {ana: cid, bea: dan}
  expect: {alive: [ana, bea, cid, dan, eva], revealed: [cid], charges: {ana: 0, bea: 0, dan: 1}}

- game: mafia
  name: A disguised body cannot be revived, and the charge is kept
  players:
    ana: retributionist
    bea: {role: disguiser, alive: false, disguise: doctor}
    cid: mafioso
    dan: villager
  steps:
    - night: {ana: bea}
  expect: {alive: [ana, cid, dan], charges: {ana: 1}, notices: {ana: [failed]}, refused: []}

- game: mafia
  name: A unique role is not revived beside a living holder
  players: {ana: retributionist, bea: {role: jailor, alive: false}, cid: jailor, dan: mafioso}
  steps:
    - night: {ana: bea}
  expect: {alive: [ana, cid, dan], charges: {ana: 1}}

- game: mafia
  name: A unique role is revived if its holder dies that night
  players: {ana: retributionist, bea: {role: jailor, alive: false}, cid: jailor, dan: mafioso}
  steps:
    - night: {ana: bea, dan: cid}
  expect: {alive: [ana, bea, dan]}

- game: mafia
  name: A Retributionist killed tonight still revives
  players: {ana: retributionist, bea: {role: sheriff, alive: false}, cid: mafioso, dan: villager}
  steps:
    - night: {ana: bea, cid: ana}
  expect: {alive: [bea, cid, dan], outcome: null}

- game: mafia
  name: Of two Retributionists after one body, one spends the charge
  players:
    ana: retributionist
    bea: retributionist
    cid: {role: sheriff, alive: false}
    dan: mafioso
  steps:
    - night: {ana: cid, bea: cid}
      chance: {revivals: [bea, ana]}
  expect: {alive: [ana, bea, cid, dan], charges: {ana: 1, bea: 0}}

- game: mafia
  name: The Transporter may swap himself into a killer's way
  players: {ana: transporter, bea: jailor, cid: mafioso, dan: villager}
  steps:
    - night: {ana: [ana, bea], cid: bea}
  expect: {dead: [ana], notices: {ana: [transported], bea: [transported]}}

- game: mafia
  name: Chained swaps apply in the order drawn
  players:
    ana: transporter
    bea: transporter
    cid: villager
    dan: villager
    eva: villager
    fay: mafioso
  steps:
    - night: {ana: [cid, dan], bea: [dan, eva], fay: cid}
      chance: {swaps: [ana, bea]}
  expect: {dead: [eva]}

- game: mafia
  name: The same swaps in the other order
  players:
    ana: transporter
    bea: transporter
    cid: villager
    dan: villager
    eva: villager
    fay: mafioso
  steps:
    - night: {ana: [cid, dan], bea: [dan, eva], fay: cid}
      chance: {swaps: [bea, ana]}
  expect: {dead: [dan]}

- game: mafia
  name: A swap that names the prisoner fails and visits nobody
  players: {ana: transporter, bea: jailor, cid: villager, dan: serial_killer, eva: villager}
  steps:
    - night: {ana: [cid, dan], bea: {jail: cid}}
  expect: {dead: [], notices: {ana: [failed], dan: []}}

- game: mafia
  name: A swap moves no vest, but moves the attack off its wearer
  players: {ana: transporter, bea: survivor, cid: villager, dan: mafioso, eva: villager}
  steps:
    - night: {ana: [bea, cid], bea: {vest: true}, dan: bea}
  expect: {dead: [cid]}

- game: mafia
  name: The Villager has no action
  players: {ana: villager, bea: mafioso, cid: villager}
  steps:
    - night: {ana: bea}
  expect: {refused: [ana], dead: []}
