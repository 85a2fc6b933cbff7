# The built-in roles, each as it could stand under `setup.define`. docs/mafia-roles.md gives the keys.
# The first 43 are those of the first release, in the order of setup/released.c, which holds their
# names. A value written {option: NAME, ...} follows that rule option.

sheriff:
  side: town
  alignment: town_investigative
  group: 1
  abilities: {check: {does: check}}
investigator:
  side: town
  alignment: town_investigative
  group: 4
  abilities: {investigate: {does: group}}
lookout:
  side: town
  alignment: town_investigative
  group: 2
  abilities: {watch: {does: watch}}
spy:
  side: town
  alignment: town_investigative
  group: 10
  abilities:
    bug: {does: watch, words: "bug {target}", words_es: "poner un micrófono a {target}"}
    listen: {does: spy, when: always}
psychic:
  side: town
  alignment: town_investigative
  group: 11
  abilities: {vision: {does: vision, when: always}}
doctor:
  side: town
  alignment: town_protective
  group: 3
  abilities:
    heal: {does: heal, repeat: {option: doctor_repeat}}
    heal_self:
      does: heal
      target: self
      uses: {option: self_heals}
      repeat: {option: doctor_repeat}
      words: use a self-heal
      words_es: usar una autocura
bodyguard:
  side: town
  alignment: town_protective
  group: 5
  abilities:
    guard: {does: guard}
    vest: {does: vest, target: self, uses: {option: guard_vests}}
crusader:
  side: town
  alignment: town_protective
  group: 5
  abilities:
    crusade:
      does: {option: crusader_shields, "no": crusade, "yes": [crusade, shield]}
      words: "stand watch over {target}"
      words_es: "montar guardia junto a {target}"
trapper:
  side: town
  alignment: town_protective
  group: 7
  abilities: {trap: {does: trap, most: {option: traps}}}
vigilante:
  side: town
  alignment: town_killing
  group: 8
  abilities:
    shoot:
      does: attack
      uses: {option: bullets}
      nights: {option: night1_town_kills, "no": {from: 2}, "yes": all}
      guilt: dies
      cause: vigilante
      words: "shoot {target}"
      words_es: "disparar a {target}"
veteran:
  side: town
  alignment: town_killing
  group: 8
  unique: true
  abilities:
    alert:
      does: [alert, attack]
      target: self
      hits: visitors
      level: 2
      uses: {option: alerts}
      cause: veteran
      words: go on alert
      words_es: estar en alerta
vampire_hunter:
  side: town
  alignment: town_killing
  group: 11
  drawn_after: vampires
  immune: [convert]
  becomes: {role: vigilante, when: {gone: vampires}, uses: {option: hunter_bullets}}
  abilities:
    hunt:
      does: attack
      only: vampires
      cause: vampire_hunter
      words: "test {target} for a Vampire"
      words_es: "comprobar si {target} es Vampiro"
    stake: {does: attack, when: visited, provoked_by: convert, cause: vampire_hunter}
jailor:
  side: town
  alignment: town_killing
  group: 10
  unique: true
  hunted: false
  immune: [block, control]
  abilities:
    jail: {does: jail}
    execute:
      does: [jail, attack]
      level: 4
      uses: {option: executions}
      nights: {option: night1_town_kills, "no": {from: 2}, "yes": all}
      guilt: disarms
      cause: jailor
      words: "jail and execute {target}"
      words_es: "encarcelar y ejecutar a {target}"
escort:
  side: town
  alignment: town_support
  group: 6
  immune: [block]
  abilities: {block: {does: block}}
mayor:
  side: town
  alignment: town_support
  group: 4
  unique: true
  hunted: false
  abilities: {reveal: {does: reveal, when: day, vote: {option: mayor_weight}, immune: [heal]}}
medium:
  side: town
  alignment: town_support
  group: 7
  abilities: {seance: {does: seance, target: dead}}
retributionist:
  side: town
  alignment: town_support
  group: 7
  unique: true
  abilities: {revive: {does: revive, target: dead, uses: {option: revives}}}
transporter:
  side: town
  alignment: town_support
  group: 6
  immune: {option: transport_order, first: [block, control], listed: [control]}
  abilities: {transport: {does: swap, target: any}}
