game: mafia
precision: 0.5%
setup:
  define:
    warden:
      side: town
      abilities:
        keep: {does: [block, heal], repeat: no}
  roles: {villager: 5, sheriff: 1, warden: 1, godfather: 1, goon: 1}
targets:
  town: [45%, 55%]
