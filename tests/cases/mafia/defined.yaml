# Roles of one's own: every key and effect of docs/mafia-roles.md that no released role shows.
- game: mafia
  name: A built-in name changes that role, and like merges abilities by name
  define:
    godfather: {defence: 0, seems: suspicious}
    sniper: {like: vigilante, abilities: {shoot: {uses: 1, guilt: none}}}
    quack: {like: doctor, abilities: {heal_self: null}}
  players: {s: sniper, q: quack, c: sheriff, g: godfather, m: mafioso, a: villager, b: villager}
  steps:
    - night: {s: g, q: q, c: g}
  expect: {dead: [g], causes: {g: [vigilante]}, refused: [q], charges: {s: 0}, learned: {c: suspicious}}
- game: mafia
  name: Blocks fall together, and spare only a block
  players: {j: jailkeeper, c: consort, s: sheriff, g: goon, a: villager, b: villager, d: villager}
  steps:
    - night: {j: s, c: j, s: g, g: s}
  expect: {dead: [s], learned: {s: null}, fired: [M-DEF-2, M-JAILKEEPER, M-JAILKEEPER.keep]}
- game: mafia
  name: A spare life takes one night, but not an execution
  players: {p: bulletproof, q: bulletproof, j: jailor, g: goon, k: serial_killer, a: villager, b: villager}
  steps:
    - night: {g: p, k: p, j: {execute: q}}
  expect: {dead: [q], lives: {p: 1}, notices: {p: [survived]}, fired: [M-DEF-4]}
- game: mafia
  name: An immunity voids its effect and no other
  define: {ghost: {side: town, immune: [check, heal]}}
  players: {x: ghost, s: sheriff, i: investigator, d: doctor, g: goon, a: villager}
  steps:
    - night: {s: x, i: x, d: x, g: x}
  expect: {dead: [x], learned: {s: null, i: [ghost]}, fired: [M-DEF-5]}
- game: mafia
  name: A Strongman passes a block, a heal and a guard
  rules: {guard_when_healed: yes}
  players: {m: strongman, e: escort, d: doctor, b: bodyguard, a: villager, c: villager}
  steps:
    - night: {m: a, e: m, d: a, b: a}
  expect: {dead: [a], causes: {a: [mafia]}, fired: [M-DEF-6]}
- game: mafia
  name: Poison lands a night later, though the Poisoner is dead and a guard is there
  players: {p: poisoner, l: coven_leader, b: bodyguard, a: villager, c: villager, d: villager, e: villager}
  steps:
    - {night: {p: a, b: a}, expect: {dead: []}}
    - lynch: p
    - night: {b: a}
  expect: {dead: [p, a], causes: {a: [poisoner]}, fired: [M-DEF-7]}
- game: mafia
  name: A case may open with an attack on its way
  players: {p: poisoner, a: villager, b: villager, c: villager}
  delayed: [{by: p, on: [a]}]
  steps: [{night: {}}]
  expect: {dead: [a]}
- game: mafia
  name: A Pirate who loses his duel does nothing, and wins with his second kill
  players: {p: {role: pirate, kills: 1}, s: sheriff, g: goon, a: villager, b: villager, c: villager}
  steps:
    - night: {p: s, s: g}
      chance: {works: {p: no}}
      expect: {dead: [], learned: {s: suspicious}, notices: {p: [failed]}, fired: [M-DEF-8]}
    - night: {p: s, s: g}
      chance: {works: {p: yes}}
  expect: {dead: [s], learned: {s: null}, winners: [p], outcome: null}
- game: mafia
  name: Parting shots follow one another before the win check
  players: {v: vengeful, h: hunter, g: goon, a: villager}
  steps:
    - {lynch: v, parting: {v: h, h: g}}
  expect: {dead: [v, h, g], outcome: town, fired: [M-DEF-9]}
- game: mafia
  name: The Vengeful does not shoot when killed at night
  players: {v: vengeful, g: goon, a: villager, b: villager, c: villager}
  steps:
    - {night: {g: v}, parting: {v: g}}
  expect: {dead: [v]}
- game: mafia
  name: An attack by day leaves the vote to come
  define: {gunner: {side: town, abilities: {fire: {does: attack, when: day, uses: 1}}}}
  players: {x: gunner, g: goon, f: goon, a: villager, b: villager, c: villager}
  steps:
    - {day: {x: g}, expect: {dead: [g], causes: {g: [gunner]}}}
    - {day: {x: f}, expect: {refused: [x]}}
    - lynch: f
  expect: {outcome: town, fired: [M-DEF-10]}
