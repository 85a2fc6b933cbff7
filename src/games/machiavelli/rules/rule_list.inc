/* Every rule id that can fire, for whoever defines RULE, SPECIAL and SMELL. A special case follows
 * its rule, and fires it too. */
// clang-format off
RULE(MAP_2, "K-MAP-2", "A fleet steps from port to port along a shared coast",
    "Una flota pasa de puerto a puerto por una costa común")
RULE(UNIT_4, "K-UNIT-4", "A field unit shares a province with a foreign garrison",
    "Una unidad de campo comparte provincia con una guarnición ajena")
RULE(ORD_1, "K-ORD-1", "A unit holds", "Una unidad mantiene su posición")
RULE(ORD_2, "K-ORD-2", "A unit is ordered to advance", "Una unidad recibe la orden de avanzar")
RULE(ORD_3, "K-ORD-3", "A unit is ordered to support another",
    "Una unidad recibe la orden de apoyar a otra")
SPECIAL(ORD_3, FOREIGN, "K-ORD-3.foreign", "A unit supports another power's",
    "Una unidad apoya a la de otra potencia")
RULE(ORD_4, "K-ORD-4", "A fleet is ordered to convoy an army",
    "Una flota recibe la orden de transportar un ejército")
SPECIAL(ORD_4, FOREIGN, "K-ORD-4.foreign", "A fleet convoys another power's army",
    "Una flota transporta el ejército de otra potencia")
RULE(ORD_5, "K-ORD-5", "A unit is ordered to besiege", "Una unidad recibe la orden de asediar")
RULE(ORD_6, "K-ORD-6", "A unit is ordered to convert", "Una unidad recibe la orden de convertirse")
RULE(ORD_7, "K-ORD-7", "An illegal order becomes Hold", "Una orden ilegal pasa a ser Mantener")
RULE(ORD_8, "K-ORD-8", "A Support or Convoy that expects the wrong destination has no effect",
    "Un apoyo o convoy que espera otro destino no surte efecto")
RULE(CONV_1, "K-CONV-1", "An army takes a convoy to a province that it could walk to",
    "Un ejército va en convoy a una provincia a la que podría ir a pie")
RULE(CONV_2, "K-CONV-2", "An army sails along a route of fleets",
    "Un ejército navega por una ruta de flotas")
SPECIAL(CONV_2, CHAIN, "K-CONV-2.chain", "A convoy crosses several seas",
    "Un convoy cruza varios mares")
RULE(CONV_3, "K-CONV-3", "An attacked fleet drops out of a convoy",
    "Una flota atacada abandona el convoy")
SPECIAL(CONV_3, REPELLED, "K-CONV-3.repelled", "The fleet drops out although the attack fails",
    "La flota abandona el convoy aunque el ataque fracasa")
SPECIAL(CONV_3, OTHER_ROUTE, "K-CONV-3.other_route",
    "The army still sails on the fleets that remain",
    "El ejército navega con las flotas que quedan")
RULE(CONV_4, "K-CONV-4", "An army with no route holds", "Un ejército sin ruta mantiene su posición")
RULE(SUP_1, "K-SUP-1", "A support is aimed at the named unit's destination, or its province",
    "Un apoyo apunta al destino de la unidad apoyada, o a su provincia")
SPECIAL(SUP_1, VOID, "K-SUP-1.void", "A support is void, as the supporter cannot step to its aim",
    "Un apoyo es nulo porque quien apoya no alcanza la provincia apoyada")
RULE(SUP_2, "K-SUP-2", "An attack on the supporter cuts its support",
    "Un ataque a quien apoya corta su apoyo")
SPECIAL(SUP_2, FROM_AIM, "K-SUP-2.from_aim",
    "An attack from the supported province does not cut the support",
    "Un ataque desde la provincia apoyada no corta el apoyo")
SPECIAL(SUP_2, SECOND_ATTACK, "K-SUP-2.second_attack",
    "An attack from the supported province is joined by one that cuts",
    "Al ataque desde la provincia apoyada se suma otro que sí corta")
SPECIAL(SUP_2, OWN_ATTACK, "K-SUP-2.own_attack", "A power's Advance cuts its own support",
    "El avance de una potencia corta su propio apoyo")
