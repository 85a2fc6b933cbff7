# What is each ability worth? Each variant leaves one role idle; read that role's own win rate,
# which is its side's. Villager and Executioner have no action to leave unused.
game: mafia
title: Each ability, used and idle
games: 20000
setup:
  roles: {godfather: 1, mafioso: 1, mafia_helper: 2, killer: 1, loner: 1, jailor: 1, reserve: 1,
          town_investigative: 2, town_protective: 2, town_killing: 1, town_support: 2}
  slots:
    reserve: [villager, vampire_hunter, sheriff, lookout, doctor, escort, medium]
    mafia_helper: [ambusher, disguiser, forger, framer, hypnotist, janitor, blackmailer,
                   consigliere, consort, goon]
    loner: [jester, executioner, witch, survivor, amnesiac, guardian_angel]
    killer: [serial_killer, arsonist, werewolf, juggernaut, vampire, medusa]
variants:
  idle sheriff: {bots: {sheriff: {idle: yes}}}
  idle investigator: {bots: {investigator: {idle: yes}}}
  idle lookout: {bots: {lookout: {idle: yes}}}
  idle spy: {bots: {spy: {idle: yes}}}
  idle psychic: {bots: {psychic: {idle: yes}}}
  idle doctor: {bots: {doctor: {idle: yes}}}
  idle bodyguard: {bots: {bodyguard: {idle: yes}}}
  idle crusader: {bots: {crusader: {idle: yes}}}
  idle trapper: {bots: {trapper: {idle: yes}}}
  idle vigilante: {bots: {vigilante: {idle: yes}}}
  idle veteran: {bots: {veteran: {idle: yes}}}
  idle vampire_hunter: {bots: {vampire_hunter: {idle: yes}}}
  idle jailor: {bots: {jailor: {idle: yes}}}
  idle escort: {bots: {escort: {idle: yes}}}
  idle mayor: {bots: {mayor: {idle: yes}}}
  idle medium: {bots: {medium: {idle: yes}}}
  idle retributionist: {bots: {retributionist: {idle: yes}}}
  idle transporter: {bots: {transporter: {idle: yes}}}
  idle godfather: {bots: {godfather: {idle: yes}}}
  idle mafioso: {bots: {mafioso: {idle: yes}}}
  idle ambusher: {bots: {ambusher: {idle: yes}}}
  idle disguiser: {bots: {disguiser: {idle: yes}}}
  idle forger: {bots: {forger: {idle: yes}}}
  idle framer: {bots: {framer: {idle: yes}}}
  idle hypnotist: {bots: {hypnotist: {idle: yes}}}
  idle janitor: {bots: {janitor: {idle: yes}}}
  idle blackmailer: {bots: {blackmailer: {idle: yes}}}
  idle consigliere: {bots: {consigliere: {idle: yes}}}
  idle consort: {bots: {consort: {idle: yes}}}
  idle goon: {bots: {goon: {idle: yes}}}
  idle jester: {bots: {jester: {idle: yes}}}
  idle witch: {bots: {witch: {idle: yes}}}
  idle serial_killer: {bots: {serial_killer: {idle: yes}}}
  idle arsonist: {bots: {arsonist: {idle: yes}}}
  idle werewolf: {bots: {werewolf: {idle: yes}}}
  idle juggernaut: {bots: {juggernaut: {idle: yes}}}
  idle survivor: {bots: {survivor: {idle: yes}}}
  idle amnesiac: {bots: {amnesiac: {idle: yes}}}
  idle guardian_angel: {bots: {guardian_angel: {idle: yes}}}
  idle vampire: {bots: {vampire: {idle: yes}}}
  idle medusa: {bots: {medusa: {idle: yes}}}