- game: mafia
  name: A Necromancer shoots with a dead Vigilante's gun
  players: {n: necromancer, l: coven_leader, v: {role: vigilante, alive: false}, a: villager, b: villager, c: villager, d: villager}
  steps:
    - night: {n: [v, a]}
  expect: {dead: [a], causes: {a: [vigilante]}, charges: {n: 2}, fired: [M-DEF-11]}
- game: mafia
  name: Cupid's lovers die together
  first_night: 1
  players: {c: cupid, w: wolf, a: villager, b: villager, d: villager, e: seer}
  steps:
    - night: {c: [a, b], w: a, e: w}
  expect: {dead: [a, b], causes: {b: [heartbreak]}, learned: {e: suspicious}, fired: [M-LOVERS]}
- game: mafia
  name: Lovers of two sides win as the last alive
  players: {w: {role: wolf, lovers: a}, a: villager, b: villager}
  steps: [{lynch: b}]
  expect: {outcome: lovers, winners: [w, a], fired: [M-LOVERS.win]}
- game: mafia
  name: A lynched Fool wins alone
  players: {f: fool, s: survivor, w: wolf, a: villager, b: villager}
  steps: [{lynch: f}]
  expect: {outcome: fool, winners: [f], fired: [M-WIN-7]}
- game: mafia
  name: The Cursed joins the wolves who attack him, and a Minion passes a check
  players: {c: cursed, w: wolf, m: minion, s: seer, a: villager, b: villager, d: villager, e: villager}
  steps:
    - night: {w: c, s: m}
  expect: {dead: [], roles: {c: wolf}, learned: {s: not_suspicious}}
- game: mafia
  name: The Mafia may kill a Traitor, who is not promoted
  players: {t: traitor, u: traitor, g: goon, a: villager, b: villager, c: villager, d: villager}
  steps:
    - night: {g: t}
    - lynch: g
  expect: {dead: [t, g], roles: {u: traitor}, outcome: null}
- game: mafia
  name: A Tracker follows a moved visit, and loses a Ninja
  players: {t: tracker, u: tracker, n: ninja, d: doctor, x: transporter, a: villager, b: villager, c: villager}
  steps:
    - night: {t: d, u: n, n: c, d: a, x: [a, b]}
  expect: {dead: [c], learned: {t: [b], u: []}}
- game: mafia
  name: A Parity Cop compares with his last, and a Miller seems suspicious
  players: {p: parity_cop, m: miller, g: goon, a: villager, b: mason, c: mason}
  steps:
    - {night: {p: m}, expect: {learned: {p: null}}}
    - {night: {p: g}, expect: {learned: {p: same}}}
    - night: {p: a}
  expect: {learned: {p: different}}
- game: mafia
  name: The Jack and the village Witch have a counter for each ability
  players: {j: jack_of_all_trades, v: village_witch, w: wolf, x: wolf, a: villager, b: villager, c: villager}
  steps:
    - night: {j: {check: w}, v: {heal: a}, w: a}
    - night: {j: {heal: b}, v: {poison: w}, x: b}
  expect: {dead: [w], charges: {j: {check: 0, shoot: 1, heal: 0}, v: {heal: 0, poison: 0}}}
- game: mafia
  name: An Innocent Child reveals, and a heavy vote counts unrevealed
  define: {elder: {side: town, vote: 3}}
  players: {i: innocent_child, e: elder, g: goon, f: goon, a: villager, b: villager}
  steps:
    - talk: {i: reveal}
    - lynch: {accused: g, guilty: [e], innocent: [f, i]}
  expect: {revealed: [i], dead: [g]}
- game: mafia
  name: The plague spreads by visits, and makes a Pestilence
  players: {p: plaguebearer, s: sheriff, a: villager, b: villager}
  steps:
    - {night: {p: a}, expect: {doused: {p: [a]}}}
    - {night: {p: b, s: a}, expect: {roles: {p: pestilence}}}
    - night: {p: a, s: p}
  expect: {dead: [a, s], outcome: null}