RULE(SUP_3, "K-SUP-3", "A dislodged unit's support still counts",
    "El apoyo de una unidad desalojada sigue contando")
RULE(MOVE_1, "K-MOVE-1", "An Advance attacks with 1 plus its supports",
    "Un avance ataca con 1 más sus apoyos")
SPECIAL(MOVE_1, OWN_UNIT, "K-MOVE-1.own_unit", "An Advance fails against a unit of its own power",
    "Un avance fracasa ante una unidad de su misma potencia")
SPECIAL(MOVE_1, OWN_SUPPORT, "K-MOVE-1.own_support",
    "A power's support does not count against its own unit",
    "El apoyo de una potencia no cuenta contra su propia unidad")
RULE(MOVE_2, "K-MOVE-2", "A unit resists an Advance", "Una unidad resiste un avance")
SPECIAL(MOVE_2, HEAD_TO_HEAD, "K-MOVE-2.head_to_head", "Two units advance into each other",
    "Dos unidades avanzan una contra otra")
SPECIAL(MOVE_2, UNDEFENDED, "K-MOVE-2.undefended",
    "A unit that supports or convoys defends with 0 and is dislodged",
    "Una unidad que apoya o transporta defiende con 0 y es desalojada")
RULE(MOVE_3, "K-MOVE-3", "Several units advance on one province",
    "Varias unidades avanzan a una misma provincia")
SPECIAL(MOVE_3, BEATEN, "K-MOVE-3.beaten",
    "A unit beaten head-to-head is no rival in its opponent's province",
    "Una unidad vencida de frente no disputa la provincia de su rival")
RULE(MOVE_4, "K-MOVE-4", "An Advance succeeds only if it beats the resistance and every rival",
    "Un avance solo triunfa si supera la resistencia y a cada rival")
SPECIAL(MOVE_4, STRONGEST, "K-MOVE-4.strongest", "The strongest of several attackers enters",
    "Entra el más fuerte de varios atacantes")
SPECIAL(MOVE_4, TIE, "K-MOVE-4.tie", "Attackers tie, and an empty province stays empty",
    "Los atacantes empatan y una provincia vacía sigue vacía")
SPECIAL(MOVE_4, WEAKER, "K-MOVE-4.weaker", "A tie at the top keeps out a weaker attacker too",
    "Un empate entre los más fuertes deja fuera también al más débil")
RULE(MOVE_5, "K-MOVE-5", "A unit that fails stays put, and one that is overrun is dislodged",
    "Quien fracasa se queda donde estaba, y quien es vencido es desalojado")
SPECIAL(MOVE_5, DISLODGED, "K-MOVE-5.dislodged", "A unit is dislodged", "Una unidad es desalojada")
RULE(MOVE_6, "K-MOVE-6", "A ring of Advances that wait on each other all succeed",
    "Triunfan todos los avances de un anillo que dependen unos de otros")
RULE(MOVE_7, "K-MOVE-7", "Units swap, rotate or bounce in one of the rarer ways",
    "Las unidades se cruzan, rotan o rebotan de un modo poco común")
SPECIAL(MOVE_7, SWAP, "K-MOVE-7.swap", "Two units swap places by convoy",
    "Dos unidades intercambian sus provincias por convoy")
SPECIAL(MOVE_7, ROTATION, "K-MOVE-7.rotation", "Three or more units rotate",
    "Tres o más unidades rotan")
SPECIAL(MOVE_7, BOUNCED, "K-MOVE-7.bounced", "A unit whose Advance failed is dislodged from behind",
    "Una unidad cuyo avance fracasó es desalojada por la espalda")
SPECIAL(MOVE_7, DISLODGED_RIVAL, "K-MOVE-7.dislodged_rival",
    "A dislodged unit still contests its destination",
    "Una unidad desalojada sigue disputando su destino")
RULE(DIP_1, "K-DIP-1", "Under convoy_break: dislodge, an army with no route fails its Advance",
    "Con convoy_break: dislodge, un ejército sin ruta fracasa en su avance")
SPECIAL(DIP_1, DISLODGED, "K-DIP-1.dislodged", "A dislodged fleet breaks a convoy",
    "Una flota desalojada rompe un convoy")
