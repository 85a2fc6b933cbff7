# Every example in the seven sections of the game's edge-case document, in its own words where the
# position is legal. docs/machiavelli.md explains the ones that are not (K-DOC).
- game: machiavelli
  name: "1: Pisa is occupied, so the army retreats to Umbría"
  units:
    Ejército 1: {power: Florencia, type: Ejército, at: Módena}
    Ejército 2: {power: Venecia, type: Ejército, at: Bolonia}
    Ejército 3: {power: Venecia, type: Ejército, at: Ferrara}
    Ejército 4: {power: Milán, type: Ejército, at: Pisa}
  steps:
    - orders:
        - {unit: Ejército 2, order: Avanzar a Módena}
        - {unit: Ejército 3, order: Apoyar a Ejército 2}
      retreatList: {Ejército 1: [Pisa, Umbría, Romaña]}
  expect:
    units: {Ejército 1: {at: Umbría}, Ejército 2: {at: Módena}}
    owners: {Umbría: Florencia}
    fired: [K-RET-1.retreated, K-RET-2.occupied, K-CTL-1.retreat, K-MOVE-5.dislodged]

- game: machiavelli
  name: "1: the sample JSON; a list that is not needed changes nothing"
  units:
    Ejército 1: {power: Florencia, type: Ejército, at: Toscana}
    Ejército 2: {power: Florencia, type: Ejército, at: Pavía}
  steps:
    - {"orders": [{"unit": "Ejército 1", "order": "Avanzar a Módena"}],
       "retreatList": {"Ejército 1": ["Pisa", "Umbría", "Romaña"],
                       "Ejército 2": ["Liguria", "Piamonte"]}}
  expect:
    units: {Ejército 1: {at: MOD}, Ejército 2: {at: PAV}}

- game: machiavelli
  name: "1: with no list, a dislodged unit is destroyed"
  units:
    Ejército 1: {power: Florencia, type: Ejército, at: Módena}
    Ejército 2: {power: Venecia, type: Ejército, at: Bolonia}
    Ejército 3: {power: Venecia, type: Ejército, at: Ferrara}
  steps:
    - orders:
        - {unit: Ejército 2, order: Avanzar a Módena}
        - {unit: Ejército 3, order: Apoyar a Ejército 2 a Módena}
  expect:
    units: {Ejército 1: null}
    fired: [K-RET-1.no_list]

- game: machiavelli
  name: "2, example 1: strength 2 enters against strength 1"
  units:
    Ejército 1: {power: Florencia, type: Ejército, at: Toscana}
    Apoyo 1: {power: Florencia, type: Ejército, at: Umbría}
    Ejército 2: {power: Venecia, type: Ejército, at: Ferrara}
  steps:
    - orders:
        - {unit: Ejército 1, order: Avanzar a Módena}
        - {unit: Apoyo 1, order: Apoyar a Ejército 1}
        - {unit: Ejército 2, order: Avanzar a Módena}
  expect:
    units: {Ejército 1: {at: MOD}, Ejército 2: {at: FER}}
    fired: [K-MOVE-3, K-MOVE-4.strongest, K-ORD-2, K-ORD-3, K-SUP-1, K-MOVE-1]

- game: machiavelli
  name: "2, example 2: strengths 2, 2 and 1, and nobody enters"
  units:
    Ejército 1: {power: Florencia, type: Ejército, at: Toscana}
    Apoyo 1: {power: Florencia, type: Ejército, at: Umbría}
    Ejército 2: {power: Venecia, type: Ejército, at: Ferrara}
    Apoyo 2: {power: Venecia, type: Ejército, at: Mantua}
    Ejército 3: {power: Milán, type: Ejército, at: Lombardía}
  steps:
    - orders:
        - {unit: Ejército 1, order: Avanzar a Módena}
        - {unit: Apoyo 1, order: Apoyar a Ejército 1}
        - {unit: Ejército 2, order: Avanzar a Módena}
        - {unit: Apoyo 2, order: Apoyar a Ejército 2}
        - {unit: Ejército 3, order: Avanzar a Módena}
  expect:
    units: {Ejército 1: {at: TOS}, Ejército 2: {at: FER}, Ejército 3: {at: MIL}}
    fired: [K-MOVE-4.weaker]

- game: machiavelli
  name: "2, example 3: strengths 1 and 1, and nobody enters"
  units:
    Ejército 1: {power: Florencia, type: Ejército, at: Toscana}
    Ejército 2: {power: Venecia, type: Ejército, at: Ferrara}
  steps:
    - orders:
        - {unit: Ejército 1, order: Avanzar a Módena}
        - {unit: Ejército 2, order: Avanzar a Módena}
  expect:
    units: {Ejército 1: {at: TOS}, Ejército 2: {at: FER}}
    owners: {MOD: null}
    fired: [K-MOVE-4.tie]