- game: mafia
  name: Hexes fall only when every outsider bears one
  rules: {mafia_win: last}
  players: {h: hex_master, m: potion_master, a: {role: villager, marked_by: h}, b: villager}
  steps:
    - {night: {h: {doom: true}, m: {unmask: a}}, expect: {refused: [h], learned: {m: villager}}}
    - night: {h: b}
    - night: {h: {doom: true}}
  expect: {dead: [a, b], outcome: coven}
- game: mafia
  name: The last of the Coven holds the Necronomicon
  players: {m: coven_medusa, l: coven_leader, a: villager, b: villager, c: villager, d: villager}
  steps:
    - {night: {m: {petrify: a}}, expect: {dead: [], refused: [m]}}
    - lynch: l
    - night: {m: {petrify: a}}
  expect: {dead: [l, a], shown: {a: null}}
- game: mafia
  name: A new team converts, and wins by numbers
  define:
    priest: {side: cult, abilities: {recruit: {does: convert, into: acolyte}}}
    acolyte: {side: cult}
  players: {p: priest, a: villager, b: villager, c: villager}
  steps:
    - night: {p: a}
  expect: {roles: {a: acolyte}, outcome: cult, winners: [p, a]}
- game: mafia
  name: Abilities answer a visit and an attack
  define:
    bomb: {side: town, abilities: {blast: {does: attack, when: attacked, level: 3}}}
    gossip: {side: town, abilities: {peep: {does: watch, when: visited}}}
  players: {x: bomb, y: gossip, g: godfather, s: sheriff, k: arsonist, a: villager}
  steps:
    - night: {g: x, s: y}
  expect: {dead: [x], learned: {y: [s]}, notices: {g: [survived]}}
- game: mafia
  name: A deputy steps in, and a role changes with the night or its last use
  define:
    deputy: {side: town, becomes: {role: sheriff, when: {gone: sheriff}}}
    sleeper: {side: town, becomes: {role: doctor, when: {night: 2}}}
    novice: {side: town, abilities: {look: {does: check, uses: 1}}, becomes: {role: villager, when: spent}}
  players: {d: deputy, z: sleeper, n: novice, s: sheriff, g: goon}
  steps:
    - night: {g: s, n: g}
  expect: {roles: {d: sheriff, z: doctor, n: villager}}
- game: mafia
  name: Nights, repeats and outsiders limit a choice
  define:
    slow: {side: town, abilities: {look: {does: check, nights: [3]}}}
    fickle: {side: mafia, group: sheriff, abilities: {hold: {does: block, repeat: no, target: outsider}}}
  players: {s: slow, f: {role: fickle, last_target: s}, e: fickle, g: goon, i: investigator, a: villager, b: villager, c: villager}
  steps:
    - night: {s: g, f: s, e: g, i: f}
  expect: {refused: [s, f, e], learned: {i: [sheriff, executioner, werewolf, fickle]}}
- game: mafia
  name: A modifier makes a role
  players: {c: 1-shot Cop, m: macho Doctor, d: doctor, g: goon, a: villager, b: villager}
  steps:
    - night: {c: g, d: m, g: m}
  expect: {dead: [m], charges: {c: 0}, roles: {c: 1_shot_sheriff, m: macho_doctor}}
- game: mafia
  name: Under the forum preset, a Consort blocks and carries the kill
  rules: {preset: forum}
  players: {c: consort, g: goon, d: doctor, a: villager, b: villager, e: villager, f: villager}
  steps:
    - night: {c: {block: d, kill: a}, d: a}
  expect: {dead: [a], roles: {c: consort}}
- game: mafia
  name: Votes for nobody spare the day only if they weigh most
  rules: {vote_mode: plurality, no_lynch: yes}
  players: {g: goon, a: villager, b: villager, c: villager, d: villager}
  steps:
    - {ballot: {a: g, b: g, c: nobody}, expect: {dead: [], accused: null, fired: [M-VOTE-1.no_lynch]}}
    - night: {}
    - ballot: {a: g, b: g, g: a}
  expect: {dead: [g]}
- game: mafia
  name: A large team kills twice, from its first night
  rules: {second_kill_at: 3, team_kill_from: 3}
  players: {g: goon, h: goon, i: goon, a: villager, b: villager, c: villager, d: villager, e: villager, f: villager}
  steps:
    - {night: {g: a}, expect: {dead: [], refused: [g]}}
    - night: {g: a, h: b, i: c}
  expect: {dead: [a, b], refused: [g, i], fired: [M-MAFIA-1.second]}
