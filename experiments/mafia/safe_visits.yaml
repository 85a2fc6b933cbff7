# Are the Mafia's quiet roles worth anything when a visit carries no risk? Nobody here kills or
# sees a visitor. Compare the Mafia's rate in each variant with that in its idle twin.
game: mafia
title: The Mafia's helpers, where visits are safe
games: 40000
setup:
  roles: {sheriff: 1, investigator: 1, doctor: 1, escort: 1, villager: 4, godfather: 1, mafioso: 1,
          helper: 1}
  slots: {helper: [goon]}
variants:
  framer: {setup: {slots: {helper: [framer]}}}
  idle framer:
    setup: {slots: {helper: [framer]}}
    bots: {framer: {idle: yes}}
  hypnotist: {setup: {slots: {helper: [hypnotist]}}}
  idle hypnotist:
    setup: {slots: {helper: [hypnotist]}}
    bots: {hypnotist: {idle: yes}}
  blackmailer: {setup: {slots: {helper: [blackmailer]}}}
  idle blackmailer:
    setup: {slots: {helper: [blackmailer]}}
    bots: {blackmailer: {idle: yes}}
  consigliere: {setup: {slots: {helper: [consigliere]}}}
  idle consigliere:
    setup: {slots: {helper: [consigliere]}}
    bots: {consigliere: {idle: yes}}