SPECIAL(DIP_1, PARADOX, "K-DIP-1.paradox", "A convoy whose route depends on itself fails",
    "Fracasa un convoy cuya ruta depende de sí misma")
RULE(RET_1, "K-RET-1", "A dislodged unit takes the first open entry of its list, or is destroyed",
    "Una unidad desalojada toma la primera provincia libre de su lista, o es destruida")
SPECIAL(RET_1, RETREATED, "K-RET-1.retreated", "A unit retreats", "Una unidad se retira")
SPECIAL(RET_1, NO_LIST, "K-RET-1.no_list", "A dislodged unit with no retreat list is destroyed",
    "Una unidad desalojada sin lista de retirada es destruida")
SPECIAL(RET_1, NONE_OPEN, "K-RET-1.none_open", "A dislodged unit with no open entry is destroyed",
    "Una unidad desalojada sin ninguna provincia libre es destruida")
RULE(RET_2, "K-RET-2", "An entry of a retreat list is passed over",
    "Se descarta una provincia de la lista de retirada")
SPECIAL(RET_2, OCCUPIED, "K-RET-2.occupied", "A field unit closes a retreat",
    "Una unidad de campo cierra una retirada")
SPECIAL(RET_2, GARRISON, "K-RET-2.garrison", "A foreign garrison closes a retreat",
    "Una guarnición ajena cierra una retirada")
SPECIAL(RET_2, OUT_OF_REACH, "K-RET-2.out_of_reach", "A unit cannot step to an entry of its list",
    "Una unidad no alcanza una provincia de su lista")
SPECIAL(RET_2, BANNED, "K-RET-2.banned", "retreat_bans closes a retreat",
    "retreat_bans cierra una retirada")
RULE(RET_3, "K-RET-3", "A unit retreats where Diplomacy would forbid it",
    "Una unidad se retira adonde Diplomacy lo prohibiría")
SPECIAL(RET_3, ORIGIN, "K-RET-3.origin", "A unit retreats to its attacker's origin",
    "Una unidad se retira a la provincia de la que vino su atacante")
SPECIAL(RET_3, STANDOFF, "K-RET-3.standoff", "A unit retreats to a province left empty by a tie",
    "Una unidad se retira a una provincia que quedó vacía por un empate")
RULE(RET_4, "K-RET-4", "Several units claim one retreat", "Varias unidades piden la misma retirada")
SPECIAL(RET_4, NEXT, "K-RET-4.next", "They try their next entries",
    "Prueban la siguiente provincia de sus listas")
SPECIAL(RET_4, DISBAND, "K-RET-4.disband", "They are all destroyed", "Todas son destruidas")
RULE(SIEGE_1, "K-SIEGE-1", "A city stores a new besieger", "Una ciudad anota un nuevo asediador")
RULE(SIEGE_2, "K-SIEGE-2", "A siege's count rises", "Sube el contador de un asedio")
SPECIAL(SIEGE_2, CONTINUED, "K-SIEGE-2.continued", "The stored besieger adds to its count",
    "El asediador anotado suma a su contador")
RULE(SIEGE_3, "K-SIEGE-3", "A siege destroys the garrison and takes the city",
    "Un asedio destruye la guarnición y toma la ciudad")
RULE(SIEGE_4, "K-SIEGE-4", "A siege's count clears", "El contador de un asedio vuelve a cero")
SPECIAL(SIEGE_4, LAPSED, "K-SIEGE-4.lapsed", "The besieger gives another order",
    "El asediador recibe otra orden")
SPECIAL(SIEGE_4, DISLODGED, "K-SIEGE-4.dislodged", "The besieger is dislodged",
    "El asediador es desalojado")
SPECIAL(SIEGE_4, LOST, "K-SIEGE-4.lost", "The garrison or the besieger leaves the game",
    "La guarnición o el asediador sale del juego")
SPECIAL(SIEGE_4, BRIBED, "K-SIEGE-4.bribed", "The garrison or the besieger changes power",
    "La guarnición o el asediador cambia de potencia")
RULE(CVT_1, "K-CVT-1", "A unit converts, unless it is dislodged or blocked",
    "Una unidad se convierte, salvo que sea desalojada o bloqueada")
SPECIAL(CVT_1, FLEET, "K-CVT-1.fleet", "An army becomes a fleet",
    "Un ejército se convierte en flota")
