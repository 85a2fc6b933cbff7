# Each option's other values. The other files show the defaults.
# Expectations are worked out from docs/mafia.md, and are model-labelled.

- game: mafia
  name: "unique: a role left off the list can be remembered beside its holder"
  rules: {unique: [doctor]}
  players:
    ana: amnesiac
    bea: amnesiac
    cid: {role: mayor, alive: false}
    dan: mayor
    eva: {role: doctor, alive: false}
    fay: doctor
    gil: mafioso
  steps:
    - night: {ana: cid, bea: eva}
  expect: {roles: {ana: mayor, bea: amnesiac}}

- game: mafia
  name: "day1_vote: Day 1 can lynch"
  rules: {day1_vote: yes}
  first_night: 1
  players: {ana: mafioso, bea: villager, cid: villager}
  steps:
    - lynch: ana
  expect: {outcome: town}

- game: mafia
  name: "vote_mode: plurality lynches without a majority, and its voters can be haunted"
  rules: {vote_mode: plurality}
  players: {ana: jester, bea: mafioso, cid: villager, dan: villager, eva: villager}
  steps:
    - ballot: {ana: cid, bea: ana, cid: ana, dan: eva, eva: dan}
    - night: {ana: {haunt: bea}}
  expect: {dead: [ana, bea], outcome: town}

- game: mafia
  name: "vote_mode: a tied plurality is drawn by lot"
  rules: {vote_mode: plurality}
  players: {ana: mafioso, bea: villager, cid: villager, dan: villager}
  steps:
    - ballot: {ana: bea, bea: ana, cid: ana, dan: bea}
      chance: {tie: bea}
  expect: {dead: [bea]}

- game: mafia
  name: "reveal: side shows the side, by which a body can still be revived"
  rules: {reveal: side}
  players: {ana: retributionist, bea: doctor, cid: mafioso, dan: jester, eva: villager}
  steps:
    - night: {cid: bea}
    - lynch: dan
    - night: {ana: bea}
  expect: {shown: {bea: town, dan: neutral}, alive: [ana, bea, cid, eva]}

- game: mafia
  name: "reveal: none hides every body"
  rules: {reveal: none}
  players: {ana: amnesiac, bea: doctor, cid: mafioso, dan: villager, eva: villager}
  steps:
    - lynch: bea
    - night: {ana: bea}
  expect: {shown: {bea: null}, refused: [ana]}

- game: mafia
  name: "wills: no will is shown, forged or not"
  rules: {wills: no}
  players: {ana: mafioso, bea: forger, cid: villager, dan: villager, eva: villager, fay: villager}
  steps:
    - night: {ana: cid, bea: cid}
  expect: {wills: {cid: null}}

- game: mafia
  name: "mafia_win: majority plays on at parity"
  rules: {mafia_win: majority}
  players: {ana: mafioso, bea: goon, cid: villager, dan: villager, eva: villager}
  steps:
    - night: {ana: cid}
      expect: {outcome: null}
    - night: {ana: dan}
  expect: {outcome: mafia}

- game: mafia
  name: "mafia_win: all wins with half of the living, killer or not"
  rules: {mafia_win: all}
  players: {ana: mafioso, bea: goon, cid: serial_killer, dan: villager, eva: villager}
  steps:
    - night: {ana: dan}
  expect: {outcome: mafia}

- game: mafia
  name: "mafia_win: all counts neutrals against the Mafia"
  rules: {mafia_win: all}
  players: {ana: mafioso, bea: survivor, cid: villager, dan: villager}
  steps:
    - night: {ana: cid}
  expect: {outcome: null}

- game: mafia
  name: "mafia_win: last needs every Town dead"
  rules: {mafia_win: last}
  players: {ana: mafioso, bea: goon, cid: villager, dan: villager}
  steps:
    - night: {ana: cid}
      expect: {outcome: null}
    - night: {ana: dan}
  expect: {outcome: mafia}

- game: mafia
  name: "duel: none leaves two killers to fight it out"
  rules: {duel: none}
  players: {ana: serial_killer, bea: mafioso, cid: villager}
  steps:
    - lynch: cid
      expect: {outcome: null}
    - night: {ana: bea}
  expect: {outcome: serial_killer}

- game: mafia
  name: "immunity: basic lets a Bodyguard kill the Godfather, but no fire reach the prisoner"
  rules: {immunity: basic}
  players:
    ana: godfather
    bea: bodyguard
    cid: villager
    dan: jailor
    eva: {role: villager, doused_by: fay}
    fay: arsonist
  steps:
    - night: {ana: cid, bea: cid, dan: {jail: eva}, fay: {ignite: true}}
  expect: {dead: [ana, bea]}

