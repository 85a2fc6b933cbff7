/* The layout of a set-up: its columns, metrics and tallies, with their names and help. */
#include "games/fresa/play/columns.h"

#include "games/fresa/rules/rule_ids.h"

#define COUNTED(id, least, most, en, es)                                                           \
    {                                                                                              \
        id, .min = (least), .max = (most), .help = { en, es }                                      \
    }
#define LIVES(id, en, es) COUNTED(id, 0, FRESA_MOST_LIVES, en, es)
#define TICKED(id, en, es) COUNTED(id, 0, FRESA_MOST_TICKS, en, es)

static const Column columns[FRESA_COLUMN_COUNT] = {
    {"outcome", TABLE_OF(fresa_outcome_names), .help = {"How it ended", "Cómo terminó"}},
    TICKED("length", "Ticks played", "Ticks jugados"),
    COUNTED("clear_time", ABSENT, FRESA_MOST_TICKS, "Ticks to clear the level, if it was cleared",
            "Ticks hasta superar el nivel, si se superó"),
    COUNTED("no_hit", ABSENT, 1, "The player lost no life", "El jugador no perdió ninguna vida"),
    LIVES("lives_lost", "Lives lost", "Vidas perdidas"),
    LIVES("lost_to_body", "Lives lost to a Fresa's body", "Vidas perdidas al tocar a una Fresa"),
    LIVES("lost_to_pass", "Lives lost to a pass", "Vidas perdidas por un pase"),
    LIVES("lost_to_aimed_throw", "Lives lost to a throw at the player",
          "Vidas perdidas por un lanzamiento al jugador"),
    LIVES("lost_to_bounced_ball", "Lives lost to a ball that had bounced",
          "Vidas perdidas por una pelota rebotada"),
    LIVES("unfair_hits", "Hits within the player's reaction time of the release",
          "Golpes dentro del tiempo de reacción del jugador desde el lanzamiento"),
    TICKED("passes", "Releases to a Fresa", "Lanzamientos a una Fresa"),
    TICKED("passes_caught", "Passes caught", "Pases atrapados"),
    TICKED("passes_ended", "Passes caught or expired", "Pases atrapados o perdidos"),
    TICKED("aimed_throws", "Releases at the player", "Lanzamientos al jugador"),
    TICKED("longest_rally", "Most passes caught in a row", "Máximo de pases atrapados seguidos"),
    TICKED("ticks_flying", "Time with the ball in flight", "Tiempo con la pelota en vuelo"),
    TICKED("ticks_held", "Time with the ball held by a healthy Fresa that has a target",
           "Tiempo con la pelota en manos de una Fresa en condiciones y con objetivo"),
    TICKED("ticks_stalled",
           "Time with the ball held by a Fresa that is not healthy or has no target",
           "Tiempo con la pelota en manos de una Fresa impedida o sin objetivo"),
    TICKED("longest_stall", "The ball's longest stall", "El atasco más largo de la pelota"),
    COUNTED("duel_length", ABSENT, FRESA_MOST_TICKS,
            "Ticks from when one Fresa was left to the end, if it came to that",
            "Ticks desde que quedó una sola Fresa hasta el final, si se llegó a ello"),
    COUNTED("duel_lives_lost", ABSENT, FRESA_MOST_LIVES, "Lives lost against the last Fresa",
            "Vidas perdidas contra la última Fresa"),
    TICKED("shots", "Shots fired", "Disparos"),
    TICKED("freezes", "Shots that froze a Fresa", "Disparos que congelaron a una Fresa"),
    COUNTED("kicks", 0, FRESA_MOST, "Frozen Fresas kicked", "Fresas congeladas pateadas"),
    COUNTED("kills", 0, FRESA_MOST, "Fresas killed, the kicked ones included",
            "Fresas muertas, incluidas las pateadas"),
    LIVES("avoidable_hits", "Hits that this player had time to get out of",
          "Golpes que este jugador tuvo tiempo de evitar"),
    LIVES("too_fast_hits", "Hits that only a quicker player could have got out of",
          "Golpes que solo un jugador más rápido habría evitado"),
    LIVES("unavoidable_hits", "Hits that nobody could have got out of, however quick",
          "Golpes que nadie habría evitado, por rápido que fuera"),
};

/* The player has the one seat, and the drill none. */
static const Name roles[] = {{"player", "Player", "Jugador"}};

static const Column seat_columns[] = {
    {"role", TABLE_OF(roles), .help = {"Always the player", "Siempre el jugador"}},
    COUNTED("won", 0, 1, "It cleared the level", "Superó el nivel"),
};

#define IN_TICKS .unit = {"ticks", "ticks"}