SPECIAL(CVT_1, ARMY, "K-CVT-1.army", "A fleet becomes an army",
    "Una flota se convierte en ejército")
SPECIAL(CVT_1, GARRISON, "K-CVT-1.garrison", "A garrison becomes an army",
    "Una guarnición se convierte en ejército")
SPECIAL(CVT_1, DISLODGED, "K-CVT-1.dislodged", "A dislodged unit fails to convert",
    "Una unidad desalojada no llega a convertirse")
SPECIAL(CVT_1, BLOCKED, "K-CVT-1.blocked",
    "A field unit in its province stops a garrison converting",
    "Una unidad de campo en su provincia impide convertirse a una guarnición")
RULE(CTL_1, "K-CTL-1", "A province passes to the power whose field unit stands there",
    "Una provincia pasa a la potencia cuya unidad de campo la ocupa")
SPECIAL(CTL_1, NEUTRAL, "K-CTL-1.neutral", "A neutral province is taken",
    "Se toma una provincia neutral")
SPECIAL(CTL_1, ENEMY, "K-CTL-1.enemy", "Another power's province is taken",
    "Se toma una provincia de otra potencia")
SPECIAL(CTL_1, RETREAT, "K-CTL-1.retreat", "A retreating unit takes a province",
    "Una unidad en retirada toma una provincia")
RULE(CTL_2, "K-CTL-2", "A province stays its owner's after its units leave",
    "Una provincia sigue siendo de su dueño cuando sus unidades se van")
SPECIAL(CTL_2, FREE_GARRISON, "K-CTL-2.free_garrison",
    "capture_garrison gives a taken city a garrison",
    "capture_garrison da una guarnición a una ciudad tomada")
RULE(INC_1, "K-INC-1", "A power collects its cities' income",
    "Una potencia cobra los ingresos de sus ciudades")
SPECIAL(INC_1, BESIEGED, "K-INC-1.besieged", "A besieged city still pays",
    "Una ciudad asediada sigue pagando")
SPECIAL(INC_1, UNGARRISONED, "K-INC-1.ungarrisoned", "income_needs_garrison stops a city paying",
    "income_needs_garrison impide pagar a una ciudad")
RULE(UPK_1, "K-UPK-1", "A power pays upkeep", "Una potencia paga el mantenimiento")
SPECIAL(UPK_1, DISBANDED, "K-UPK-1.disbanded", "A power that cannot pay disbands a unit",
    "Una potencia que no puede pagar licencia una unidad")
SPECIAL(UPK_1, GARRISON, "K-UPK-1.garrison", "A garrison is disbanded",
    "Se licencia una guarnición")
SPECIAL(UPK_1, PREFERENCE, "K-UPK-1.preference", "A power disbands in its own order",
    "Una potencia licencia en su propio orden")
RULE(PAY_1, "K-PAY-1", "Ducats received this turn cannot pay for an item",
    "Los ducados recibidos este turno no sirven para pagar un gasto")
RULE(PAY_2, "K-PAY-2", "An item is refused, and costs nothing",
    "Se rechaza un gasto, que no cuesta nada")
SPECIAL(PAY_2, FUNDS, "K-PAY-2.funds", "An item costs more than the whole snapshot",
    "Un gasto supera todos los fondos registrados")
SPECIAL(PAY_2, CUMULATIVE, "K-PAY-2.cumulative", "An item costs more than earlier ones left",
    "Un gasto supera lo que dejaron los anteriores")
SPECIAL(PAY_2, ILLEGAL, "K-PAY-2.illegal", "An item is against the rules",
    "Un gasto va contra las reglas")
RULE(XFER_1, "K-XFER-1", "A power transfers ducats", "Una potencia transfiere ducados")
SPECIAL(XFER_1, CIRCULAR, "K-XFER-1.circular", "A power both pays and receives a transfer",
    "Una potencia paga y recibe transferencias en el mismo turno")
SPECIAL(XFER_1, INACTIVE, "K-XFER-1.inactive", "An inactive power receives ducats",
    "Una potencia inactiva recibe ducados")
