# Experiments, less `game`. One with `chaos: true` is played by `audit --chaos`.
mvp12:
  games: 400
  setup: {roles: mvp12}
  sweep: &every_level
    rules.preset: [document, salem]
    bots.default: [lottery, random, novice, standard, expert]
classic15:
  games: 300
  setup: {roles: classic15}
  sweep: *every_level
every role:
  games: 600
  setup:
    roles: {godfather: 1, mafioso: 1, helper: 2, killer: 1, loner: 2, jailor: 1, reserve: 1,
            town_investigative: 2, town_protective: 2, town_killing: 1, town_support: 2}
    slots:
      reserve: [villager, vampire_hunter]
      helper: [ambusher, disguiser, forger, framer, hypnotist, janitor, blackmailer, consigliere,
               consort, goon]
      loner: [jester, executioner, witch, survivor, amnesiac, guardian_angel]
      killer: [serial_killer, arsonist, werewolf, juggernaut, vampire, medusa]
  sweep: *every_level
a full table:
  games: 60
  setup: {roles: {random_town: 19, godfather: 1, random_mafia: 5, any: 7}}
  sweep:
    bots.default: [random, standard, expert]
plain roles:
  games: 400
  setup: {roles: {villager: 7, goon: 2}}
  sweep:
    rules.vote_mode: [trial, plurality]
    bots.default: [lottery, standard]
chaos: {games: 4000, chaos: true}