- game: machiavelli
  name: "3, example 1: two armies are told to besiege, and the count rises once (K-DOC-1)"
  units:
    Ejército 1: {power: Florencia, type: Ejército, at: Toscana}
    Ejército 2: {power: Florencia, type: Ejército, at: Siena}
    Guarnición: {power: Venecia, type: Guarnición, at: Toscana}
  steps:
    - orders: &both
        - {unit: Ejército 1, order: Asediar Florencia}
        - {unit: Ejército 2, order: Asediar Florencia}
      expect: {sieges: {TOS: 1}, owners: {TOS: venice}, refused: [Ejército 2]}
    - orders: *both
  expect:
    units: {Guarnición: null}
    owners: {TOS: florence}
    sieges: {TOS: 0}
    fired: [K-SIEGE-1, K-SIEGE-2.continued, K-SIEGE-3, K-ORD-5, K-UNIT-4]

- game: machiavelli
  name: "3, example 2: another army of the same power starts again at 1 (K-DOC-4)"
  sieges: {TOS: 1}
  units:
    Ejército 1: {power: Florencia, type: Ejército, at: Toscana}
    Ejército 2: {power: Florencia, type: Ejército, at: Siena}
    Guarnición: {power: Venecia, type: Guarnición, at: Toscana}
  steps:
    - orders:
        - {unit: Ejército 1, order: Avanzar a Módena}
        - {unit: Ejército 2, order: Avanzar a Toscana}
      expect: {sieges: {TOS: 0}}
    - orders: [{unit: Ejército 2, order: Asediar Florencia}]
  expect:
    sieges: {TOS: 1}
    owners: {TOS: venice}
    fired: [K-SIEGE-4.lapsed]

- game: machiavelli
  name: "3, example 3: another power's army starts again at 1 (K-DOC-4)"
  sieges: {VEN: 1}
  units:
    Ejército 1: {power: Florencia, type: Ejército, at: Venecia}
    Ejército 2: {power: Milán, type: Ejército, at: Treviso}
    Ejército 3: {power: Milán, type: Ejército, at: Padua}
    Guarnición: {power: Venecia, type: Guarnición, at: Venecia}
  steps:
    - orders:
        - {unit: Ejército 1, order: Asediar Venecia}
        - {unit: Ejército 2, order: Avanzar a Venecia}
        - {unit: Ejército 3, order: Apoyar a Ejército 2}
      expect: {sieges: {VEN: 0}, units: {Ejército 1: null}}
    - orders: [{unit: Ejército 2, order: Asediar Venecia}]
  expect:
    sieges: {VEN: 1}
    owners: {VEN: venice}
    fired: [K-SIEGE-4.dislodged]

- game: machiavelli
  name: "4, example 1: a circle of transfers"
  ducats: {milan: 10, naples: 10, papacy: 10}
  steps:
    - spending:
        - {power: milan, transfer: 5, to: naples}
        - {power: naples, transfer: 12, to: papacy}
        - {power: papacy, transfer: 8, to: milan}
  expect:
    ducats: {milan: 13, naples: 15, papacy: 2}
    fired: [K-XFER-1.circular, K-PAY-1, K-PAY-2.funds]

- game: machiavelli
  name: "4, example 2: ducats received cannot be sent back"
  ducats: {Florencia: 20, Venecia: 10}
  steps:
    - spending:
        - {power: Florencia, transfer: 10, to: Venecia}
        - {power: Venecia, transfer: 15, to: Florencia}
  expect:
    ducats: {Florencia: 10, Venecia: 20}
    fired: [K-PAY-1]

- game: machiavelli
  name: "4, example 3: a long chain stops after its first link"
  ducats: {milan: 100}
  steps:
    - spending:
        - {power: milan, transfer: 30, to: naples}
        - {power: naples, transfer: 30, to: papacy}
        - {power: papacy, transfer: 30, to: france}
        - {power: france, transfer: 30, to: milan}
  expect:
    ducats: {milan: 70, naples: 30, papacy: 0, france: 0}

- game: machiavelli
  name: "5: 3d of income keep one of three armies, and the city (K-DOC-8)"
  turn: 4
  units:
    Ejército A: {power: Florencia, type: Ejército, at: Módena}
    Ejército B: {power: Florencia, type: Ejército, at: Pisa}
    Ejército C: {power: Florencia, type: Ejército, at: Toscana}
    Ejército 1: {power: Venecia, type: Ejército, at: Bolonia}
    Guarnición 1: {power: Venecia, type: Guarnición, at: Venecia}
    Guarnición 2: {power: Milán, type: Guarnición, at: Milán}
  homes: {Florencia: [Toscana, Módena, Pisa]}
  steps: [{}]
  expect:
    units: {Ejército A: {at: MOD}, Ejército B: null, Ejército C: null}
    ducats: {florence: 0}
    eliminated: []
    fired: [K-INC-1, K-UPK-1.disbanded]