RULE(KILL_1, "K-KILL-1", "An assassination is attempted", "Se intenta un asesinato")
SPECIAL(KILL_1, FAILED, "K-KILL-1.failed", "An attempt fails", "Un intento de asesinato fracasa")
SPECIAL(KILL_1, NO_TOKEN, "K-KILL-1.no_token", "An attempt without its token is refused",
    "Se rechaza un intento sin su ficha")
RULE(KILL_2, "K-KILL-2", "An assassination turns the victim's orders into Hold",
    "Un asesinato convierte las órdenes de la víctima en Mantener")
SPECIAL(KILL_2, GARRISON, "K-KILL-2.garrison", "The victim's besieged garrison is destroyed",
    "Se destruye la guarnición asediada de la víctima")
RULE(KILL_3, "K-KILL-3", "An assassination freezes the victim's sieges, and a second adds nothing",
    "Un asesinato congela los asedios de la víctima, y otro más no añade nada")
SPECIAL(KILL_3, FROZEN, "K-KILL-3.frozen", "A siege laid by the victim keeps its count",
    "Un asedio de la víctima conserva su contador")
SPECIAL(KILL_3, TWICE, "K-KILL-3.twice", "A power is assassinated twice in a turn",
    "Una potencia sufre dos asesinatos en un turno")
RULE(BRIBE_1, "K-BRIBE-1", "A bribed unit changes power and holds",
    "Una unidad sobornada cambia de potencia y mantiene su posición")
SPECIAL(BRIBE_1, GARRISON, "K-BRIBE-1.garrison", "A bribed garrison brings its province",
    "Una guarnición sobornada entrega su provincia")
RULE(BRIBE_2, "K-BRIBE-2", "Bribes clash, or one is refused",
    "Varios sobornos coinciden, o se rechaza uno")
SPECIAL(BRIBE_2, RIVALS, "K-BRIBE-2.rivals",
    "Several powers bribe one unit: all pay and it stays loyal",
    "Varias potencias sobornan a una unidad: todas pagan y sigue leal")
SPECIAL(BRIBE_2, REFUSED, "K-BRIBE-2.refused",
    "A bribe for an absent, own or already bribed unit is refused",
    "Se rechaza el soborno de una unidad ausente, propia o ya sobornada")
RULE(REC_1, "K-REC-1", "A power recruits", "Una potencia recluta")
SPECIAL(REC_1, ARMY, "K-REC-1.army", "An army is recruited", "Se recluta un ejército")
SPECIAL(REC_1, FLEET, "K-REC-1.fleet", "A fleet is recruited", "Se recluta una flota")
SPECIAL(REC_1, GARRISON, "K-REC-1.garrison", "A garrison is recruited", "Se recluta una guarnición")
RULE(REC_2, "K-REC-2", "A field unit needs a free province and a garrison, however new",
    "Una unidad de campo necesita la provincia libre y una guarnición, aunque sea nueva")
SPECIAL(REC_2, OCCUPIED, "K-REC-2.occupied", "A field unit in the province stops a recruit",
    "Una unidad de campo en la provincia impide reclutar")
SPECIAL(REC_2, NEW_GARRISON, "K-REC-2.new_garrison",
    "A garrison recruited this turn allows a field unit",
    "Una guarnición reclutada este turno permite una unidad de campo")
RULE(FAM_1, "K-FAM-1", "Famine marks a province", "La hambruna marca una provincia")
RULE(FAM_2, "K-FAM-2", "Famine stops income and recruiting, and kills",
    "La hambruna impide cobrar y reclutar, y mata")
SPECIAL(FAM_2, INCOME, "K-FAM-2.income", "A marked city pays nothing",
    "Una ciudad con hambruna no paga")
SPECIAL(FAM_2, DEATHS, "K-FAM-2.deaths", "A unit starves", "Una unidad muere de hambre")
SPECIAL(FAM_2, RECRUIT, "K-FAM-2.recruit", "A marker stops a recruit",
    "La hambruna impide reclutar")
RULE(FAM_3, "K-FAM-3", "Relief is bought, or takes effect", "Se compra un socorro, o surte efecto")
SPECIAL(FAM_3, CANCELLED, "K-FAM-3.cancelled", "Relief bought in Autumn cancels a marker",
    "El socorro comprado en otoño evita una hambruna")