- game: mafia
  name: The game is drawn at the dawn of draw_day
  rules: {draw_day: 3}
  players: {g: goon, a: villager, b: villager, c: villager}
  steps: [{night: {g: a}}]
  expect: {outcome: draw, fired: [M-WIN-8]}
- game: mafia
  name: A 1-shot Ninja goes on to kill in plain sight
  players: {n: 1-shot Ninja, t: tracker, a: villager, b: villager, c: villager, d: villager}
  steps:
    - {night: {n: a, t: n}, expect: {learned: {t: []}}}
    - night: {n: b, t: n}
  expect: {dead: [a, b], learned: {t: [b]}}
- game: mafia
  name: The level of a heal, a vest and a guard is the designer's
  define:
    surgeon: {side: town, abilities: {mend: {does: heal, level: 3}}}
    padded: {side: town, abilities: {pad: {does: vest, level: 1}}}
    knight: {side: town, abilities: {escort: {does: guard, level: 4}}}
    ogre: {side: alone, defence: 3, abilities: {smash: {does: attack, level: 3}}}
  players: {s: surgeon, p: padded, k: knight, x: ogre, y: ogre, z: ogre, a: villager, b: villager}
  steps:
    - night: {s: a, x: a, p: {pad: true}, y: p, k: b, z: b}
  expect: {dead: [p, k, z]}
- game: mafia
  name: An attack on visitors spares its host, and one on both does not
  define:
    sniper: {side: alone, abilities: {wait: {does: attack, hits: visitors}}}
    bomber: {side: alone, abilities: {blast: {does: attack, hits: both}}}
    ghost: {side: town, abilities: {peek: {does: check, visits: no}}}
  players: {x: sniper, y: bomber, g: ghost, s: sheriff, t: sheriff, a: villager, b: villager}
  steps:
    - night: {x: a, s: a, g: a, y: b, t: b}
  expect: {dead: [s, t, b], learned: {g: not_suspicious}}
- game: mafia
  name: An unseen visit is safe from a Veteran and a Serial Killer, and passes a trap
  define:
    ghost: {side: town, abilities: {peek: {does: check, visits: no}}}
  players:
    {g: ghost, h: ghost, v: veteran, k: serial_killer, n: ninja, t: {role: trapper, traps: [a]}, a: villager}
  steps:
    - night: {g: v, v: {alert: true}, h: k, n: a}
  expect: {dead: [a], learned: {g: not_suspicious, h: suspicious}}
- game: mafia
  name: Even nights, a target of any player, and an ability that a block spares its use
  define:
    owl: {side: town, abilities: {mend: {does: heal, target: any, nights: even, uses: 2}}}
  players: {o: owl, c: consort, g: goon, a: villager, b: villager, d: villager, e: villager, f: villager}
  steps:
    - {night: {o: o, g: o}, expect: {dead: [], charges: {o: 1}}}
    - {night: {o: a}, expect: {refused: [o]}}
    - night: {o: a, c: o, g: a}
  expect: {dead: [a], charges: {o: 1}}
- game: mafia
  name: Defence and lives add up over nights, but a lynch takes every life
  define: {cat: {side: town, lives: 3, defence: 1}}
  players: {c: cat, g: goon, w: werewolf, a: villager, b: villager, d: villager}
  steps:
    - {night: {w: c}, expect: {lives: {c: 2}}}
    - {night: {g: c}, expect: {lives: {c: 2}}}
    - lynch: c
  expect: {dead: [c]}
- game: mafia
  name: A role immune to blocks and control acts as it chose
  define: {stoic: {like: sheriff, immune: [block, control]}}
  players: {s: stoic, c: consort, w: witch, g: goon, a: villager, b: villager, d: villager}
  steps:
    - night: {s: g, c: s, w: [s, a]}
  expect: {learned: {s: suspicious}}
- game: mafia
  name: Each way to win for a role with no side
  define:
    clown: {side: none, wins: lynched}
    hermit: {side: none, wins: alive}
    accuser: {side: none, wins: target_lynched}
    godmother: {side: none, wins: target_alive}
    vulture: {side: none, wins: town_loses}
  players:
    {c: clown, h: hermit, x: {role: accuser, target: a}, m: {role: godmother, target: h}, v: vulture,
     g: goon, a: villager, b: villager}
  steps:
    - {lynch: c, expect: {winners: [c]}}
    - night: {g: m}
    - lynch: a
  expect: {outcome: mafia, winners: [c, h, x, m, v, g]}