- game: machiavelli
  name: "5: read with city_needs_garrison, Florence falls and Venice walks into Toscana"
  rules: {city_needs_garrison: true}
  turn: 4
  units:
    Ejército A: {power: Florencia, type: Ejército, at: Módena}
    Ejército B: {power: Florencia, type: Ejército, at: Pisa}
    Ejército C: {power: Florencia, type: Ejército, at: Toscana}
    Ejército 1: {power: Venecia, type: Ejército, at: Bolonia}
    Guarnición 1: {power: Venecia, type: Guarnición, at: Venecia}
    Guarnición 2: {power: Milán, type: Guarnición, at: Milán}
  homes: {Florencia: [Toscana, Módena, Pisa]}
  steps:
    - expect:
        units: {Ejército A: null}
        owners: {TOS: null, MOD: null, PIS: null}
        eliminated: [Florencia]
        tokens: {florence: [], venice: [milan], milan: [venice]}
    - orders: [{unit: Ejército 1, order: Avanzar a Toscana}]
  expect:
    owners: {TOS: Venecia}
    fired: [K-ELIM-1, K-ELIM-2.units, K-ELIM-2.neutral, K-CTL-1.neutral]

- game: machiavelli
  name: "6, example 1: an attack from Piamonte cuts the support (K-DOC-11)"
  units:
    Ejército 1: {power: Milán, type: Ejército, at: Módena}
    Ejército 2: {power: Milán, type: Ejército, at: Lombardía}
    Ejército 3: {power: Florencia, type: Ejército, at: Piamonte}
  steps:
    - orders:
        - {unit: Ejército 1, order: Mantener}
        - {unit: Ejército 2, order: Apoyar Módena}
        - {unit: Ejército 3, order: Avanzar a Lombardía}
  expect:
    units: {Ejército 1: {at: MOD}, Ejército 2: null, Ejército 3: {at: MIL}}
    fired: [K-SUP-2, K-MOVE-2.undefended, K-ORD-1]

- game: machiavelli
  name: "6, example 2: an attack from the supported province does not cut (K-DOC-2)"
  units:
    Ejército 1: {power: Milán, type: Ejército, at: Parma}
    Ejército 2: {power: Milán, type: Ejército, at: Lombardía}
    Ejército 3: {power: Florencia, type: Ejército, at: Módena}
    Ejército 5: {power: Venecia, type: Ejército, at: Bolonia}
  steps:
    - orders:
        - {unit: Ejército 1, order: Avanzar a Módena}
        - {unit: Ejército 2, order: Apoyar Parma}
        - {unit: Ejército 3, order: Avanzar a Lombardía}
        - {unit: Ejército 5, order: Avanzar a Módena}
  expect:
    units: {Ejército 1: {at: MOD}, Ejército 2: null, Ejército 3: {at: MIL}, Ejército 5: {at: BOL}}
    fired: [K-SUP-2.from_aim, K-SUP-3]

- game: machiavelli
  name: "6, example 3: a second attack does cut, and nobody moves (K-DOC-2)"
  units:
    Ejército 1: {power: Milán, type: Ejército, at: Parma}
    Ejército 2: {power: Milán, type: Ejército, at: Lombardía}
    Ejército 3: {power: Florencia, type: Ejército, at: Módena}
    Ejército 4: {power: Venecia, type: Ejército, at: Piamonte}
    Ejército 5: {power: Venecia, type: Ejército, at: Bolonia}
  steps:
    - orders:
        - {unit: Ejército 1, order: Avanzar a Módena}
        - {unit: Ejército 2, order: Apoyar Parma}
        - {unit: Ejército 3, order: Avanzar a Lombardía}
        - {unit: Ejército 4, order: Avanzar a Lombardía}
        - {unit: Ejército 5, order: Avanzar a Módena}
  expect:
    units:
      Ejército 1: {at: PAR}
      Ejército 2: {at: MIL}
      Ejército 3: {at: MOD}
      Ejército 4: {at: TUR}
      Ejército 5: {at: BOL}
    fired: [K-SUP-2.second_attack]

- game: machiavelli
  name: "7: an attack on the fleet breaks the convoy (K-DOC-11)"
  units:
    Ejército 1: {power: Florencia, type: Ejército, at: Toscana}
    Flota 1: {power: Florencia, type: Flota, at: Mar de Liguria}
    Flota 2: {power: Venecia, type: Flota, at: Mar Tirreno}
  steps:
    - orders:
        - {unit: Ejército 1, order: Avanzar a Córcega (convoy)}
        - {unit: Flota 1, order: Convoy Ejército 1}
        - {unit: Flota 2, order: Avanzar a Mar de Liguria}
  expect:
    units: {Ejército 1: {at: TOS}, Flota 1: null, Flota 2: {at: LS}}
    fired: [K-ORD-4, K-CONV-3, K-CONV-4]