SPECIAL(FAM_3, LIFTED, "K-FAM-3.lifted", "Relief bought in Spring lifts a marker",
    "El socorro comprado en primavera levanta una hambruna")
SPECIAL(FAM_3, SEVERAL, "K-FAM-3.several", "Several powers pay for relief of one province",
    "Varias potencias pagan el socorro de una misma provincia")
RULE(PLAGUE_1, "K-PLAGUE-1", "Plague strikes a province", "La peste azota una provincia")
SPECIAL(PLAGUE_1, DEATHS, "K-PLAGUE-1.deaths", "A unit dies of plague", "Una unidad muere de peste")
RULE(IDLE_1, "K-IDLE-1", "A power hands in nothing and gains a strike, or clears its strikes",
    "Una potencia no entrega órdenes y suma una falta, o borra sus faltas")
SPECIAL(IDLE_1, CLEARED, "K-IDLE-1.cleared", "Handing in orders clears a power's strikes",
    "Entregar órdenes borra las faltas de una potencia")
SPECIAL(IDLE_1, INACTIVE, "K-IDLE-1.inactive", "A third strike makes a power inactive",
    "La tercera falta deja inactiva a una potencia")
SPECIAL(IDLE_1, ELIMINATED, "K-IDLE-1.eliminated", "A third strike eliminates a power",
    "La tercera falta elimina a una potencia")
RULE(ELIM_1, "K-ELIM-1", "A power with no city is eliminated in Spring",
    "Una potencia sin ciudades es eliminada en primavera")
RULE(ELIM_2, "K-ELIM-2", "An eliminated power leaves the game",
    "Una potencia eliminada sale del juego")
SPECIAL(ELIM_2, UNITS, "K-ELIM-2.units", "Its units vanish", "Sus unidades desaparecen")
SPECIAL(ELIM_2, NEUTRAL, "K-ELIM-2.neutral", "Its provinces turn neutral",
    "Sus provincias pasan a ser neutrales")
SPECIAL(ELIM_2, SPENDING, "K-ELIM-2.spending", "Spending by it or aimed at it is refused",
    "Se rechazan sus gastos y los dirigidos a ella")
RULE(WIN_1, "K-WIN-1", "The game ends by cities or by eliminations",
    "La partida termina por ciudades o por eliminaciones")
SPECIAL(WIN_1, CITIES, "K-WIN-1.cities", "A power has enough cities at the end of Autumn",
    "Una potencia tiene ciudades suficientes al final del otoño")
SPECIAL(WIN_1, SEVERAL, "K-WIN-1.several", "Several powers have enough cities at once",
    "Varias potencias tienen ciudades suficientes a la vez")
SPECIAL(WIN_1, LAST_POWER, "K-WIN-1.last_power", "Eliminations leave one power",
    "Las eliminaciones dejan una sola potencia")
SPECIAL(WIN_1, DRAW, "K-WIN-1.draw", "Eliminations leave no power",
    "Las eliminaciones no dejan ninguna potencia")
RULE(WIN_2, "K-WIN-2", "Powers are ranked by cities, then by those cities' income",
    "Las potencias se ordenan por ciudades y luego por sus ingresos")
SPECIAL(WIN_2, TIME_LIMIT, "K-WIN-2.time_limit", "The game reaches its last turn",
    "La partida llega a su último turno")
SPECIAL(WIN_2, INCOME, "K-WIN-2.income", "Income breaks a tie on cities",
    "Los ingresos deshacen un empate a ciudades")
SPECIAL(WIN_2, SHARED, "K-WIN-2.shared", "The victory is shared", "La victoria es compartida")
SMELL(DEBT, "K-SMELL.debt", "A treasury falls below zero", "Un tesoro queda por debajo de cero")
SMELL(STALEMATE, "K-SMELL.stalemate", "A whole year passes with no city changing hands",
    "Pasa un año entero sin que ninguna ciudad cambie de manos")
SMELL(NO_SAY, "K-SMELL.no_say", "A power is eliminated before it has given an order",
    "Una potencia es eliminada antes de dar una sola orden")
SMELL(FIRST_YEAR_WIN, "K-SMELL.first_year_win",
    "A power reaches the victory count in the first year",
    "Una potencia alcanza las ciudades de la victoria en el primer año")
// clang-format on