- game: mafia
  name: "killer_defence: the Arsonist and the off-moon Werewolf survive a bullet"
  rules: {killer_defence: yes}
  first_night: 3
  players: {ana: vigilante, bea: vigilante, cid: arsonist, dan: werewolf}
  steps:
    - night: {ana: cid, bea: dan}
  expect: {dead: []}

- game: mafia
  name: "sk_retaliates: blockers spares other visitors"
  rules: {sk_retaliates: blockers}
  players: {ana: serial_killer, bea: escort, cid: sheriff, dan: villager}
  steps:
    - night: {bea: ana, cid: ana}
  expect: {dead: [bea]}

- game: mafia
  name: "sk_retaliates: none spares the blocker too"
  rules: {sk_retaliates: none}
  players: {ana: serial_killer, bea: escort, cid: sheriff}
  steps:
    - night: {ana: cid, bea: ana, cid: ana}
  expect: {dead: []}

- game: mafia
  name: "jailed_killer_strikes: a spared Serial Killer or Werewolf kills the Jailor"
  rules: {jailed_killer_strikes: yes}
  players: {ana: jailor, bea: jailor, cid: serial_killer, dan: werewolf, eva: villager}
  steps:
    - night: {ana: {jail: cid}, bea: {jail: dan}}
  expect: {dead: [ana, bea]}

- game: mafia
  name: "jailed_killer_strikes: an executed one does not"
  rules: {jailed_killer_strikes: yes}
  players: {ana: jailor, bea: serial_killer, cid: villager}
  steps:
    - night: {ana: {execute: bea}}
  expect: {dead: [bea]}

- game: mafia
  name: "godfather_suspicious: the Sheriff finds him"
  rules: {godfather_suspicious: yes}
  players: {ana: sheriff, bea: godfather, cid: villager}
  steps:
    - night: {ana: bea}
  expect: {learned: {ana: suspicious}}

- game: mafia
  name: "godfather_backup: he visits in a blocked Mafioso's place"
  rules: {godfather_backup: yes}
  players: {ana: godfather, bea: mafioso, cid: escort, dan: lookout, eva: villager, fay: villager}
  steps:
    - night: {bea: eva, cid: bea, dan: eva}
  expect: {dead: [eva], learned: {dan: [ana]}}

- game: mafia
  name: "godfather_backup: not when he is jailed himself"
  rules: {godfather_backup: yes}
  players: {ana: godfather, bea: mafioso, cid: escort, dan: jailor, eva: villager}
  steps:
    - night: {bea: eva, cid: bea, dan: {jail: ana}}
  expect: {dead: []}

- game: mafia
  name: "godfather_backup: he stays at home when the Mafioso is free"
  rules: {godfather_backup: yes}
  players: {ana: godfather, bea: mafioso, cid: escort, dan: lookout, eva: villager, fay: villager}
  steps:
    - night: {bea: eva, cid: fay, dan: eva}
  expect: {dead: [eva], learned: {dan: [bea]}}

- game: mafia
  name: "transport_order: listed moves the kill but not the heal"
  rules: {transport_order: listed}
  players: {ana: transporter, bea: doctor, cid: mafioso, dan: villager, eva: villager}
  steps:
    - night: {ana: [dan, eva], bea: dan, cid: dan}
  expect: {dead: [eva]}

- game: mafia
  name: "transport_order: listed lets the Transporter be blocked"
  rules: {transport_order: listed}
  players:
    ana: transporter
    bea: consort
    cid: mafioso
    dan: villager
    eva: villager
    fay: villager
  steps:
    - night: {ana: [dan, eva], bea: ana, cid: dan}
  expect: {dead: [dan]}

- game: mafia
  name: "witch_forces: a Vigilante who passed shoots"
  rules: {witch_forces: yes}
  players: {ana: witch, bea: vigilante, cid: mafioso, dan: villager}
  steps:
    - night: {ana: [bea, cid]}
  expect: {dead: [cid], charges: {bea: 2}}

- game: mafia
  name: "witch_forces: not one who has no bullets"
  rules: {witch_forces: yes}
  players: {ana: witch, bea: {role: vigilante, charges: 0}, cid: mafioso, dan: villager}
  steps:
    - night: {ana: [bea, cid]}
  expect: {dead: []}