/* A metric with no help of its own takes its column's. */
static const Metric metrics[] = {
    {{"length", "Length", "Duración"}, COLUMN_LENGTH, PER_GAME, .bins = 1, IN_TICKS},
    {{"clear_time", "Clear time", "Tiempo hasta superarlo"},
     FRESA_CLEAR_TIME,
     PER_GAME,
     .bins = 1,
     IN_TICKS},
    {{"no_hit", "No-hit rate", "Partidas sin golpes"}, FRESA_NO_HIT, PER_GAME, .is_rate = true},
    {{"lives_lost", "Lives lost", "Vidas perdidas"}, FRESA_LIVES_LOST, PER_GAME},
    {{"lost_to_body", "Lost to bodies", "Perdidas por contacto"},
     FRESA_LOST_TO + FRESA_BY_BODY,
     PER_GAME},
    {{"lost_to_pass", "Lost to passes", "Perdidas por pases"},
     FRESA_LOST_TO + FRESA_BY_PASS,
     PER_GAME},
    {{"lost_to_aimed_throw", "Lost to aimed throws", "Perdidas por lanzamientos"},
     FRESA_LOST_TO + FRESA_BY_THROW,
     PER_GAME},
    {{"lost_to_bounced_ball", "Lost to bounces", "Perdidas por rebotes"},
     FRESA_LOST_TO + FRESA_BY_BOUNCE,
     PER_GAME},
    {{"unfair_hits", "Unfair hits", "Golpes injustos"}, FRESA_UNFAIR_HITS, PER_GAME},
    {{"passes_per_minute", "Passes a minute", "Pases por minuto"},
     FRESA_PASSES,
     COLUMN_LENGTH,
     .multiplier = 60 * FRESA_TICKS_PER_SECOND,
     .help = {"Releases to a Fresa in 1,920 ticks", "Lanzamientos a una Fresa cada 1920 ticks"}},
    {{"share_caught", "Passes caught", "Pases atrapados"},
     FRESA_PASSES_CAUGHT,
     FRESA_PASSES_ENDED,
     .is_rate = true,
     .help = {"Of the passes that ended, those caught", "De los pases terminados, los atrapados"}},
    {{"longest_rally", "Longest rally", "Racha más larga"},
     FRESA_LONGEST_RALLY,
     PER_GAME,
     .unit = {"passes", "pases"}},
    {{"share_flying", "Ball flying", "Pelota en vuelo"},
     FRESA_TICKS_OF + FRESA_BALL_FLYING,
     COLUMN_LENGTH,
     .is_rate = true},
    {{"share_held", "Ball held", "Pelota en mano"},
     FRESA_TICKS_OF + FRESA_BALL_HELD,
     COLUMN_LENGTH,
     .is_rate = true},
    {{"share_stalled", "Ball stalled", "Pelota atascada"},
     FRESA_TICKS_OF + FRESA_BALL_STALLED,
     COLUMN_LENGTH,
     .is_rate = true},
    {{"duel_length", "Duel length", "Duración del duelo"}, FRESA_DUEL_LENGTH, PER_GAME, IN_TICKS},
    {{"duel_lives_lost", "Lives lost in the duel", "Vidas perdidas en el duelo"},
     FRESA_DUEL_LIVES_LOST,
     PER_GAME},
    {{"shot_accuracy", "Shots on target", "Disparos acertados"},
     FRESA_FREEZES,
     FRESA_SHOTS,
     .is_rate = true},
    {{"kills_per_kick", "Kills a kick", "Muertes por patada"}, FRESA_KILLS, FRESA_KICKS},
    {{"avoidable_hits", "Avoidable hits", "Golpes evitables"},
     FRESA_HITS_JUDGED + FRESA_AVOIDABLE,
     PER_GAME},
    {{"too_fast_hits", "Hits too fast for this player",
      "Golpes demasiado rápidos para este jugador"},
     FRESA_HITS_JUDGED + FRESA_TOO_FAST,
     PER_GAME},
    {{"unavoidable_hits", "Unavoidable hits", "Golpes inevitables"},
     FRESA_HITS_JUDGED + FRESA_UNAVOIDABLE,
     PER_GAME},
};

static Metric *fit_metrics(const FresaRules *rules, Arena *arena) {
    Metric *fitted = memcpy(ARENA_NEW(arena, Metric, COUNT_OF(metrics)), metrics, sizeof metrics);
    for (Metric *metric = fitted; metric < fitted + COUNT_OF(metrics); metric++) {
        if (!metric->help.en) metric->help = columns[metric->column].help;
        if (!metric->bins) continue;
        metric->bin_width = 1 + rules->time_limit / MAX_METRIC_BINS;
        metric->bins = 1 + rules->time_limit / metric->bin_width;
    }
    return fitted;
}

static const Name lane_columns[FRESA_LANE_COLUMNS] = {
    {"passes", "Passes", "Pases"}, {"lives_lost", "Lives lost", "Vidas perdidas"}};