- game: mafia
  name: A win by kills may end the game
  define: {reaper: {side: none, wins: {kills: 2}, ends_game: yes, abilities: {cut: {does: attack}}}}
  players: {r: reaper, s: survivor, g: goon, a: villager, b: villager, c: villager, d: villager}
  steps:
    - {night: {r: a}, expect: {outcome: null}}
    - night: {r: g}
  expect: {outcome: reaper, winners: [r]}
- game: mafia
  name: Two teams each kill, and neither wins by numbers while the other lives
  define: {enforcer: {side: triad, abilities: {hit: {does: team_kill}}}}
  players: {x: enforcer, y: enforcer, g: goon, s: sheriff, a: villager, b: villager}
  steps:
    - night: {x: a, y: s, g: b, s: x}
      expect: {dead: [a, b], refused: [y], learned: {s: suspicious}, causes: {a: [triad]}, outcome: null}
    - lynch: g
  expect: {outcome: triad, winners: [x, y]}
- game: mafia
  name: A Hunter killed at night shoots the last wolf before the win check
  players: {h: hunter, w: wolf, a: villager}
  steps:
    - {night: {w: h}, parting: {h: w}}
  expect: {dead: [h, w], outcome: town}
- game: mafia
  name: An ability that answers a visit spends its use, and no block stops it
  define: {porcupine: {side: town, abilities: {quills: {does: attack, when: visited, uses: 1}}}}
  players: {p: porcupine, c: consort, s: sheriff, g: goon, a: villager, b: villager}
  steps:
    - {night: {c: p}, expect: {dead: [c]}}
    - night: {s: p}
  expect: {dead: [c], charges: {p: 0}}
- game: mafia
  name: The Coven Leader controls, and the Potion Master heals or attacks
  players: {l: coven_leader, m: potion_master, v: vigilante, a: villager, b: villager, c: villager, d: villager, e: villager}
  steps:
    - {night: {m: {heal: l}, v: l}, expect: {dead: []}}
    - night: {l: [v, a], v: l, m: {attack: b}}
  expect: {dead: [v, a, b], causes: {v: [guilt], b: [potion_master]}}
- game: mafia
  name: A Jailkeeper's patient is saved and cannot act
  players: {j: jailkeeper, s: sheriff, g: goon, a: villager, b: villager}
  steps:
    - night: {j: s, s: g, g: s}
  expect: {dead: [], learned: {s: null}}
- game: mafia
  name: A mark waits for the attack that spends it
  define:
    curser:
      side: alone
      abilities: {curse: {does: mark}, reap: {does: attack, target: none, level: 2}}
  players: {x: curser, a: villager, b: villager, c: villager, d: villager}
  steps:
    - night: {x: {curse: a}}
    - night: {x: {curse: b}}
    - night: {x: {reap: true}}
  expect: {dead: [a, b], doused: {x: []}}
- game: mafia
  name: A guard who converts takes his ward, and still kills the attacker
  define: {zealot: {side: cult, abilities: {shelter: {does: [guard, convert]}}}}
  players: {z: zealot, g: goon, a: villager, b: villager, c: villager}
  steps:
    - night: {z: a, g: a}
  expect: {dead: [z, g], roles: {a: zealot}}
- game: mafia
  name: Basic immunity lowers a defence of 3, and leaves the 2 beside it
  rules: {immunity: basic}
  define: {smith: {side: town, abilities: {arm: {does: vest, target: other, level: 2}}}}
  players: {s: smith, t: smith, v: survivor, w: werewolf, m: medusa, a: villager, b: villager}
  first_night: 4
  steps:
    - night: {s: v, v: {vest: true}, t: w, w: v, m: w}
  expect: {dead: [s]}
- game: mafia
  name: The trap of one who converts does not convert through his other attack
  define:
    priest:
      side: cult
      abilities: {snare: {does: [trap, convert]}, stab: {does: attack}}
  players: {p: {role: priest, traps: [a]}, v: vigilante, a: villager, b: villager, c: villager}
  steps:
    - night: {p: {stab: v}, v: a}
  expect: {dead: [v], causes: {v: [trap, priest]}}