- game: mafia
  name: "witch_forces: by default a Vigilante who passed does nothing"
  players: {ana: witch, bea: vigilante, cid: mafioso, dan: villager}
  steps:
    - night: {ana: [bea, cid]}
  expect: {dead: [], notices: {bea: [controlled]}}

- game: mafia
  name: "guilt: next_night kills a night later, through a heal"
  rules: {guilt: next_night}
  players: {ana: vigilante, bea: villager, cid: mafioso, dan: doctor, eva: villager}
  steps:
    - night: {ana: bea}
      expect: {dead: [bea], charges: {ana: 0}}
    - night: {dan: ana}
  expect: {dead: [ana, bea], causes: {ana: [guilt]}}

- game: mafia
  name: "guilt: none leaves the Vigilante his life and his bullets"
  rules: {guilt: none}
  players: {ana: vigilante, bea: villager, cid: mafioso, dan: villager}
  steps:
    - night: {ana: bea}
  expect: {dead: [bea], charges: {ana: 2}}

- game: mafia
  name: "night1_town_kills: by default neither shot nor execution is allowed on Night 1"
  first_night: 1
  players: {ana: vigilante, bea: jailor, cid: mafioso, dan: goon, eva: villager}
  steps:
    - night: {ana: cid, bea: {execute: dan}}
  expect: {dead: [], refused: [ana, bea]}

- game: mafia
  name: "night1_town_kills: both are"
  rules: {night1_town_kills: yes}
  first_night: 1
  players: {ana: vigilante, bea: jailor, cid: mafioso, dan: goon, eva: villager}
  steps:
    - night: {ana: cid, bea: {execute: dan}}
  expect: {dead: [cid, dan]}

- game: mafia
  name: "doctor_repeat: one patient two nights running"
  rules: {doctor_repeat: yes}
  players: {ana: doctor, bea: villager, cid: mafioso}
  steps:
    - night: {ana: bea, cid: bea}
    - night: {ana: bea, cid: bea}
  expect: {dead: [], refused: []}

- game: mafia
  name: "guard_when_healed: the Bodyguard fights beside a Doctor"
  rules: {guard_when_healed: yes}
  players: {ana: doctor, bea: bodyguard, cid: villager, dan: mafioso}
  steps:
    - night: {ana: cid, bea: cid, dan: cid}
  expect: {dead: [bea, dan]}

- game: mafia
  name: "crusader_shields: the ward survives the killer whom the Crusader missed"
  rules: {crusader_shields: yes}
  players: {ana: crusader, bea: villager, cid: mafioso, dan: sheriff}
  steps:
    - night: {ana: bea, cid: bea, dan: bea}
      chance: {crusader: {ana: dan}}
  expect: {dead: [dan]}

- game: mafia
  name: "psychic: loose needs only one non-Town in three on an odd night"
  rules: {psychic: loose}
  first_night: 3
  players: {ana: psychic, bea: mafioso, cid: jester, dan: survivor}
  steps:
    - night: {}
  expect: {learned: {ana: [bea, cid, dan]}}

- game: mafia
  name: "psychic: loose shows two on an even night"
  rules: {psychic: loose}
  players: {ana: psychic, bea: mafioso, cid: villager}
  steps:
    - night: {}
  expect: {learned: {ana: [bea, cid]}}

- game: mafia
  name: "frame_fools_investigator: by default it does not"
  players: {ana: investigator, bea: villager, cid: framer, dan: mafioso, eva: villager}
  steps:
    - night: {ana: bea, cid: bea}
  expect: {learned: {ana: [villager, goon]}}

- game: mafia
  name: "frame_fools_investigator: the framed show the Framer's group"
  rules: {frame_fools_investigator: yes}
  players: {ana: investigator, bea: villager, cid: framer, dan: mafioso, eva: villager}
  steps:
    - night: {ana: bea, cid: bea}
  expect: {learned: {ana: [framer, vampire, jester]}}

- game: mafia
  name: "clean_hides_will: the will goes too"
  rules: {clean_hides_will: yes}
  players: {ana: janitor, bea: mafioso, cid: villager, dan: villager, eva: villager, fay: villager}
  steps:
    - night: {ana: cid, bea: cid}
  expect: {shown: {cid: null}, wills: {cid: null}}

