# Can every role win? This is classic15 with its open slots widened to deal all 43 roles.
game: mafia
title: Fifteen players, every role
games: 50000
setup:
  roles: {godfather: 1, mafioso: 1, mafia_helper: 2, killer: 1, loner: 1, jailor: 1, reserve: 1,
          town_investigative: 2, town_protective: 2, town_killing: 1, town_support: 2}
  slots:
    reserve: [villager, vampire_hunter, sheriff, lookout, doctor, escort, medium]
    mafia_helper: [ambusher, disguiser, forger, framer, hypnotist, janitor, blackmailer,
                   consigliere, consort, goon]
    loner: [jester, executioner, witch, survivor, amnesiac, guardian_angel]
    killer: [serial_killer, arsonist, werewolf, juggernaut, vampire, medusa]
targets:
  roles.sheriff: {min: 1%}
  roles.investigator: {min: 1%}
  roles.lookout: {min: 1%}
  roles.spy: {min: 1%}
  roles.psychic: {min: 1%}
  roles.doctor: {min: 1%}
  roles.bodyguard: {min: 1%}
  roles.crusader: {min: 1%}
  roles.trapper: {min: 1%}
  roles.vigilante: {min: 1%}
  roles.veteran: {min: 1%}
  roles.vampire_hunter: {min: 1%}
  roles.jailor: {min: 1%}
  roles.escort: {min: 1%}
  roles.mayor: {min: 1%}
  roles.medium: {min: 1%}
  roles.retributionist: {min: 1%}
  roles.transporter: {min: 1%}
  roles.villager: {min: 1%}
  roles.godfather: {min: 1%}
  roles.mafioso: {min: 1%}
  roles.ambusher: {min: 1%}
  roles.disguiser: {min: 1%}
  roles.forger: {min: 1%}
  roles.framer: {min: 1%}
  roles.hypnotist: {min: 1%}
  roles.janitor: {min: 1%}
  roles.blackmailer: {min: 1%}
  roles.consigliere: {min: 1%}
  roles.consort: {min: 1%}
  roles.goon: {min: 1%}
  roles.jester: {min: 1%}
  roles.executioner: {min: 1%}
  roles.witch: {min: 1%}
  roles.serial_killer: {min: 1%}
  roles.arsonist: {min: 1%}
  roles.werewolf: {min: 1%}
  roles.juggernaut: {min: 1%}
  roles.survivor: {min: 1%}
  roles.amnesiac: {min: 1%}
  roles.guardian_angel: {min: 1%}
  roles.vampire: {min: 1%}
  roles.medusa: {min: 1%}
