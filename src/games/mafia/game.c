/* Every table by which the tool knows Mafia: its options, presets, rule ids and benchmarks,
 * and the functions that play, check and show it. */
#include "games/mafia/game.h"

#include "games/mafia/audit/audit.h"
#include "games/mafia/cases/case.h"
#include "games/mafia/play/play.h"
#include "games/mafia/setup/plan.h"
#include "games/mafia/show/show.h"

#define FLAG(field, value, en, es)                                                                 \
    {                                                                                              \
#field, OPTION_FLAG, offsetof(MafiaOptions, field), (value), .help = {(en), (es) }         \
    }
#define WHOLE(field, value, least, most, en, es)                                                   \
    {                                                                                              \
#field, OPTION_WHOLE, offsetof(MafiaOptions, field), (value), (least), (most),             \
            .help = {                                                                              \
                (en), (es) }                                                                       \
    }
/* The first of a field's choices is its default, and their order is that of options.h. */
#define CHOICE(field, en, es)                                                                      \
    {                                                                                              \
#field, OPTION_CHOICE, offsetof(MafiaOptions, field),                                      \
            .choices = TABLE_OF(field##_choices),                                                  \
            .help = {                                                                              \
                (en), (es) }                                                                       \
    }

/* 0 stands for `never`. */
#define WHOLE_OR_NEVER(field, value, least, most, en, es)                                          \
    {                                                                                              \
#field, OPTION_WHOLE, offsetof(MafiaOptions, field), (value), (least), (most),             \
            .word = {"never", "never", "nunca" }, .word_value = NEVER,                             \
                                                  .help = {                                        \
                                                      (en), (es) }                                 \
    }

static const Name vote_mode_choices[] = {{"trial"}, {"plurality"}};
static const Name reveal_choices[] = {{"role"}, {"side"}, {"none"}};
static const Name mafia_win_choices[] = {{"parity"}, {"majority"}, {"all"}, {"last"}};
static const Name duel_choices[] = {{"ranked"}, {"none"}};
static const Name immunity_choices[] = {{"total"}, {"basic"}};
static const Name sk_retaliates_choices[] = {{"all"}, {"blockers"}, {"none"}};
static const Name transport_order_choices[] = {{"first"}, {"listed"}};
static const Name guilt_choices[] = {{"dawn"}, {"next_night"}, {"none"}};
static const Name psychic_choices[] = {{"exact"}, {"loose"}};
static const Name amnesiac_reveal_choices[] = {{"name"}, {"role"}};
static const Name ambush_choices[] = {{"all"}, {"one"}};

static const Name carrier_choices[] = {{"mafioso"}, {"anyone"}};
static const Name role_list_choices[] = {{"public"}, {"hidden"}};

static const Option options[] = {
    {"unique", OPTION_SET, offsetof(MafiaOptions, unique), RELEASED_UNIQUE,
     .choices = TABLE_OF(mafia_released_roles), .word = {"all", "all", "todos"},
     .word_value = ALL_UNIQUE,
     .advice =
         "rules.unique takes the 43 first roles; give any other 'unique: yes' under setup.define",
     .help = {"The roles that only one player may hold.",
              "Los roles que solo puede tener un jugador."}},
    FLAG(day1_vote, false, "Day 1 has a vote as well as talk.",
         "El Día 1 tiene votación además de charla."),
    CHOICE(
        vote_mode,
        "trial: a majority and then a verdict. plurality: one ballot, and most weight is lynched.",
        "trial: mayoría y luego veredicto. plurality: una votación, y se lincha al más votado."),
    CHOICE(reveal, "What a death shows.", "Lo que muestra una muerte."),
    FLAG(wills, true, "A death shows the player's will.", "Una muerte muestra el testamento."),
    CHOICE(mafia_win,
           "When the Mafia wins by numbers: at parity with Town, above it, with half of everyone "
           "alive, or never.",
           "Cuándo gana la Mafia por número: al igualar al Pueblo, al superarlo, con la mitad de "
           "los vivos o nunca."),
    CHOICE(duel, "Whether a ranking settles a game with two rivals left.",
           "Si una jerarquía decide la partida cuando quedan dos rivales."),
    CHOICE(immunity, "basic: defences of level 3 drop to 1, except the prisoner's.",
           "basic: las defensas de nivel 3 bajan a 1, salvo la del preso."),
    FLAG(killer_defence, false, "The Arsonist and the off-moon Werewolf have a defence of 1.",
         "El Pirómano y el Hombre Lobo sin luna llena tienen defensa 1."),
    CHOICE(sk_retaliates, "Which visitors the Serial Killer attacks.",
           "A qué visitantes ataca el Asesino en Serie."),
    FLAG(jailed_killer_strikes, false,
         "A spared Serial Killer or full-moon Werewolf attacks the Jailor.",
         "Un Asesino en Serie, o un Hombre Lobo en luna llena, ataca al Carcelero que lo perdona."),
    FLAG(godfather_suspicious, false, "The Sheriff finds the Godfather suspicious.",
         "El Sheriff encuentra sospechoso al Padrino."),
    FLAG(godfather_backup, false, "A free Godfather carries the kill for a stopped Mafioso.",
         "Un Padrino libre mata en lugar de un Mafioso detenido."),
    CHOICE(transport_order,
           "listed: transport comes after blocks, can be blocked, and moves no control, block or "
           "protection.",
           "listed: el transporte va tras los bloqueos, se puede bloquear y no mueve controles, "
           "bloqueos ni protecciones."),
    FLAG(witch_forces, false, "The Witch makes a victim who passed act anyway, if able.",
         "La Bruja hace actuar a una víctima que pasó, si puede."),
    CHOICE(guilt, "When a Vigilante who killed Town dies.",
           "Cuándo muere un Vigilante que mató a alguien del Pueblo."),
    FLAG(night1_town_kills, false, "The Vigilante and the Jailor may kill on Night 1.",
         "El Vigilante y el Carcelero pueden matar en la Noche 1."),
    FLAG(doctor_repeat, false, "The Doctor may choose one player two nights running.",
         "El Doctor puede elegir al mismo jugador dos noches seguidas."),
    FLAG(guard_when_healed, false, "The Bodyguard acts even for a healed ward.",
         "El Guardaespaldas actúa aunque su protegido esté curado."),
    FLAG(crusader_shields, false, "The Crusader's ward has a defence of 2.",
         "El protegido del Cruzado tiene defensa 2."),
    CHOICE(
        psychic,
        "exact: two Town and one not. loose: by turns, three with a non-Town and two with a Town.",
        "exact: dos del Pueblo y uno no. loose: por turnos, tres con alguno ajeno al Pueblo y dos "
        "con alguno del Pueblo."),
    FLAG(frame_fools_investigator, false, "A framed player shows the Framer's group.",
         "Un incriminado muestra el grupo del Incriminador."),
    FLAG(clean_hides_will, false, "Cleaning hides the will too.",
         "La limpieza oculta también el testamento."),
    FLAG(revive_cleaned, false, "A hidden body may be revived, if truly Town.",
         "Se puede revivir un cadáver oculto si es del Pueblo."),
    CHOICE(amnesiac_reveal, "Whether the Amnesiac's name is announced with the new role.",
           "Si se anuncia el nombre del Amnésico junto con su nuevo rol."),
    CHOICE(ambush, "The Ambusher attacks all visitors, or a random one outside the Mafia.",
           "El Emboscador ataca a todos los visitantes, o a uno al azar ajeno a la Mafia."),
    WHOLE(bullets, 3, 0, 99, "The Vigilante's shots.", "Disparos del Vigilante."),
    WHOLE(alerts, 3, 0, 99, "The Veteran's alerts.", "Alertas del Veterano."),
    WHOLE(self_heals, 1, 0, 99, "Times that the Doctor may heal himself.",
          "Veces que el Doctor puede curarse."),
    WHOLE(guard_vests, 1, 0, 99, "The Bodyguard's vests.", "Chalecos del Guardaespaldas."),
    WHOLE(survivor_vests, 4, 0, 99, "The Survivor's vests.", "Chalecos del Superviviente."),
    WHOLE(angel_protections, 2, 0, 99, "The Guardian Angel's protections.",
          "Protecciones del Ángel Guardián."),
    WHOLE(angel_vests, 2, 0, 99, "Vests of a Guardian Angel turned Survivor.",
          "Chalecos de un Ángel Guardián que pasa a Superviviente."),
    WHOLE(cleans, 3, 0, 99, "The Janitor's cleanings.", "Limpiezas del Conserje."),
    WHOLE(forges, 3, 0, 99, "The Forger's forgeries.", "Falsificaciones del Falsificador."),
    WHOLE(revives, 1, 0, 10, "The Retributionist's revivals.",
          "Resurrecciones del Retribucionista."),
    WHOLE(mayor_weight, 3, 1, 99, "The weight of a revealed Mayor's vote.",
          "El peso del voto de un Alcalde revelado."),
    {"traps", OPTION_WHOLE, offsetof(MafiaOptions, traps), TRAPS_UNLIMITED, 0, TRAPS_UNLIMITED,
     .word = {"unlimited", "unlimited", "ilimitadas"}, .word_value = TRAPS_UNLIMITED,
     .help = {"The most traps that one Trapper has out.",
              "Máximo de trampas puestas por un Trampero."}},
    WHOLE(executions, 3, 0, 99, "The Jailor's executions.", "Ejecuciones del Carcelero."),
    WHOLE(moon_period, 2, 1, 99, "Nights from one full moon to the next, starting on Night 2.",
          "Noches entre lunas llenas, a partir de la Noche 2."),
    WHOLE(quiet_days, 5, 1, 50, "Days and nights without a death that draw the game.",
          "Días y noches sin muertes que empatan la partida."),
    WHOLE(quiet_from, 10, 1, 1000, "The first day on which a quiet game is drawn.",
          "El primer día en que se empata una partida sin muertes."),
    WHOLE(trials, 3, 1, 15, "The most trials in a day.", "Máximo de juicios en un día."),
    WHOLE(gazes, 3, 0, 99, "Medusa's gazes.", "Miradas de Medusa."),
    WHOLE(vampire_cap, 4, 1, 32,
          "With this many Vampires alive, a bite kills instead of converting.",
          "Con tantos Vampiros vivos, un mordisco mata en vez de convertir."),
    WHOLE(hunter_bullets, 1, 0, 99, "Shots of a Vampire Hunter turned Vigilante.",
          "Disparos de un Cazavampiros que pasa a Vigilante."),
    WHOLE(talk_rounds, 2, 0, 10, "Rounds of claims each day.", "Rondas de declaraciones cada día."),
    FLAG(no_lynch, false, "Under plurality, a vote may be for nobody.",
         "Con plurality, se puede votar por nadie."),
    CHOICE(
        carrier,
        "anyone: nobody is promoted, and any member may carry the kill and still use an ability.",
        "anyone: nadie asciende, y cualquier miembro puede matar y además usar una habilidad."),
    WHOLE_OR_NEVER(team_kill_from, 1, 1, 1000, "The first night with a team kill.",
                   "La primera noche en que un equipo mata."),
    WHOLE_OR_NEVER(second_kill_at, NEVER, 2, MAFIA_SEATS,
                   "A team with this many alive at dusk has a second kill.",
                   "Un equipo con tantos vivos al anochecer mata dos veces."),
    FLAG(head_start, false, "Before Day 1, a role that checks is told of one other Town player.",
         "Antes del Día 1, un rol que interroga conoce a otro jugador del Pueblo."),
    CHOICE(role_list, "hidden: players know only the pool and the size of each team.",
           "hidden: los jugadores solo conocen la reserva y el tamaño de cada equipo."),
    WHOLE(lovers, 0, 0, MAFIA_SEATS / 2,
          "Random pairs who die together, and win if they are the last alive.",
          "Parejas al azar que mueren juntas y ganan si son las últimas vivas."),
    WHOLE_OR_NEVER(draw_day, NEVER, 2, 1000, "The day at whose dawn the game is drawn.",
                   "El día en cuyo amanecer se empata la partida."),
};

static const Preset presets[] = {
    {{"document", "Document", "Documento"},
     "{}",
     {"The web game's roles document, with rulings where it is silent.",
      "El documento de roles del juego web, con decisiones donde calla."}},
    {{"salem", "Salem", "Salem"},
     "{immunity: basic, killer_defence: yes, sk_retaliates: blockers, jailed_killer_strikes: yes, "
     "godfather_backup: yes, witch_forces: yes, guilt: next_night, doctor_repeat: yes, "
     "guard_when_healed: yes, crusader_shields: yes, psychic: loose, frame_fools_investigator: "
     "yes, clean_hides_will: yes, amnesiac_reveal: role, ambush: one}",
     {"Town of Salem's rules where the two differ.",
      "Las reglas de Town of Salem donde difieren."}},
    {{"forum", "Forum", "Foro"},
     "{day1_vote: yes, vote_mode: plurality, no_lynch: yes, wills: no, doctor_repeat: yes, "
     "self_heals: 0, guilt: none, night1_town_kills: yes, carrier: anyone, duel: none}",
     {"Mafia as forums and tables play it.", "Mafia como se juega en foros y en mesa."}},
};

static const Preset readings[] = {
    {{"moon_every_third_night", "Full moon every third night", "Luna llena cada tres noches"},
     "{moon_period: 3}",
     {"The web game's roles document says every two or three nights (M-FIX-20).",
      "El documento de roles del juego web dice cada dos o tres noches (M-FIX-20)."}},
};

static const Benchmark benchmarks[] = {
    {"lottery",
     "{game: mafia, log: totals, games: 600000, bots: lottery, setup: {roles: {villager: 12, goon: "
     "3}}, rules: {vote_mode: plurality, doctor_repeat: yes}}"},
    {"mvp12", "{game: mafia, log: totals, games: 60000, bots: standard, setup: {roles: mvp12}}"},
    {"classic15",
     "{game: mafia, log: totals, games: 40000, bots: standard, setup: {roles: classic15}}"},
    {"classic15_expert",
     "{game: mafia, log: totals, games: 10000, bots: expert, setup: {roles: classic15}}"},
};

_Static_assert((int)M_SET_2 == RELEASED_ROLES, "one rule a role");

const Rule mafia_rules[MAFIA_RULE_COUNT] = {
#define RULE(name, id, en, es) {id, {en, es}, RULE_OF_PLAY},
#define SMELL(name, id, en, es) {id, {en, es}, RULE_SMELL},
#include "games/mafia/rules.def"
};

const GameSchema mafia_schema = {
    .name = {"mafia", "Mafia", "Mafia"},
    .summary = {"A hidden-role game of days and nights, with 72 roles, roles of your own and up to "
                "32 players.",
                "Un juego de roles ocultos con días y noches, 72 roles, roles propios y hasta 32 "
                "jugadores."},
    .options = {options, COUNT_OF(options), sizeof(MafiaOptions), TABLE_OF(presets)},
    .readings = TABLE_OF(readings),
    .rules = {mafia_rules, MAFIA_RULE_COUNT},
    .starter_setup =
        "setup:\n"
        "  # A named list (mvp12, classic7, classic15), or roles and slots with their counts:\n"
        "  # {sheriff: 1, doctor: 1, random_town: 6, godfather: 1, random_mafia: 2, jester: 1}\n"
        "  roles: mvp12\n"
        "  # What random slots draw from: phase1, phase2, phase3, lobby, forum, village or a "
        "list.\n"
        "  pool: phase3\n"
        "  # Roles of your own, or changes to ours. docs/mafia-roles.md has the keys.\n"
        "  # define: {nurse: {like: doctor, lives: 2}, godfather: {defence: 1}}\n"
        "\n"
        "# What you would call fair. A bare name is an outcome.\n"
        "targets:\n"
        "  town: [40%, 60%]\n"
        "  roles.jester: {max: 25%}\n"
        "  metrics.length: {min: 4}\n",
    .entries = mafia_entries,
    .definitions = mafia_definitions,
    .write_out = mafia_write_out,
    .word_lists = mafia_word_lists,
    .benchmarks = benchmarks,
    .benchmark_count = COUNT_OF(benchmarks),
};

const GamePlay mafia_play = {mafia_prepare, mafia_seat_bots, mafia_play_game};

const GameCases mafia_cases = {TABLE_OF(mafia_case_keys), mafia_open_case, mafia_step_case,
                               mafia_case_state,          mafia_canonical, mafia_hand_over};

const GameAudit mafia_audit = {
    .invariants = TABLE_OF(mafia_invariants),
    .check = mafia_check_step,
    .chaos = mafia_chaos,
    .capture = mafia_capture,
    .cuts = {.names = "players",
             .kept = "define",
             .idle_step = "{night: {}}",
             .plain = {"players", "villager"}},
};

const GameSearch mafia_search = {.substitutes = mafia_substitutes, .slots = mafia_slots};

const GameView mafia_view = {
    .events = mafia_events,
    .event_count = COUNT_OF(mafia_events),
    .spell = mafia_spell,
    .hints = &mafia_hints,
    .draw = mafia_draw_frame,
    .table_headings = mafia_table_headings,
    .table_column_count = COUNT_OF(mafia_table_headings),
    .key = mafia_key,
    .key_count = COUNT_OF(mafia_key),
    .stage = {MAFIA_STAGE_WIDTH, MAFIA_STAGE_HEIGHT},
    .with_names = mafia_with_names,
};