- game: mafia
  name: "revive_cleaned: a hidden body is revived if truly Town"
  rules: {revive_cleaned: yes}
  players:
    ana: retributionist
    bea: retributionist
    cid: {role: doctor, alive: false, hidden: true}
    dan: {role: jester, alive: false, hidden: true}
    eva: mafioso
  steps:
    - night: {ana: cid, bea: dan}
  expect: {alive: [ana, bea, cid, eva], charges: {ana: 0, bea: 1}}

- game: mafia
  name: "amnesiac_reveal: role changes what is announced, not what is remembered"
  rules: {amnesiac_reveal: role}
  players: {ana: amnesiac, bea: {role: doctor, alive: false}, cid: mafioso, dan: villager}
  steps:
    - night: {ana: bea}
  expect: {roles: {ana: doctor}}

- game: mafia
  name: "ambush: one attacks a single visitor from outside the Mafia"
  rules: {ambush: one}
  players: {ana: ambusher, bea: mafioso, cid: villager, dan: doctor, eva: sheriff, fay: villager}
  steps:
    - night: {ana: cid, bea: cid, dan: cid, eva: cid}
      chance: {ambusher: {ana: eva}}
  expect: {dead: [eva]}

- game: mafia
  name: The charge options set each counter
  rules:
    bullets: 5
    alerts: 6
    self_heals: 7
    guard_vests: 8
    survivor_vests: 9
    angel_protections: 10
    cleans: 11
    forges: 12
  players:
    ana: vigilante
    bea: veteran
    cid: doctor
    dan: bodyguard
    eva: survivor
    fay: {role: guardian_angel, target: ana}
    gil: janitor
    hal: forger
    ivo: mafioso
  steps:
    - night: {}
  expect: {charges: {ana: 5, bea: 6, cid: 7, dan: 8, eva: 9, fay: 10, gil: 11, hal: 12}}

- game: mafia
  name: The other charge options
  rules: {revives: 2, executions: 4, gazes: 5, angel_vests: 6, hunter_bullets: 7}
  players:
    ana: retributionist
    bea: jailor
    cid: medusa
    dan: {role: guardian_angel, target: fay}
    eva: vampire_hunter
    fay: villager
  steps:
    - lynch: fay
  expect: {charges: {ana: 2, bea: 4, cid: 5, dan: 6, eva: 7}}

- game: mafia
  name: "mayor_weight: a weight of 2 ties with two votes"
  rules: {mayor_weight: 2}
  players: {ana: {role: mayor, revealed: true}, bea: mafioso, cid: villager, dan: villager}
  steps:
    - lynch: {accused: bea, guilty: [ana], innocent: [cid, dan]}
  expect: {dead: []}

- game: mafia
  name: "traps: a Trapper at his limit sets no more"
  rules: {traps: 1}
  players: {ana: trapper, bea: villager, cid: villager, dan: mafioso}
  steps:
    - night: {ana: bea}
    - night: {ana: cid}
  expect: {traps: {ana: [bea]}, refused: [ana]}

- game: mafia
  name: "moon_period: 3 makes Night 5 the next full moon"
  rules: {moon_period: 3}
  first_night: 4
  players: {ana: werewolf, bea: villager, cid: villager, dan: villager}
  steps:
    - night: {ana: bea}
    - night: {ana: cid}
  expect: {dead: [cid]}

- game: mafia
  name: "quiet_days and quiet_from: one quiet night can draw"
  rules: {quiet_days: 1, quiet_from: 3}
  players: {ana: mafioso, bea: villager, cid: villager}
  steps:
    - night: {}
  expect: {outcome: draw}

- game: mafia
  name: "trials: one acquittal uses up the day"
  rules: {trials: 1}
  players: {ana: mafioso, bea: villager, cid: villager}
  steps:
    - lynch: {accused: ana, innocent: [bea]}
  expect: {dead: [], fired: [M-VOTE-3.last_trial]}

- game: mafia
  name: "vampire_cap: at the cap a bite kills"
  rules: {vampire_cap: 1}
  players: {ana: vampire, bea: villager, cid: villager, dan: villager}
  steps:
    - night: {ana: bea}
  expect: {dead: [bea], shown: {bea: villager}}

- game: mafia
  name: "preset: salem changes several at once"
  rules: {preset: salem}
  players:
    ana: sheriff
    bea: serial_killer
    cid: godfather
    dan: veteran
    eva: vigilante
    fay: villager
  steps:
    - night: {ana: bea, cid: dan, dan: {alert: true}, eva: fay}
  expect: {dead: [cid, fay], learned: {ana: suspicious}}