villager: {side: town, group: 12}

godfather:
  side: mafia
  alignment: mafia_killing
  group: 5
  unique: true
  defence: 3
  seems: {option: godfather_suspicious, "no": never_suspicious, "yes": suspicious}
  abilities: {kill: {does: team_kill, carries: leader}}
mafioso:
  side: mafia
  alignment: mafia_killing
  group: 8
  unique: true
  heir: true
  becomes: {role: godfather, when: leader_dies}
  abilities: {kill: {does: team_kill, carries: first}}
ambusher:
  side: mafia
  alignment: mafia_killing
  group: 8
  unique: true
  abilities:
    ambush:
      does: attack
      hits: {option: ambush, all: visitors, one: one_visitor}
      cause: ambusher
      words: "ambush the visitors of {target}"
      words_es: "emboscar a quien visite a {target}"
disguiser:
  side: mafia
  alignment: mafia_deception
  group: 3
  abilities: {disguise: {does: disguise}}
forger:
  side: mafia
  alignment: mafia_deception
  group: 2
  abilities: {forge: {does: forge, uses: {option: forges}}}
framer:
  side: mafia
  alignment: mafia_deception
  group: 9
  abilities: {frame: {does: frame}}
hypnotist:
  side: mafia
  alignment: mafia_deception
  group: 6
  abilities: {hypnotise: {does: hypnotise}}
janitor:
  side: mafia
  alignment: mafia_deception
  group: 7
  abilities: {clean: {does: clean, uses: {option: cleans}}}
blackmailer:
  side: mafia
  alignment: mafia_support
  group: 10
  abilities: {blackmail: {does: blackmail}}
consigliere:
  side: mafia
  alignment: mafia_support
  group: 4
  abilities: {unmask: {does: unmask}}
consort:
  side: mafia
  alignment: mafia_support
  group: 6
  immune: [block]
  abilities: {block: {does: block}}
goon:
  side: mafia
  group: 12
  abilities: {kill: {does: team_kill}}

jester:
  side: none
  alignment: neutral_evil
  group: 9
  wins: lynched
  abilities:
    haunt:
      does: attack
      when: night_after_lynch
      target: voter
      level: 3
      remote: true
      cause: haunt
      words: "haunt {target}"
      words_es: "atormentar a {target}"
executioner:
  side: none
  alignment: neutral_evil
  group: 1
  defence: 1
  wins: target_lynched
  becomes: {role: jester, when: target_dies}
witch:
  side: none
  alignment: neutral_evil
  group: 2
  defence: 1
  immune: [block, control]
  wins: town_loses
  abilities: {control: {does: control}}
serial_killer:
  side: alone
  alignment: neutral_killing
  group: 3
  defence: 1
  duel: 4
  seems: suspicious
  abilities:
    stab: {does: attack, cause: serial_killer, words: "stab {target}", words_es: "apuñalar a {target}"}
    retaliate:
      option: sk_retaliates
      all: {does: attack, when: visited, cause: serial_killer}
      blockers: {does: attack, when: visited, provoked_by: block, cause: serial_killer}
    break_out:
      option: jailed_killer_strikes
      "yes": {does: attack, when: jailed, cause: serial_killer}
arsonist:
  side: alone
  alignment: neutral_killing
  group: 5
  defence: {option: killer_defence, "no": 0, "yes": 1}
  duel: 5
  seems: never_suspicious
  abilities:
    douse: {does: mark, words: "douse {target}", words_es: "rociar a {target}"}
    ignite:
      does: attack
      target: none
      hits: marked
      level: 3
      cause: arsonist
      words: light the fire
      words_es: prender fuego
    splash: {does: mark, when: visited, provoked_by: block}
werewolf:
  side: alone
  alignment: neutral_killing
  group: 1
  unique: true
  defence: {option: killer_defence, "no": 0, "yes": 1}
  duel: 6
  abilities:
    maul:
      does: attack
      hits: both
      level: 2
      nights: {from: 2, every: {option: moon_period}}
      cause: werewolf
      words: "maul {target}"
      words_es: "despedazar a {target}"
    lurk:
      does: attack
      when: visited_at_home
      level: 2
      nights: {from: 2, every: {option: moon_period}}
      cause: werewolf
    hide: {does: vest, when: always, nights: {from: 2, every: {option: moon_period}}}
    break_out:
      option: jailed_killer_strikes
      "yes":
        does: attack
        when: jailed
        level: 2
        nights: {from: 2, every: {option: moon_period}}
        cause: werewolf
