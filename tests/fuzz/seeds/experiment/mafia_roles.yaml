game: mafia
rules: {preset: forum, lovers: 1, role_list: hidden}
setup:
  define:
    nurse: {like: doctor, lives: 2, abilities: {heal_self: null}}
    priest:
      side: cult
      alignment: zealots
      becomes: {role: nurse, when: {gone: mafia}}
      abilities:
        call: {does: [convert, check], uses: {option: bullets}, nights: {from: 2}, chance: 50%}
        curse: {does: attack, when: dies, level: 2}
    loner: {side: none, wins: {kills: 2}, abilities: {hit: {does: attack, delay: 1, hits: both}}}
  roles: "3 villagers, 1-shot Cop, nurse x2, zealots, Mafia Goon, loner"
  weights: {nurse: 2}
  ban: [spy]
