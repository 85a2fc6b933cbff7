# Italy: 65 land and port provinces, 9 seas, 38 cities and 4 scenarios.
# docs/machiavelli-maps.md gives the format, and where this map departs from the game's own data
# (github.com/superbandura/Machiavelli).

powers:
  florence: {name: Florence, name_es: Florencia}
  venice: {name: Venice, name_es: Venecia}
  milan: {name: Milan, name_es: Milán}
  naples: {name: Naples, name_es: Nápoles}
  papacy: {name: Papacy, name_es: Papado, aliases: [Estados Pontificios, Papal States]}
  france: {name: France, name_es: Francia}

provinces:
  PRO: {name: Provenza, name_en: Provence, kind: port, xy: [183, 378], borders: [AVI, GOL, MAR]}
  MAR: {name: Marsella, name_en: Marseilles, aliases: [Marseille], kind: port, city: Marsella, income: 3, xy: [120, 420], borders: [AVI, GOL, LS, PRO]}
  AVI: {name: Aviñón, name_en: Avignon, kind: land, city: Aviñón, income: 2, xy: [94, 343], borders: [MAR, PRO, SAV]}
  SAV: {name: Saboya, name_en: Savoy, kind: land, xy: [180, 232], borders: [AVI, MIL, SWI, TUR]}
  SALZ: {name: Saluzzo, kind: land, xy: [240, 332], borders: [GEN, TUR]}
  TUR: {name: Piamonte, name_en: Piedmont, aliases: [Turin], kind: land, city: Turín, income: 3, xy: [249, 278], borders: [GEN, MIL, PAV, SALZ, SAV]}
  GEN: {name: Liguria, aliases: [Genoa], kind: port, city: Génova, income: 4, xy: [309, 340], borders: [LS, MON, PAV, SALZ, TUR]}
  MON: {name: Monferrato, name_en: Montferrat, kind: land, xy: [340, 309], borders: [CRE, GEN, PAR, PAV]}
  MIL: {name: Lombardía, name_en: Lombardy, aliases: [Milan], kind: land, city: Milán, income: 5, xy: [329, 239], borders: [BER, COM, MOD, PAR, PAV, SAV, TUR]}
  PAV: {name: Pavía, name_en: Pavia, kind: land, city: Pavía, income: 3, xy: [317, 278], borders: [CRE, GEN, MIL, MON, TUR]}
  COM: {name: Como, kind: land, xy: [343, 201], borders: [BER, MIL, SWI, TRT]}
  BER: {name: Bérgamo, name_en: Bergamo, kind: land, xy: [383, 228], borders: [COM, CRE, MIL, TRT, VER]}
  CRE: {name: Cremona, kind: land, city: Cremona, income: 2, xy: [383, 270], borders: [BER, MAN, MON, PAR, PAV, VER]}
  MAN: {name: Mantua, aliases: [Mantova], kind: land, city: Mantua, income: 3, xy: [435, 278], borders: [CRE, FER, MOD, PAD, PAR, VER]}
  PAR: {name: Parma, kind: land, city: Parma, income: 3, xy: [395, 305], borders: [CRE, FOR, MAN, MIL, MOD, MON]}
  FOR: {name: Fornovo, kind: land, xy: [369, 340], borders: [LUC, MOD, PAR, PIS]}
  MOD: {name: Módena, name_en: Modena, kind: land, xy: [432, 320], borders: [BOL, FER, FOR, MAN, MIL, PAR, PIS, RAV, TOS, UMB]}
  BOL: {name: Bolonia, name_en: Bologna, kind: land, city: Bolonia, income: 4, xy: [469, 340], borders: [ARE, FER, MOD, RAV, TOS]}
  FER: {name: Ferrara, kind: land, city: Ferrara, income: 3, xy: [480, 301], borders: [BOL, MAN, MOD, PAD, RAV]}
  RAV: {name: Romaña, name_en: Romagna, aliases: [Ravenna], kind: port, city: Rávena, income: 3, xy: [512, 340], borders: [ARE, BOL, FER, MOD, UA, URB]}
  VER: {name: Verona, kind: land, city: Verona, income: 4, xy: [440, 243], borders: [BER, CRE, MAN, PAD, TRE, TRT]}
  PAD: {name: Padua, aliases: [Padova], kind: land, city: Padua, income: 3, xy: [483, 263], borders: [FER, MAN, TRE, VEN, VER]}
  VEN: {name: Venecia, name_en: Venice, kind: port, city: Venecia, income: 6, xy: [526, 259], borders: [PAD, TRE, UA]}
  TRE: {name: Treviso, kind: land, city: Treviso, income: 2, xy: [506, 220], borders: [FRI, PAD, TRT, VEN, VER]}
  TRT: {name: Trento, name_en: Trent, kind: land, xy: [449, 197], borders: [BER, COM, TRE, TYR, VER]}
  FRI: {name: Friuli, kind: land, city: Friuli, income: 2, xy: [566, 205], borders: [CAR, CARIN, IST, TRE]}
  IST: {name: Istria, kind: port, xy: [609, 274], borders: [CAR, CRO, FRI, LA, UA]}
  SWI: {name: Suiza, name_en: Switzerland, aliases: [Swiss], kind: land, xy: [283, 147], borders: [COM, SAV, TYR]}
  TYR: {name: Tirol, name_en: Tyrol, kind: land, xy: [460, 128], borders: [AUS, CARIN, SWI, TRT]}
  AUS: {name: Austria, aliases: [Vienna], kind: land, city: Viena, income: 4, xy: [695, 58], borders: [CARIN, HUN, TYR]}
  CAR: {name: Carniola, kind: land, xy: [649, 216], borders: [CARIN, CRO, FRI, IST, SLA]}
  CARIN: {name: Carintia, name_en: Carinthia, kind: land, xy: [609, 151], borders: [AUS, CAR, FRI, HUN, TYR]}
  HUN: {name: Hungría, name_en: Hungary, kind: land, city: Buda, income: 4, xy: [861, 128], borders: [AUS, BOS, CARIN, CRO, SLA]}
  SLA: {name: Eslavonia, name_en: Slavonia, kind: land, xy: [746, 201], borders: [CAR, HUN]}
  CRO: {name: Croacia, name_en: Croatia, kind: land, xy: [712, 274], borders: [BOS, CAR, DAL, HUN, IST]}
  DAL: {name: Dalmacia, name_en: Dalmatia, kind: port, xy: [741, 386], borders: [BOS, CRO, HER, LA]}
  BOS: {name: Bosnia, kind: land, xy: [827, 328], borders: [CRO, DAL, HER, HUN]}
  HER: {name: Herzegovina, kind: land, xy: [838, 417], borders: [ALB, BOS, DAL, RAG]}
  RAG: {name: Ragusa, kind: port, city: Ragusa, income: 2, xy: [849, 470], borders: [ALB, HER, LA]}
  ALB: {name: Albania, kind: land, xy: [947, 513], borders: [DUR, HER, RAG]}
  DUR: {name: Durazzo, kind: port, city: Durazzo, income: 2, xy: [929, 578], borders: [ALB, IS, LA]}
  LUC: {name: Lucca, aliases: [Luca], kind: land, city: Lucca, income: 2, xy: [403, 363], borders: [FOR, PIS, PIT, TOS]}
  PIS: {name: Pisa, kind: port, xy: [395, 401], borders: [FOR, LS, LUC, MOD, PIO, PIT, TOS]}
  PIT: {name: Pistoia, aliases: [Pistoya], kind: land, xy: [440, 370], borders: [LUC, PIS, TOS]}
  TOS: {name: Toscana, name_en: Tuscany, aliases: [Florence], kind: port, city: Florencia, income: 3, xy: [449, 405], borders: [ARE, BOL, LS, LUC, MOD, PIS, PIT, SIE]}
  SIE: {name: Siena, kind: land, city: Siena, income: 3, xy: [469, 444], borders: [ARE, PAT, PIO, TOS, UMB]}
  ARE: {name: Arezzo, kind: land, city: Arezzo, income: 2, xy: [498, 401], borders: [BOL, RAV, SIE, TOS, UMB, URB]}
  PIO: {name: Piombino, kind: port, xy: [420, 451], borders: [LS, PIS, SIE, TS]}
  ANC: {name: Ancona, kind: port, city: Ancona, income: 3, xy: [589, 409], borders: [AQU, SPO, UA, URB]}
  URB: {name: Urbino, kind: land, city: Urbino, income: 2, xy: [541, 386], borders: [ANC, ARE, RAV, SPO, UMB]}
  UMB: {name: Umbría, name_en: Umbria, kind: land, city: Perugia, income: 3, xy: [518, 440], borders: [ARE, MOD, PAT, ROM, SIE, SPO, URB]}
  SPO: {name: Spoleto, aliases: [Espoleto], kind: land, xy: [555, 467], borders: [ANC, AQU, ROM, UMB, URB]}
  ROM: {name: Roma, name_en: Rome, kind: port, city: Roma, income: 6, xy: [532, 532], borders: [CAP, PAT, SPO, TS, UMB]}
  PAT: {name: Patrimonio, name_en: Patrimony, kind: port, xy: [489, 494], borders: [ROM, SIE, TS, UMB]}
  AQU: {name: Aquila, kind: land, city: Aquila, income: 2, xy: [609, 505], borders: [ANC, BAR, CAP, SPO]}
  CAP: {name: Capua, kind: land, city: Capua, income: 3, xy: [612, 571], borders: [AQU, NAP, ROM]}
  NAP: {name: Nápoles, name_en: Naples, kind: port, city: Nápoles, income: 5, xy: [638, 609], borders: [CAP, GON, SAL, TS]}
  SAL: {name: Salerno, kind: port, city: Salerno, income: 3, xy: [704, 659], borders: [BAR, GON, IS, NAP]}
  BAR: {name: Bari, kind: port, city: Bari, income: 3, xy: [764, 594], borders: [AQU, LA, OTR, SAL]}
  OTR: {name: Otranto, kind: port, xy: [852, 655], borders: [BAR, IS, LA]}
  MES: {name: Mesina, name_en: Messina, kind: port, city: Mesina, income: 3, xy: [678, 836], borders: [CM, IS, PAL]}
  PAL: {name: Palermo, kind: port, city: Palermo, income: 4, xy: [578, 836], borders: [CM, MES, WM]}
  COR: {name: Córcega, name_en: Corsica, kind: port, xy: [335, 509], borders: [LS, TS, WM]}
  SAR: {name: Cerdeña, name_en: Sardinia, kind: port, city: Cagliari, income: 2, xy: [329, 674], borders: [TS, WM]}
  TUN: {name: Túnez, name_en: Tunis, kind: port, city: Túnez, income: 3, xy: [386, 929], borders: [CM, WM]}
  GOL: {name: Golfo de León, name_en: Gulf of Lions, kind: sea, xy: [134, 505], borders: [LS, MAR, PRO, WM]}
  LS: {name: Mar de Liguria, name_en: Ligurian Sea, kind: sea, xy: [312, 420], borders: [COR, GEN, GOL, MAR, PIO, PIS, TOS, TS]}
  TS: {name: Mar Tirreno, name_en: Tyrrhenian Sea, kind: sea, xy: [466, 621], borders: [CM, COR, GON, LS, NAP, PAT, PIO, ROM, SAR, WM]}
  WM: {name: Mediterráneo Occidental, name_en: Western Mediterranean, kind: sea, xy: [249, 782], borders: [CM, COR, GOL, PAL, SAR, TS, TUN]}
  CM: {name: Mediterráneo Central, name_en: Central Mediterranean, kind: sea, xy: [558, 936], borders: [IS, MES, PAL, TS, TUN, WM]}
  GON: {name: Golfo de Nápoles, name_en: Gulf of Naples, kind: sea, xy: [621, 698], borders: [IS, NAP, SAL, TS]}
  IS: {name: Mar Jónico, name_en: Ionian Sea, kind: sea, xy: [832, 798], borders: [CM, DUR, GON, LA, MES, OTR, SAL]}
  UA: {name: Alto Adriático, name_en: Upper Adriatic, kind: sea, xy: [581, 332], borders: [ANC, IST, LA, RAV, VEN]}
  LA: {name: Bajo Adriático, name_en: Lower Adriatic, kind: sea, xy: [769, 513], borders: [BAR, DAL, DUR, IS, IST, OTR, RAG, UA]}