/* The rows of tiles and of lanes are counted for each room. */
static const Tally tallies[FRESA_TALLY_COUNT] = {
    {{"lives_lost_by_tile", "Where lives are lost", "Dónde se pierden las vidas"},
     TALLY_MAP,
     TALLY_PER_GAME,
     .rows = {{"Tile", "Casilla"}, .step = 1},
     .columns = {.count = 1, .step = 1},
     .help = {"Lives lost a game, by the tile that held the player's centre",
              "Vidas perdidas por partida, según la casilla del centro del jugador"}},
    {{"lives_lost_by_cause", "What costs lives", "Qué cuesta vidas"},
     TALLY_COUNT,
     TALLY_PER_GAME,
     .rows = {{"Cause", "Causa"}, FRESA_CAUSE_COUNT, fresa_cause_names},
     .columns = {.count = 1, .step = 1},
     .help = {"Lives lost a game, by what touched the player",
              "Vidas perdidas por partida, según lo que tocó al jugador"}},
    {{"hits_by_verdict", "Could the hits have been avoided?", "¿Se podían evitar los golpes?"},
     TALLY_COUNT,
     TALLY_PER_GAME,
     .rows = {{"Cause", "Causa"}, FRESA_CAUSE_COUNT, fresa_cause_names},
     .columns = {{"Verdict", "Veredicto"}, FRESA_VERDICT_COUNT, fresa_verdict_names},
     .help = {"Lives lost a game, by what playing the moment again shows: this player had time to "
              "get out of it, only a quicker one had, or nobody had",
              "Vidas perdidas por partida, según lo que muestra repetir el momento: este jugador "
              "tuvo tiempo de evitarlo, solo uno más rápido lo tenía, o nadie"}},
    {{"pass_lanes", "The lanes that passes take", "Las líneas de pase"},
     TALLY_LANES,
     TALLY_PER_GAME,
     .rows = {{"Lane", "Línea"}},
     .columns = {.count = FRESA_LANE_COLUMNS, .names = lane_columns},
     .help = {"Passes a game between two platforms or along one, and the lives that they cost, "
              "bounces included. r21c1-7 is the patrol in row 21, columns 1 to 7",
              "Pases por partida entre dos plataformas o a lo largo de una, y las vidas que "
              "cuestan, rebotes incluidos. r21c1-7 es la patrulla de la fila 21, columnas 1 a 7"}},
    {{"passes_by_tile", "Where passes fly", "Por dónde vuelan los pases"},
     TALLY_MAP,
     TALLY_PER_GAME,
     .rows = {{"Tile", "Casilla"}, .step = 1},
     .columns = {.count = 1, .step = 1},
     .help = {"Ticks a game that a passed ball spends in each tile",
              "Ticks por partida que la pelota de un pase pasa en cada casilla"}},
};

/* The tallies from the `first` on, sized for the room. */
static const Tally *fit_tallies(FresaPlan *plan, const Picture *picture, int first, Arena *arena) {
    Tally *fitted = memcpy(ARENA_NEW(arena, Tally, COUNT_OF(tallies)), tallies, sizeof tallies);
    Axis *lanes = &fitted[FRESA_LANE_TALLY].rows;
    Name *names = ARENA_NEW(arena, Name, fresa_lane(0, plan->manned_count));
    for (; lanes->count < fresa_lane(0, plan->manned_count); lanes->count++)
        names[lanes->count] = picture->fixtures[lanes->count].name;
    lanes->names = names;
    fitted[FRESA_TILE_TALLY].rows.count = picture->spot_count;
    fitted[FRESA_FLIGHT_TALLY].rows.count = picture->spot_count;
    for (int i = first + 1; i < FRESA_TALLY_COUNT; i++)
        plan->tally_starts[i] = plan->tally_starts[i - 1] + tally_word_count(&fitted[i - 1]);
    return fitted + first;
}

Layout fresa_layout(FresaPlan *plan, Arena *arena) {
    Picture picture = fresa_picture(plan, arena);
    int first_tally = plan->has_player ? 0 : FRESA_LANE_TALLY;
    return (Layout){
        .outcomes = TABLE_OF(fresa_outcome_names),
        .possible_outcomes =
            plan->has_player ? bits_below(FRESA_OUTCOME_COUNT) : bit(FRESA_TIMEOUT),
        .roles = TABLE_OF(roles),
        .possible_roles = plan->has_player,
        .teams = TABLE_OF(fresa_team_names),
        .seat_count = plan->has_player,
        .seat_columns = seat_columns,
        .seat_column_count = COUNT_OF(seat_columns),
        .columns = columns,
        .column_count = FRESA_COLUMN_COUNT,
        .metrics = fit_metrics(&plan->rules, arena),
        .metric_count = COUNT_OF(metrics),
        .tallies = fit_tallies(plan, &picture, first_tally, arena),
        .tally_count = FRESA_TALLY_COUNT - first_tally,
        .rules = TABLE_OF(fresa_rules),
        .picture = picture,
    };
}
