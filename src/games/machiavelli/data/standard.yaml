# The standard Diplomacy board: 75 provinces, 34 supply centres and 7 powers. Play it with the preset
# full_diplomacy. K-MAP-2 gives every step of a fleet but those from the three ports with coasts.

powers:
  austria: {name: Austria}
  england: {name: England, name_es: Inglaterra}
  france: {name: France, name_es: Francia}
  germany: {name: Germany, name_es: Alemania}
  italy: {name: Italy, name_es: Italia}
  russia: {name: Russia, name_es: Rusia}
  turkey: {name: Turkey, name_es: Turquía}

provinces:
  ADR: {name: Adriatic Sea, name_es: Mar Adriático, kind: sea, xy: [505, 775], borders: [ALB, APU, ION, TRI, VEN]}
  AEG: {name: Aegean Sea, name_es: Mar Egeo, kind: sea, xy: [665, 885], borders: [BUL, CON, EAS, GRE, ION, SMY]}
  ALB: {name: Albania, kind: port, xy: [570, 815], borders: [ADR, GRE, ION, SER, TRI]}
  ANK: {name: Ankara, kind: port, city: Ankara, income: 1, xy: [815, 790], borders: [ARM, BLA, CON, SMY]}
  APU: {name: Apulia, kind: port, xy: [515, 835], borders: [ADR, ION, NAP, ROM, VEN]}
  ARM: {name: Armenia, kind: port, xy: [940, 790], borders: [ANK, BLA, SEV, SMY, SYR]}
  BAL: {name: Baltic Sea, name_es: Mar Báltico, kind: sea, xy: [515, 425], borders: [BER, BOT, DEN, KIE, LVN, PRU, SWE]}
  BAR: {name: Barents Sea, name_es: Mar de Barents, kind: sea, xy: [740, 50], borders: [NWG, NWY, STP]}
  BEL: {name: Belgium, name_es: Bélgica, kind: port, city: Belgium, income: 1, xy: [325, 540], borders: [BUR, ENG, HOL, NTH, PIC, RUH]}
  BER: {name: Berlin, name_es: Berlín, kind: port, city: Berlin, income: 1, xy: [470, 495], borders: [BAL, KIE, MUN, PRU, SIL]}
  BLA: {name: Black Sea, name_es: Mar Negro, kind: sea, xy: [790, 715], borders: [ANK, ARM, BUL, CON, RUM, SEV]}
  BOH: {name: Bohemia, kind: land, xy: [495, 590], borders: [GAL, MUN, SIL, TYR, VIE]}
  BOT: {name: Gulf of Bothnia, name_es: Golfo de Botnia, aliases: [GOB], kind: sea, xy: [570, 335], borders: [BAL, FIN, LVN, STP, SWE]}
  BRE: {name: Brest, kind: port, city: Brest, income: 1, xy: [210, 585], borders: [ENG, GAS, MAO, PAR, PIC]}
  BUD: {name: Budapest, kind: land, city: Budapest, income: 1, xy: [595, 665], borders: [GAL, RUM, SER, TRI, VIE]}
  BUL: {name: Bulgaria, kind: port, city: Bulgaria, income: 1, xy: [665, 770], borders: [AEG, BLA, CON, GRE, RUM, SER], coasts: {EC: [BLA, CON, RUM], SC: [AEG, CON, GRE]}}
  BUR: {name: Burgundy, name_es: Borgoña, kind: land, xy: [335, 620], borders: [BEL, GAS, MAR, MUN, PAR, PIC, RUH]}
  CLY: {name: Clyde, kind: port, xy: [190, 320], borders: [EDI, LVP, NAO, NWG]}
  CON: {name: Constantinople, name_es: Constantinopla, kind: port, city: Constantinople, income: 1, xy: [735, 805], borders: [AEG, ANK, BLA, BUL, SMY]}
  DEN: {name: Denmark, name_es: Dinamarca, kind: port, city: Denmark, income: 1, xy: [435, 405], borders: [BAL, HEL, KIE, NTH, SKA, SWE]}
  EAS: {name: Eastern Mediterranean, name_es: Mediterráneo Oriental, aliases: [EMS], kind: sea, xy: [780, 945], borders: [AEG, ION, SMY, SYR]}
  EDI: {name: Edinburgh, name_es: Edimburgo, kind: port, city: Edinburgh, income: 1, xy: [260, 335], borders: [CLY, LVP, NTH, NWG, YOR]}
  ENG: {name: English Channel, name_es: Canal de la Mancha, aliases: [ECH], kind: sea, xy: [205, 525], borders: [BEL, BRE, IRI, LON, MAO, NTH, PIC, WAL]}
  FIN: {name: Finland, name_es: Finlandia, kind: port, xy: [635, 245], borders: [BOT, NWY, STP, SWE]}
  GAL: {name: Galicia, name_es: Galitzia, kind: land, xy: [615, 595], borders: [BOH, BUD, RUM, SIL, UKR, VIE, WAR]}
  GAS: {name: Gascony, name_es: Gascuña, kind: port, xy: [230, 680], borders: [BRE, BUR, MAO, MAR, PAR, SPA]}
  GRE: {name: Greece, name_es: Grecia, kind: port, city: Greece, income: 1, xy: [610, 865], borders: [AEG, ALB, BUL, ION, SER]}
  HEL: {name: Helgoland Bight, name_es: Bahía de Heligoland, aliases: [Heligoland Bight], kind: sea, xy: [380, 445], borders: [DEN, HOL, KIE, NTH]}
  HOL: {name: Holland, name_es: Holanda, kind: port, city: Holland, income: 1, xy: [355, 495], borders: [BEL, HEL, KIE, NTH, RUH]}
  ION: {name: Ionian Sea, name_es: Mar Jónico, kind: sea, xy: [525, 935], borders: [ADR, AEG, ALB, APU, EAS, GRE, NAP, TUN, TYS]}
  IRI: {name: Irish Sea, name_es: Mar de Irlanda, kind: sea, xy: [130, 465], borders: [ENG, LVP, MAO, NAO, WAL]}
  KIE: {name: Kiel, kind: port, city: Kiel, income: 1, xy: [415, 500], borders: [BAL, BER, DEN, HEL, HOL, MUN, RUH]}
  LON: {name: London, name_es: Londres, kind: port, city: London, income: 1, xy: [270, 480], borders: [ENG, NTH, WAL, YOR]}
  LVN: {name: Livonia, aliases: [LIV], kind: port, xy: [640, 425], borders: [BAL, BOT, MOS, PRU, STP, WAR]}
  LVP: {name: Liverpool, aliases: [LPL], kind: port, city: Liverpool, income: 1, xy: [205, 395], borders: [CLY, EDI, IRI, NAO, WAL, YOR]}
  LYO: {name: Gulf of Lyon, name_es: Golfo de León, aliases: [GOL], kind: sea, xy: [315, 780], borders: [MAR, PIE, SPA, TUS, TYS, WES]}
  MAO: {name: Mid-Atlantic Ocean, name_es: Atlántico Central, aliases: [MID], kind: sea, xy: [60, 630], borders: [BRE, ENG, GAS, IRI, NAF, NAO, POR, SPA, WES]}
  MAR: {name: Marseilles, name_es: Marsella, kind: port, city: Marseilles, income: 1, xy: [315, 705], borders: [BUR, GAS, LYO, PIE, SPA]}
  MOS: {name: Moscow, name_es: Moscú, kind: land, city: Moscow, income: 1, xy: [790, 430], borders: [LVN, SEV, STP, UKR, WAR]}
  MUN: {name: Munich, name_es: Múnich, kind: land, city: Munich, income: 1, xy: [420, 600], borders: [BER, BOH, BUR, KIE, RUH, SIL, TYR]}
  NAF: {name: North Africa, name_es: África del Norte, kind: port, xy: [190, 925], borders: [MAO, TUN, WES]}
  NAO: {name: North Atlantic Ocean, name_es: Atlántico Norte, aliases: [NAT], kind: sea, xy: [80, 260], borders: [CLY, IRI, LVP, MAO, NWG]}
  NAP: {name: Naples, name_es: Nápoles, kind: port, city: Naples, income: 1, xy: [480, 875], borders: [APU, ION, ROM, TYS]}
  NTH: {name: North Sea, name_es: Mar del Norte, kind: sea, xy: [335, 380], borders: [BEL, DEN, EDI, ENG, HEL, HOL, LON, NWG, NWY, SKA, YOR]}
  NWG: {name: Norwegian Sea, name_es: Mar de Noruega, aliases: [NRG], kind: sea, xy: [350, 160], borders: [BAR, CLY, EDI, NAO, NTH, NWY]}
  NWY: {name: Norway, name_es: Noruega, aliases: [NOR], kind: port, city: Norway, income: 1, xy: [450, 260], borders: [BAR, FIN, NTH, NWG, SKA, STP, SWE]}
  PAR: {name: Paris, name_es: París, kind: land, city: Paris, income: 1, xy: [275, 615], borders: [BRE, BUR, GAS, PIC]}
  PIC: {name: Picardy, name_es: Picardía, kind: port, xy: [275, 560], borders: [BEL, BRE, BUR, ENG, PAR]}
  PIE: {name: Piedmont, name_es: Piamonte, kind: port, xy: [385, 700], borders: [LYO, MAR, TUS, TYR, VEN]}
  POR: {name: Portugal, kind: port, city: Portugal, income: 1, xy: [65, 770], borders: [MAO, SPA]}
  PRU: {name: Prussia, name_es: Prusia, kind: port, xy: [550, 485], borders: [BAL, BER, LVN, SIL, WAR]}
  ROM: {name: Rome, name_es: Roma, kind: port, city: Rome, income: 1, xy: [450, 810], borders: [APU, NAP, TUS, TYS, VEN]}
  RUH: {name: Ruhr, kind: land, xy: [375, 560], borders: [BEL, BUR, HOL, KIE, MUN]}
  RUM: {name: Rumania, name_es: Rumanía, aliases: [Romania], kind: port, city: Rumania, income: 1, xy: [685, 700], borders: [BLA, BUD, BUL, GAL, SER, SEV, UKR]}
  SER: {name: Serbia, kind: land, city: Serbia, income: 1, xy: [595, 750], borders: [ALB, BUD, BUL, GRE, RUM, TRI]}
  SEV: {name: Sevastopol, name_es: Sebastopol, kind: port, city: Sevastopol, income: 1, xy: [830, 600], borders: [ARM, BLA, MOS, RUM, UKR]}
  SIL: {name: Silesia, kind: land, xy: [525, 540], borders: [BER, BOH, GAL, MUN, PRU, WAR]}
  SKA: {name: Skagerrak, kind: sea, xy: [445, 340], borders: [DEN, NTH, NWY, SWE]}
  SMY: {name: Smyrna, name_es: Esmirna, kind: port, city: Smyrna, income: 1, xy: [785, 870], borders: [AEG, ANK, ARM, CON, EAS, SYR]}
  SPA: {name: Spain, name_es: España, kind: port, city: Spain, income: 1, xy: [165, 775], borders: [GAS, LYO, MAO, MAR, POR, WES], coasts: {NC: [GAS, MAO, POR], SC: [LYO, MAO, MAR, POR, WES]}}
  STP: {name: St Petersburg, name_es: San Petersburgo, aliases: [St. Petersburg, Saint Petersburg], kind: port, city: St Petersburg, income: 1, xy: [750, 260], borders: [BAR, BOT, FIN, LVN, MOS, NWY], coasts: {NC: [BAR, NWY], SC: [BOT, FIN, LVN]}}
  SWE: {name: Sweden, name_es: Suecia, kind: port, city: Sweden, income: 1, xy: [515, 300], borders: [BAL, BOT, DEN, FIN, NWY, SKA]}
  SYR: {name: Syria, name_es: Siria, kind: port, xy: [920, 900], borders: [ARM, EAS, SMY]}
  TRI: {name: Trieste, kind: port, city: Trieste, income: 1, xy: [525, 710], borders: [ADR, ALB, BUD, SER, TYR, VEN, VIE]}
  TUN: {name: Tunis, name_es: Túnez, kind: port, city: Tunis, income: 1, xy: [375, 940], borders: [ION, NAF, TYS, WES]}
  TUS: {name: Tuscany, name_es: Toscana, kind: port, xy: [410, 760], borders: [LYO, PIE, ROM, TYS, VEN]}
  TYR: {name: Tyrolia, name_es: Tirol, aliases: [Tyrol], kind: land, xy: [460, 650], borders: [BOH, MUN, PIE, TRI, VEN, VIE]}
  TYS: {name: Tyrrhenian Sea, name_es: Mar Tirreno, aliases: [TYN], kind: sea, xy: [405, 860], borders: [ION, LYO, NAP, ROM, TUN, TUS, WES]}
  UKR: {name: Ukraine, name_es: Ucrania, kind: land, xy: [715, 560], borders: [GAL, MOS, RUM, SEV, WAR]}
  VEN: {name: Venice, name_es: Venecia, kind: port, city: Venice, income: 1, xy: [450, 715], borders: [ADR, APU, PIE, ROM, TRI, TUS, TYR]}
  VIE: {name: Vienna, name_es: Viena, kind: land, city: Vienna, income: 1, xy: [535, 640], borders: [BOH, BUD, GAL, TRI, TYR]}
  WAL: {name: Wales, name_es: Gales, kind: port, xy: [200, 460], borders: [ENG, IRI, LON, LVP, YOR]}
  WAR: {name: Warsaw, name_es: Varsovia, kind: land, city: Warsaw, income: 1, xy: [610, 525], borders: [GAL, LVN, MOS, PRU, SIL, UKR]}
  WES: {name: Western Mediterranean, name_es: Mediterráneo Occidental, aliases: [WMS], kind: sea, xy: [260, 855], borders: [LYO, MAO, NAF, SPA, TUN, TYS]}
  YOR: {name: Yorkshire, aliases: [York], kind: port, xy: [268, 415], borders: [EDI, LON, LVP, NTH, WAL]}

scenarios:
  start:
    year: 1901
    victory_cities: 18
    turn_limit: 40
    homes:
      austria: [BUD, TRI, VIE]
      england: [EDI, LON, LVP]
      france: [BRE, MAR, PAR]
      germany: [BER, KIE, MUN]
      italy: [NAP, ROM, VEN]
      russia: [MOS, SEV, STP, WAR]
      turkey: [ANK, CON, SMY]
    units:
      austria: [A BUD, A VIE, F TRI]
      england: [F EDI, F LON, A LVP]
      france: [F BRE, A MAR, A PAR]
      germany: [F KIE, A BER, A MUN]
      italy: [F NAP, A ROM, A VEN]
      russia: [A WAR, A MOS, F SEV, F STP/SC]
      turkey: [F ANK, A CON, A SMY]
