# `make weights GAMES=mafia` fits the weights of evidence here, so that the table's suspicions come
# true as often as they say. The lists are those of weights.yaml, and one with conversions.
game: mafia
bots: expert
setup: {roles: classic15}
variants:
  mvp12: {setup: {roles: mvp12}}
  mvp12 salem: {setup: {roles: mvp12}, rules: {preset: salem}}
  classic15 salem: {rules: {preset: salem}}
  classic15 by day: {rules: {day1_vote: yes}}
  mvp12 by plurality: {setup: {roles: mvp12}, rules: {vote_mode: plurality}}
  classic7: {setup: {roles: classic7}}
  classic10: {setup: {roles: classic10}, rules: {preset: salem}}
  expert15: {setup: {roles: expert15}}
  random town: {setup: {roles: {random_town: 8, godfather: 1, random_mafia: 2, neutral_evil: 1}}}
  anything: {setup: {roles: {random_town: 6, mafioso: 1, any: 5}}, rules: {day1_vote: yes}}
  cop and doctor:
    setup: {roles: {villager: 7, sheriff: 1, doctor: 1, goon: 2, consort: 1}}
    rules: {preset: forum}
  lone cop: {setup: {roles: {villager: 4, sheriff: 1, goon: 2}}, rules: {preset: forum}}
  hidden bodies:
    setup: {roles: {villager: 8, sheriff: 1, goon: 2}}
    rules: {preset: forum, reveal: none, wills: yes}
  forum:
    setup:
      roles: {villager: 5, power: 2, goon: 1, helper: 1}
      slots:
        power: [sheriff, doctor, tracker, jailkeeper, vigilante, bulletproof, parity_cop, villager]
        helper: [goon, consort, ninja]
    rules: {preset: forum}
  vigilante:
    setup: {roles: {villager: 8, vigilante: 1, goon: 3}}
    rules: {preset: forum, reveal: side}
  semi-open:
    setup:
      lists:
        - {villager: 6, sheriff: 1, bulletproof: 1, goon: 1, consort: 1}
        - {villager: 6, tracker: 1, jailkeeper: 1, goon: 1, ninja: 1}
        - {villager: 7, lookout: 1, goon: 2}
    rules: {preset: forum}
  plain: {setup: {roles: {villager: 8, goon: 2}}}
  vampires: {setup: {roles: {random_town: 9, vampire: 2, vampire_hunter: 1}}}
  village:
    setup: {roles: {villager: 5, seer: 1, hunter: 1, village_witch: 1, wolf: 3}}
    rules: {preset: forum, day1_vote: no, no_lynch: no}
train:
  shared: yes
  variants: yes
  sides: [town]
  budget: 800k
  only: [evidence]
  # The first is exact. The others say how sure the table is, and would shrink to cover the errors of
  # the search's own probes.
  except: [evidence.reads, evidence.humility, evidence.sharpness, evidence.liar_sharpness]
  reward: {metrics.suspicion_error: -100}