juggernaut:
  side: alone
  alignment: neutral_killing
  group: 8
  unique: true
  defence: 1
  duel: 7
  abilities:
    crush:
      does: attack
      grows: true
      cause: juggernaut
      words: "crush {target}"
      words_es: "aplastar a {target}"
survivor:
  side: none
  alignment: neutral_benign
  group: 11
  wins: alive
  abilities: {vest: {does: vest, target: self, uses: {option: survivor_vests}}}
amnesiac:
  side: none
  alignment: neutral_benign
  group: 11
  abilities: {remember: {does: remember, target: dead}}
guardian_angel:
  side: none
  alignment: neutral_benign
  group: 10
  immune: [control]
  wins: target_alive
  becomes: {role: survivor, when: target_dies, uses: {option: angel_vests}}
  abilities:
    protect:
      does: shield
      target: ward
      visits: false
      uses: {option: angel_protections}
      words: protect the ward
      words_es: amparar al protegido
vampire:
  side: vampires
  group: 9
  abilities:
    bite:
      does: [team_kill, convert]
      carries: newest
      most: {option: vampire_cap}
      cause: vampire
      words: "bite {target}"
      words_es: "morder a {target}"
medusa:
  side: alone
  group: 11
  unique: true
  duel: 3
  abilities:
    petrify:
      does: [attack, stone]
      level: 2
      nights: {from: 3}
      cause: medusa
      words: "petrify {target}"
      words_es: "petrificar a {target}"
    gaze:
      does: [attack, stone]
      target: self
      hits: visitors
      level: 2
      uses: {option: gazes}
      cause: medusa
      words: gaze at all visitors
      words_es: mirar a todo visitante

# The rest of the web game's lobby. The last of the Coven holds the Necronomicon: `needs: last`.

tracker:
  name_es: Rastreador
  side: town
  alignment: town_investigative
  group: 4
  abilities: {track: {does: track}}
pirate:
  name_es: Pirata
  side: none
  alignment: neutral_chaos
  group: 8
  wins: {kills: 2}
  abilities:
    duel:
      does: [block, attack]
      level: 2
      chance: 33.33%
      words: "duel {target}"
      words_es: "batirse con {target}"
plaguebearer:
  name_es: Portador de la Plaga
  aliases: [pb]
  side: alone
  alignment: neutral_killing
  group: 4
  unique: true
  duel: 1
  becomes: {role: pestilence, when: all_marked}
  abilities:
    infect:
      does: mark
      hits: both
      spreads: true
      visits: false
      words: "infect {target}"
      words_es: "infectar a {target}"
pestilence:
  name_es: Pestilencia
  side: alone
  with: plaguebearer
  group: 4
  drawn: false
  defence: 4
  duel: 8
  immune: [block, control]
  abilities:
    ravage:
      does: attack
      level: 3
      visits: false
      words: "ravage {target}"
      words_es: "asolar a {target}"
    contagion: {does: attack, when: visited, level: 3}
coven_leader:
  name_es: Líder del Aquelarre
  aliases: [cl]
  side: coven
  alignment: coven_evil
  group: 2
  unique: true
  seems: not_suspicious
  immune: [block, control]
  abilities:
    control: {does: control}
    drain: {does: attack, needs: last, words: "drain {target}", words_es: "consumir a {target}"}
hex_master:
  name_es: Maestro de Maleficios
  aliases: [hm]
  side: coven
  alignment: coven_evil
  group: 9
  seems: not_suspicious
  abilities:
    hex: {does: mark, words: "hex {target}", words_es: "maldecir a {target}"}
    astral_hex:
      does: mark
      visits: false
      needs: last
      words: "hex {target} from afar"
      words_es: "maldecir de lejos a {target}"
    doom:
      does: attack
      target: none
      hits: marked
      level: 3
      needs: all_marked
      words: unleash the hexes
      words_es: desatar los maleficios
