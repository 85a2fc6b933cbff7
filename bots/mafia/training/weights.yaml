# `make weights GAMES=mafia` fits data/weights.yaml by self-play on these lists. One set of weights
# serves every side and list. The lists of experiments/mafia/kept_out.yaml are left out, and so are
# the records of people, to which only `reads` is fitted.
game: mafia
bots: expert
setup: {roles: classic15}
variants:
  mvp12: {setup: {roles: mvp12}}
  mvp12 salem: {setup: {roles: mvp12}, rules: {preset: salem}}
  classic10: {setup: {roles: classic10}, rules: {preset: salem}}
  random town: {setup: {roles: {random_town: 8, godfather: 1, random_mafia: 2, neutral_evil: 1}}}
  cop and doctor:
    setup: {roles: {villager: 7, sheriff: 1, doctor: 1, goon: 2, consort: 1}}
    rules: {preset: forum}
  lone cop: {setup: {roles: {villager: 5, sheriff: 1, goon: 2}}, rules: {preset: forum}}
  hidden bodies:
    setup: {roles: {villager: 6, sheriff: 1, doctor: 1, goon: 3}}
    rules: {preset: forum, reveal: none, wills: yes}
  forum:
    setup: {roles: {villager: 6, random_town: 4, goon: 2, random_mafia: 1}, pool: [forum, sheriff, tracker, vigilante]}
    rules: {preset: forum}
  village:
    setup: {roles: {villager: 5, seer: 1, hunter: 1, village_witch: 1, wolf: 2}}
    rules: {preset: forum, day1_vote: no, no_lynch: no}
train:
  shared: yes
  variants: yes
  sides: [town, mafia]
  rounds: 3
  budget: 1.5M
  # What sets a level apart, what another weight already covers, and what is exact.
  except: [noise, trust, lying, shooting, idle, vote.straying, vote.skipping, vote.clowning]
