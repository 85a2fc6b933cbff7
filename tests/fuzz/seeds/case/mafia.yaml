- game: mafia
  first_night: 2
  rules: {guilt: none}
  players:
    ana: jailor
    bea: transporter
    cid: {role: veteran, charges: 1}
    dan: mafioso
    eva: {role: executioner, target: ana}
    fer: {role: villager, alive: no}
    gil: arsonist
  steps:
    - night: {ana: {jail: eva}, bea: [dan, gil], cid: {alert: true}, gil: bea}
    - lynch: {accused: dan, guilty: [ana, bea], innocent: [eva]}
  expect: {dead: [dan]}