poisoner:
  name_es: Envenenador
  side: coven
  alignment: coven_evil
  group: 1
  abilities:
    poison:
      does: attack
      level: 3
      delay: 1
      words: "poison {target}"
      words_es: "envenenar a {target}"
    quick_poison:
      does: attack
      level: 3
      needs: last
      words: "poison {target} outright"
      words_es: "envenenar en el acto a {target}"
potion_master:
  name_es: Maestro de Pociones
  aliases: [pm]
  side: coven
  alignment: coven_evil
  group: 3
  abilities:
    attack: {does: attack}
    heal: {does: heal}
    unmask: {does: unmask}
necromancer:
  name_es: Nigromante
  aliases: [necro]
  side: coven
  alignment: coven_evil
  group: 7
  abilities:
    reanimate: {does: borrow, target: dead, uses: 3}
    reanimate_freely: {does: borrow, target: dead, needs: last}
coven_medusa:
  name_es: Medusa del Aquelarre
  side: coven
  alignment: coven_evil
  group: 11
  unique: true
  abilities:
    petrify:
      does: [attack, stone]
      level: 2
      needs: last
      cause: medusa
      words: "petrify {target}"
      words_es: "petrificar a {target}"
    gaze:
      does: [attack, stone]
      target: self
      hits: visitors
      level: 2
      uses: {option: gazes}
      cause: medusa
      words: gaze at all visitors
      words_es: mirar a todo visitante

# Forum Mafia.

jailkeeper:
  name_es: Guardián
  aliases: [jk]
  side: town
  alignment: town_protective
  abilities: {keep: {does: [block, heal], words: "keep {target} in", words_es: "retener a {target}"}}
bulletproof:
  name_es: Antibalas
  aliases: [bp, bulletproof townie]
  side: town
  alignment: town_protective
  lives: 2
mason: {name_es: Masón, side: town, knows: [mason]}
miller: {name_es: Molinero, side: town, alignment: town_support, seems: suspicious}
innocent_child:
  name_es: Niño Inocente
  aliases: [ic]
  side: town
  alignment: town_support
  abilities: {reveal: {does: reveal, when: day}}
jack_of_all_trades:
  name: Jack of All Trades
  name_es: Manitas
  aliases: [joat]
  side: town
  alignment: town_support
  abilities:
    check: {does: check, uses: 1}
    shoot: {does: attack, uses: 1, cause: vigilante, words: "shoot {target}", words_es: "disparar a {target}"}
    heal: {does: heal, uses: 1}
parity_cop:
  name_es: Policía de Paridad
  side: town
  alignment: town_investigative
  abilities: {compare: {does: compare}}
ninja:
  side: mafia
  alignment: mafia_killing
  abilities: {kill: {does: team_kill, visits: false}}
strongman:
  name_es: Forzudo
  side: mafia
  alignment: mafia_killing
  abilities: {kill: {does: team_kill, pierces: true}}
vengeful:
  name_es: Vengativo
  side: town
  alignment: town_killing
  abilities: {revenge: {does: attack, when: lynched}}
traitor:
  name_es: Traidor
  side: mafia
  alignment: mafia_support
  known: false

# The Werewolf table.

wolf: {name_es: Lobo, aliases: [wolves], like: goon}
seer:
  name_es: Adivina
  side: town
  alignment: town_investigative
  abilities: {check: {does: check}}
hunter:
  name_es: Cazador
  side: town
  alignment: town_killing
  abilities: {last_shot: {does: attack, when: dies, words: "shoot {target}", words_es: "disparar a {target}"}}
cupid:
  name_es: Cupido
  side: town
  alignment: town_support
  unique: true
  abilities: {link: {does: link, target: any, nights: [1]}}
village_witch:
  name_es: Bruja de la Aldea
  side: town
  alignment: town_protective
  abilities:
    heal: {does: heal, target: any, uses: 1}
    poison: {does: attack, uses: 1, words: "poison {target}", words_es: "envenenar a {target}"}
fool:
  name_es: Loco
  aliases: [tanner]
  side: none
  alignment: neutral_evil
  wins: lynched
  ends_game: true
minion:
  name_es: Lacayo
  side: mafia
  alignment: mafia_support
  known: false
  seems: not_suspicious
cursed:
  name_es: Maldito
  side: town
  alignment: town_support
  becomes: {role: wolf, when: attacked}
