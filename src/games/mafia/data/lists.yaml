# The built-in slots, pools and role lists. Slots and pools may name earlier ones.

# A slot without `roles` holds the roles of that alignment. `stage` is its turn in the deal (M-SET-2).
slots:
  town_investigative: {name_es: Pueblo Investigador, aliases: [ti, pueblo investigativo]}
  town_protective: {name_es: Pueblo Protector, aliases: [tp]}
  town_killing: {name_es: Pueblo Asesino, aliases: [tk]}
  town_support: {name_es: Pueblo de Apoyo, aliases: [ts, pueblo apoyo, pueblo soporte]}
  mafia_killing: {name_es: Mafia Asesina, aliases: [mk]}
  mafia_deception: {name_es: Mafia de Engaño, aliases: [md, mafia engaño]}
  mafia_support: {name_es: Mafia de Apoyo, aliases: [ms, mafia apoyo, mafia soporte]}
  neutral_evil: {name_es: Neutral Malvado, aliases: [ne, neutral maligno]}
  neutral_killing: {name_es: Neutral Asesino, aliases: [nk, neutral killer]}
  neutral_benign: {name_es: Neutral Benigno, aliases: [nb]}
  random_town: {name_es: Pueblo Aleatorio, aliases: [rt, any town, pueblo al azar], stage: random, roles: [town]}
  random_mafia: {name_es: Mafia Aleatoria, aliases: [rm, any mafia, mafia al azar], stage: random, roles: [mafia]}
  random_neutral:
    {name_es: Neutral Aleatorio, aliases: [rn, any neutral, neutral al azar], stage: random, roles: [neutral]}
  any: {name_es: Cualquiera, aliases: [random], stage: any}
  neutral_chaos: {name_es: Neutral Caótico, aliases: [nc]}
  coven_evil: {name_es: Aquelarre Malvado, aliases: [ce]}
  random_coven: {name_es: Aquelarre Aleatorio, aliases: [rc], stage: random, roles: [coven]}
  town_government:
    {name_es: Gobierno del Pueblo, aliases: [town government mayor/jailor], roles: [mayor, jailor]}
  town_power: {name_es: Poder del Pueblo, roles: [town_investigative, town_protective, town_killing]}
  neutral_benign_chaos:
    name: Neutral Benign/Chaos
    name_es: Neutral Benigno o Caótico
    roles: [neutral_benign, neutral_chaos]
  neutral_chaos_evil:
    name: Neutral Chaos/Evil
    name_es: Neutral Caótico o Malvado
    roles: [neutral_chaos, neutral_evil]

pools:
  phase1:
    name: Phase 1
    name_es: Fase 1
    roles: [sheriff, investigator, doctor, bodyguard, vigilante, mayor, godfather, mafioso,
            consigliere, serial_killer, jester, survivor]
  phase2:
    name: Phase 2
    name_es: Fase 2
    roles: [phase1, jailor, lookout, escort, medium, psychic, veteran, retributionist, blackmailer,
            framer, janitor, consort, executioner, arsonist]
  phase3:
    name: Phase 3
    name_es: Fase 3
    roles: [phase2, spy, crusader, trapper, transporter, vampire_hunter, disguiser, forger,
            hypnotist, ambusher, witch, werewolf, amnesiac, guardian_angel, juggernaut]
  lobby:
    name_es: Sala
    roles: [phase3, vampire, tracker, pirate, plaguebearer, pestilence, coven_leader, hex_master,
            poisoner, potion_master, necromancer, coven_medusa]
  forum:
    name_es: Foro
    roles: [villager, goon, jailkeeper, bulletproof, mason, miller, innocent_child,
            jack_of_all_trades, parity_cop, ninja, strongman, vengeful, traitor]
  village:
    name_es: Aldea
    roles: [villager, goon, wolf, seer, hunter, cupid, village_witch, fool, minion, cursed]

# The first is the default.
lists:
  mvp12: [sheriff, investigator, doctor, bodyguard, vigilante, mayor, godfather, mafioso, consigliere,
          serial_killer, jester, survivor]
  classic7: [jailor, town_investigative, town_protective, town_killing, godfather, mafia_support,
             neutral_evil]
  classic15: [jailor, 2 town_investigative, 2 town_protective, town_killing, 2 town_support,
              random_town, godfather, mafioso, 2 random_mafia, neutral_evil, neutral_killing]
  classic4: [sheriff, mafioso, executioner, random_town]
  classic10: [jailor, 2 town_investigative, town_protective, town_killing, town_support, godfather,
              mafioso, random_mafia, neutral_killing]
  ranked_practice: [jailor, town_investigative, town_killing, town_protective, 2 town_support,
                    3 random_town, godfather, mafioso, random_mafia, neutral_killing, neutral_evil,
                    neutral_benign_chaos]
  all_any: [15 any]
  rainbow: [town_investigative, town_protective, town_killing, town_support, town_government,
            random_town, godfather, mafioso, mafia_deception, mafia_support, neutral_evil,
            neutral_killing, neutral_benign, neutral_chaos, any]
  draculas_palace: [4 vampire, 10 random_town, vampire_hunter]
  coven: [jailor, 2 town_investigative, town_protective, town_killing, 2 town_support, 2 random_town,
          coven_leader, 3 random_coven, neutral_killing, neutral_evil]
  rapid: [sheriff, doctor, vigilante, 2 random_town, godfather, mafioso, random_mafia, serial_killer,
          jester]
  killers10: [2 vigilante, veteran, vampire_hunter, random_town, godfather, mafioso, ambusher,
              serial_killer, arsonist]
  beginner10: [sheriff, doctor, vigilante, mayor, escort, godfather, mafioso, framer, jester, survivor]
  expert15: [jailor, spy, lookout, crusader, transporter, retributionist, mayor, 2 random_town,
             godfather, janitor, disguiser, blackmailer, witch, serial_killer]
