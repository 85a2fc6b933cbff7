# `make weights GAMES=mafia` fits the bots' habits here, by self-play for the win. One set of weights
# serves every side and list. The numbered lists were drawn at random, and the contested ones kept for
# giving Town and the Mafia a real chance, since a foregone game teaches little. Those of
# experiments/mafia/kept_out.yaml are left out, and so are the records of people, to which only `reads`
# is fitted.
game: mafia
games: 20k
bots: expert
setup: {roles: classic15}
train:
  shared: yes
  variants: yes
  sides: [town, mafia]
  budget: 14M
  # What the other files fit, what sets a level apart, what another weight already covers, what is
  # exact, and what none of these lists can tell.
  except: [evidence, if_plain.evidence, if_split.evidence,
           noise, trust, claiming, lying, shooting, adapting, idle,
           vote.straying, vote.skipping, vote.blocking, vote.clowning, cover.scheme, cover.jesting,
           cover.blatancy, night.grudge, night.burning, night.cornered, night.joining, vote.ender_cost,
           # Self-play would drop a Jailor's leading, which people do and which costs under a point.
           claim.leading, claim.guards]
variants:
  mvp12: {setup: {roles: mvp12}}
  mvp12 by day: {setup: {roles: mvp12}, rules: {day1_vote: yes}}
  mvp12 with one vest: {setup: {roles: mvp12}, rules: {survivor_vests: 1}}
  mvp12 salem: {setup: {roles: mvp12}, rules: {preset: salem}}
  classic15 salem: {setup: {roles: classic15}, rules: {preset: salem}}
  classic15 by day: {setup: {roles: classic15}, rules: {day1_vote: yes}}
  mvp12 by plurality: {setup: {roles: mvp12}, rules: {vote_mode: plurality}}
  classic7: {setup: {roles: classic7}}
  classic10: {setup: {roles: classic10}, rules: {preset: salem}}
  expert15: {setup: {roles: expert15}}
  beginner10: {setup: {roles: beginner10}}
  killers10: {setup: {roles: killers10}}
  rainbow: {setup: {roles: rainbow}}
  all_any: {setup: {roles: all_any}}
  coven: {setup: {roles: coven, pool: lobby}}
  vampires: {setup: {roles: {random_town: 9, vampire: 2, vampire_hunter: 1}}}
  town 1:
    setup: {roles: {random_town: 2, crusader: 1, doctor: 1, psychic: 1, sheriff: 1, lookout: 1, godfather: 1, mafioso: 1, framer: 1, random_mafia: 1, neutral_evil: 1, neutral_killing: 1}}
    rules: {vote_mode: plurality, wills: no}
  town 2:
    setup: {roles: {random_town: 6, godfather: 1, janitor: 1, random_mafia: 1, consort: 1, jester: 1, serial_killer: 1}}
    rules: {preset: salem, vote_mode: plurality}
  town 3:
    setup: {roles: {medium: 1, doctor: 1, escort: 1, bodyguard: 1, sheriff: 1, vigilante: 1, godfather: 1, random_mafia: 1, executioner: 1, jester: 1}}
    rules: {preset: salem, day1_vote: yes, vote_mode: plurality}
  town 4:
    setup: {roles: {random_town: 2, mayor: 1, medium: 1, vigilante: 1, godfather: 1, consort: 1, serial_killer: 1, executioner: 1}}
    rules: {vote_mode: plurality, reveal: none}
  town 5:
    setup: {roles: {villager: 3, random_town: 2, escort: 1, veteran: 1, sheriff: 1, mayor: 1, godfather: 1, mafioso: 1, consort: 1, serial_killer: 1, neutral_killing: 1}}
    rules: {vote_mode: plurality, wills: no}
  town 6:
    setup: {roles: {villager: 2, veteran: 1, medium: 1, crusader: 1, vigilante: 1, bodyguard: 1, godfather: 1, mafioso: 1, random_mafia: 1, neutral_killing: 1, executioner: 1}}
    rules: {day1_vote: yes}
  town 7: {setup: {roles: {random_town: 7, godfather: 1, framer: 1, consigliere: 1, consort: 1}}}
  town 8:
    setup: {roles: {random_town: 2, mayor: 1, psychic: 1, escort: 1, lookout: 1, sheriff: 1, transporter: 1, godfather: 1, random_mafia: 1, framer: 1, consort: 1, serial_killer: 1, jester: 1}}
    rules: {preset: salem}
  town 9:
    setup: {roles: {villager: 1, random_town: 2, lookout: 1, mayor: 1, godfather: 1, janitor: 1, consort: 1, jester: 1, serial_killer: 1}}
  town 10:
    setup: {roles: {villager: 2, random_town: 5, godfather: 1, consort: 1, random_mafia: 1, serial_killer: 1}}
    rules: {day1_vote: yes}
  town 11:
    setup: {roles: {random_town: 2, vigilante: 1, jailor: 1, medium: 1, psychic: 1, bodyguard: 1, mayor: 1, godfather: 1, framer: 1, consigliere: 1, neutral_evil: 1, neutral_killing: 1}}
    rules: {vote_mode: plurality}
  town 12:
    setup: {roles: {random_town: 2, bodyguard: 1, psychic: 1, vigilante: 1, medium: 1, godfather: 1, random_mafia: 1, framer: 1, survivor: 1, executioner: 1}}
    rules: {day1_vote: yes}
  town 13:
    setup: {roles: {random_town: 2, bodyguard: 1, medium: 1, investigator: 1, transporter: 1, psychic: 1, godfather: 1, consigliere: 1, random_mafia: 1, jester: 1}}
    rules: {preset: salem}
  town 14:
    setup: {roles: {veteran: 1, mayor: 1, tracker: 1, psychic: 1, lookout: 1, doctor: 1, medium: 1, sheriff: 1, godfather: 1, random_mafia: 1, consort: 1, neutral_evil: 1, serial_killer: 1}}
    rules: {preset: salem, vote_mode: plurality}
  forum 1:
    setup: {roles: {villager: 9, power: 1, goon: 2, helper: 1},
            slots: {power: [jack_of_all_trades, lookout, bulletproof, vigilante, villager], helper: [goon, consort]}}
    rules: {preset: forum}
  forum 2:
    setup: {roles: {villager: 7, parity_cop: 1, goon: 1, consort: 1}}
    rules: {preset: forum, wills: yes, reveal: none}
  forum 3: {setup: {roles: {villager: 7, lookout: 1, tracker: 1, jailkeeper: 1, goon: 3}}, rules: {preset: forum}}
  forum 4:
    setup: {roles: {villager: 6, power: 1, goon: 1, helper: 1},
            slots: {power: [lookout, bulletproof, parity_cop, doctor, escort], helper: [goon, consort]}}
    rules: {preset: forum}
  forum 5:
    setup: {roles: {villager: 8, jailkeeper: 1, jack_of_all_trades: 1, goon: 2, ninja: 1}}
    rules: {preset: forum}
  forum 6:
    setup: {roles: {villager: 6, sheriff: 1, lookout: 1, jack_of_all_trades: 1, goon: 2, consort: 1}}
    rules: {preset: forum, day1_vote: no, wills: yes, reveal: none}
  forum 7:
    setup: {roles: {villager: 7, power: 3, goon: 2, helper: 1},
            slots: {power: [jailkeeper, bulletproof, escort, parity_cop, vigilante], helper: [goon, consort]}}
    rules: {preset: forum, vote_mode: trial}
  forum 8: {setup: {roles: {villager: 7, doctor: 1, bulletproof: 1, sheriff: 1, goon: 3}}, rules: {preset: forum}}
  forum 9:
    setup: {roles: {villager: 7, parity_cop: 1, jack_of_all_trades: 1, lookout: 1, goon: 3}}
    rules: {preset: forum, day1_vote: no, vote_mode: trial}
  forum 10:
    setup: {roles: {villager: 7, power: 1, goon: 1, helper: 1},
            slots: {power: [bulletproof, jailkeeper, tracker, sheriff, lookout], helper: [goon, consort]}}
    rules: {preset: forum, day1_vote: no, reveal: none}
  forum 11: {setup: {roles: {villager: 6, sheriff: 1, goon: 1, ninja: 1}}, rules: {preset: forum}}
  forum 12:
    setup: {roles: {villager: 7, bulletproof: 1, vigilante: 1, doctor: 1, goon: 2, consort: 1}}
    rules: {preset: forum}
  forum 13:
    setup: {roles: {villager: 6, power: 3, goon: 2, helper: 1},
            slots: {power: [sheriff, lookout, tracker, escort, jack_of_all_trades], helper: [goon, consort]}}
    rules: {preset: forum, vote_mode: trial}
  forum 14:
    setup: {roles: {villager: 9, parity_cop: 1, goon: 3}}
    rules: {preset: forum, day1_vote: no, vote_mode: trial, wills: yes, reveal: none}
  forum 15:
    setup: {roles: {villager: 5, sheriff: 1, vigilante: 1, bulletproof: 1, goon: 3}}
    rules: {preset: forum, day1_vote: no, vote_mode: trial}
  forum 16:
    setup: {roles: {villager: 6, power: 1, goon: 1, helper: 1},
            slots: {power: [escort, doctor, jack_of_all_trades, bulletproof, jailkeeper], helper: [goon, consort]}}
    rules: {preset: forum, wills: yes}
  forum 17:
    setup: {roles: {villager: 5, escort: 1, sheriff: 1, goon: 1, consort: 1}}
    rules: {preset: forum, day1_vote: no}
  forum 18:
    setup: {roles: {villager: 6, sheriff: 1, goon: 1, consort: 1}}
    rules: {preset: forum, wills: yes, reveal: none}
  forum 19:
    setup: {roles: {villager: 4, power: 1, goon: 1, helper: 1},
            slots: {power: [tracker, villager, jack_of_all_trades, jailkeeper, bulletproof], helper: [goon, consort]}}
    rules: {preset: forum, day1_vote: no}
  forum 20: {setup: {roles: {villager: 8, tracker: 1, escort: 1, goon: 3}}, rules: {preset: forum}}
  forum 21:
    setup: {roles: {villager: 6, jack_of_all_trades: 1, goon: 1, consort: 1}}
    rules: {preset: forum, day1_vote: no, wills: yes}
  forum 22:
    setup: {roles: {villager: 8, power: 2, goon: 2, helper: 1},
            slots: {power: [bulletproof, tracker, parity_cop, villager, vigilante], helper: [goon, consort]}}
    rules: {preset: forum, wills: yes, reveal: none}
  forum 23:
    setup: {roles: {villager: 5, jack_of_all_trades: 1, doctor: 1, goon: 2}}
    rules: {preset: forum, day1_vote: no}
  forum 24:
    setup: {roles: {villager: 6, doctor: 1, tracker: 1, jailkeeper: 1, goon: 2, consort: 1}}
    rules: {preset: forum}
  semi-open:
    setup: {roles: null, lists: [{villager: 6, sheriff: 1, bulletproof: 1, goon: 1, consort: 1},
              {villager: 6, tracker: 1, jailkeeper: 1, goon: 1, ninja: 1},
              {villager: 7, lookout: 1, goon: 2}]}
    rules: {preset: forum}
  cop or doctor:
    setup: {roles: null, lists: [{villager: 3, sheriff: 1, doctor: 1, goon: 2},
              {villager: 4, sheriff: 1, goon: 2},
              {villager: 4, doctor: 1, goon: 2},
              {villager: 5, goon: 2}]}
    rules: {preset: forum}
  two of four:
    setup: {roles: null, lists: [{villager: 5, sheriff: 1, doctor: 1, goon: 1, consort: 1},
              {villager: 5, sheriff: 1, jailkeeper: 1, goon: 1, consort: 1},
              {villager: 5, doctor: 1, jailkeeper: 1, goon: 1, consort: 1},
              {villager: 6, sheriff: 1, goon: 1, consort: 1},
              {villager: 6, doctor: 1, goon: 1, consort: 1},
              {villager: 6, jailkeeper: 1, goon: 1, consort: 1}]}
    rules: {preset: forum}
  closed:
    setup: {roles: {villager: 7, sheriff: 1, doctor: 1, goon: 2, consort: 1}}
    rules: {preset: forum, role_list: hidden}
  plain: {setup: {roles: {villager: 8, goon: 2}}}
  village:
    setup: {roles: {villager: 5, seer: 1, hunter: 1, village_witch: 1, wolf: 3}}
    rules: {preset: forum, day1_vote: no, no_lynch: no}
  close 1:
    setup: {roles: {sheriff: 1, doctor: 1, escort: 1, random_town: 3, godfather: 1, random_mafia: 2, serial_killer: 1, executioner: 1}}
  close 2:
    setup: {roles: {investigator: 1, bodyguard: 1, vigilante: 1, random_town: 2, godfather: 1, mafioso: 1, neutral_killing: 1, jester: 1}}
  close 3:
    setup: {roles: {sheriff: 1, lookout: 1, doctor: 1, veteran: 1, random_town: 2, godfather: 1, mafioso: 1, framer: 1, random_mafia: 1, neutral_evil: 1}}
  hidden 1: {setup: {roles: {villager: 7, sheriff: 1, goon: 3}}, rules: {preset: forum, reveal: none, wills: yes}}
  hidden 2:
    setup: {roles: {villager: 5, sheriff: 1, goon: 1, consigliere: 1}}
    rules: {preset: forum, day1_vote: no, reveal: none, wills: yes}
  hidden 3:
    setup: {roles: {villager: 7, sheriff: 1, doctor: 1, goon: 3}}
    rules: {preset: forum, day1_vote: no, reveal: none}
  closed 2: {setup: {roles: {villager: 6, tracker: 1, goon: 2}}, rules: {preset: forum, role_list: hidden}}
  closed 3:
    setup: {roles: {villager: 7, jailkeeper: 1, vigilante: 1, sheriff: 1, goon: 2, consort: 1}}
    rules: {preset: forum, role_list: hidden}
  closed 4: {setup: {roles: classic10}, rules: {role_list: hidden}}
  jailor: {setup: {roles: {villager: 6, jailor: 1, goon: 2}}, rules: {day1_vote: yes}}
  parity: {setup: {roles: {villager: 9, parity_cop: 1, goon: 3}}, rules: {preset: forum}}
  lone cop: {setup: {roles: {villager: 4, sheriff: 1, goon: 2}}, rules: {preset: forum}}
  vigilante: {setup: {roles: {villager: 8, vigilante: 1, goon: 3}}, rules: {preset: forum, reveal: side}}
  contested 1:
    setup: {roles: {godfather: 1, consort: 1, werewolf: 1, jester: 1, random_town: 2, vigilante: 1, veteran: 1}}
    rules: {vote_mode: plurality}
  contested 2:
    setup: {roles: {godfather: 1, consort: 1, serial_killer: 1, jester: 1, bodyguard: 1, investigator: 1, vigilante: 1, sheriff: 1, lookout: 1}}
  contested 3:
    setup: {roles: {godfather: 1, blackmailer: 1, serial_killer: 1, survivor: 1, random_town: 2, bodyguard: 1, tracker: 1, sheriff: 1}}
  contested 4:
    setup: {roles: {godfather: 1, blackmailer: 1, mafioso: 1, serial_killer: 1, executioner: 1, random_town: 2, sheriff: 1, bodyguard: 1, veteran: 1}}
    rules: {vote_mode: plurality}
  contested 5:
    setup: {roles: {godfather: 1, mafioso: 1, random_mafia: 1, serial_killer: 1, jester: 1, random_town: 2, vigilante: 1, doctor: 1, lookout: 1}}
  contested 6:
    setup: {roles: {godfather: 1, consort: 1, arsonist: 1, jester: 1, random_town: 1, vigilante: 1, investigator: 1, tracker: 1}}
    rules: {preset: salem}
  contested 7:
    setup: {roles: {godfather: 1, blackmailer: 1, random_mafia: 1, serial_killer: 1, jester: 1, survivor: 1, lookout: 1, vigilante: 1, doctor: 1, bodyguard: 1}}
    rules: {preset: salem}
  contested 8:
    setup: {roles: {godfather: 1, random_mafia: 1, mafioso: 1, serial_killer: 1, survivor: 1, mayor: 1, jailor: 1, vigilante: 1, doctor: 1, sheriff: 1}}
  contested 9:
    setup: {roles: {godfather: 1, random_mafia: 1, janitor: 1, jester: 1, survivor: 1, executioner: 1, vigilante: 1, sheriff: 1, tracker: 1, investigator: 1, doctor: 1}}
    rules: {vote_mode: plurality}
  contested 10:
    setup: {roles: {godfather: 1, consigliere: 1, mafioso: 1, jester: 1, executioner: 1, random_town: 1, doctor: 1, investigator: 1, jailor: 1, bodyguard: 1}}
    rules: {vote_mode: plurality}
  contested 11:
    setup: {roles: {godfather: 1, consort: 1, consigliere: 1, arsonist: 1, survivor: 1, random_town: 3, sheriff: 1, medium: 1}}
    rules: {vote_mode: plurality}
  contested 12:
    setup: {roles: {godfather: 1, mafioso: 1, janitor: 1, arsonist: 1, jester: 1, random_town: 3, investigator: 1, jailor: 1}}
  contested 13:
    setup: {roles: {godfather: 1, consort: 1, serial_killer: 1, jester: 1, tracker: 1, doctor: 1, sheriff: 1, lookout: 1}}
    rules: {vote_mode: plurality}
  contested 14:
    setup: {roles: {godfather: 1, mafioso: 1, jester: 1, executioner: 1, random_town: 2, veteran: 1, investigator: 1}}
  contested 15:
    setup: {roles: {godfather: 1, consigliere: 1, mafioso: 1, serial_killer: 1, random_town: 3, escort: 1, investigator: 1, bodyguard: 1}}
  contested 16:
    setup: {roles: {godfather: 1, mafioso: 1, jester: 1, survivor: 1, executioner: 1, random_town: 1, vigilante: 1, medium: 1, bodyguard: 1}}
  contested 17:
    setup: {roles: {godfather: 1, framer: 1, werewolf: 1, executioner: 1, random_town: 2, sheriff: 1, tracker: 1, medium: 1}}
    rules: {preset: salem}
  contested 18:
    setup: {roles: {godfather: 1, mafioso: 1, serial_killer: 1, jester: 1, random_town: 2, lookout: 1, sheriff: 1, tracker: 1}}
  contested 19:
    setup: {roles: {godfather: 1, consort: 1, serial_killer: 1, random_town: 2, investigator: 1, jailor: 1, medium: 1}}
  contested 20:
    setup: {roles: {godfather: 1, mafioso: 1, consigliere: 1, werewolf: 1, doctor: 1, investigator: 1, vigilante: 1, mayor: 1, sheriff: 1, veteran: 1}}
    rules: {vote_mode: plurality}
  contested 21:
    setup: {roles: {godfather: 1, consigliere: 1, serial_killer: 1, jester: 1, random_town: 2, lookout: 1, sheriff: 1, mayor: 1}}
  contested 22:
    setup: {roles: {godfather: 1, mafioso: 1, blackmailer: 1, serial_killer: 1, jester: 1, executioner: 1, jailor: 1, doctor: 1, lookout: 1, bodyguard: 1, investigator: 1}}
    rules: {vote_mode: plurality}
  contested 23:
    setup: {roles: {godfather: 1, consigliere: 1, jester: 1, random_town: 3, sheriff: 1, medium: 1}}
    rules: {preset: salem}
  contested 24:
    setup: {roles: {godfather: 1, blackmailer: 1, serial_killer: 1, jester: 1, executioner: 1, bodyguard: 1, vigilante: 1, escort: 1, lookout: 1}}