scenarios:
  italy1454_6:  # The Peace of Lodi
    victory_cities: 15
    turn_limit: 12
    ducats: {florence: 15, venice: 18, milan: 18, naples: 18, papacy: 15, france: 15}
    homes:
      florence: [TOS, UMB]
      venice: [VEN, PAD, VER]
      milan: [MIL, GEN, PAV]
      naples: [NAP, BAR, CAP]
      papacy: [ROM, PAT]
      france: [MAR, SAV, PRO]
    units:
      florence: [{type: garrison, at: TOS}, {type: army, at: TOS}, {type: army, at: UMB}]
      venice: [{type: garrison, at: VEN}, {type: army, at: VER}, {type: fleet, at: UA}]
      milan: [{type: garrison, at: MIL}, {type: army, at: MIL}, {type: army, at: PAV}, {type: fleet, at: LS}]
      naples: [{type: garrison, at: NAP}, {type: army, at: CAP}, {type: fleet, at: GON}]
      papacy: [{type: garrison, at: ROM}, {type: army, at: ROM}, {type: army, at: PAT}]
      france: [{type: garrison, at: MAR}, {type: army, at: SAV}, {type: army, at: PRO}, {type: fleet, at: GOL}]
  italy1454_5:  # The same without France
    victory_cities: 15
    turn_limit: 12
    ducats: {florence: 15, venice: 18, milan: 18, naples: 18, papacy: 15}
    homes:
      florence: [TOS, UMB]
      venice: [VEN, PAD, VER]
      milan: [MIL, GEN, PAV]
      naples: [NAP, BAR, CAP]
      papacy: [ROM, PAT]
    units:
      florence: [{type: garrison, at: TOS}, {type: army, at: TOS}, {type: army, at: UMB}]
      venice: [{type: garrison, at: VEN}, {type: army, at: VER}, {type: fleet, at: UA}]
      milan: [{type: garrison, at: MIL}, {type: army, at: MIL}, {type: army, at: PAV}, {type: fleet, at: LS}]
      naples: [{type: garrison, at: NAP}, {type: army, at: CAP}, {type: fleet, at: GON}]
      papacy: [{type: garrison, at: ROM}, {type: army, at: ROM}, {type: army, at: PAT}]
  tutorial_4:  # The game plays its tutorial with `assassination` off
    victory_cities: 12
    turn_limit: 9
    ducats: {florence: 12, venice: 12, milan: 12, papacy: 12}
    homes:
      florence: [TOS, UMB]
      venice: [VEN, PAD, VER]
      milan: [MIL, GEN, PAV]
      papacy: [ROM, ANC, PAT]
    units:
      florence: [{type: garrison, at: TOS}, {type: army, at: TOS}, {type: army, at: UMB}]
      venice: [{type: garrison, at: VEN}, {type: army, at: VEN}, {type: army, at: VER}, {type: fleet, at: UA}]
      milan: [{type: garrison, at: MIL}, {type: army, at: MIL}, {type: army, at: PAV}, {type: fleet, at: LS}]
      papacy: [{type: garrison, at: ROM}, {type: army, at: ROM}, {type: army, at: PAT}]
  tutorial_3:  # The same without the Papacy
    victory_cities: 12
    turn_limit: 9
    ducats: {florence: 12, venice: 12, milan: 12}
    homes:
      florence: [TOS, UMB]
      venice: [VEN, PAD, VER]
      milan: [MIL, GEN, PAV]
    units:
      florence: [{type: garrison, at: TOS}, {type: army, at: TOS}, {type: army, at: UMB}]
      venice: [{type: garrison, at: VEN}, {type: army, at: VEN}, {type: army, at: VER}, {type: fleet, at: UA}]
      milan: [{type: garrison, at: MIL}, {type: army, at: MIL}, {type: army, at: PAV}, {type: fleet, at: LS}]
