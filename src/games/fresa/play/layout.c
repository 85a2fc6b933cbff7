#include "games/fresa/play/columns.h"

#include <string.h>

#include "games/fresa/rules/rule_ids.h"

const Name fresa_outcome_names[FRESA_OUTCOME_COUNT] = {
    {"clear", "Clear", "Nivel superado", "superado|victoria"},
    {"loss", "Loss", "Derrota"},
    {"timeout", "Timeout", "Tiempo agotado"},
};

const Name fresa_cause_names[FRESA_CAUSE_COUNT] = {
    {"body", "a Fresa's body", "el cuerpo de una Fresa"},
    {"pass", "a pass", "un pase"},
    {"aimed_throw", "an aimed throw", "un lanzamiento dirigido"},
    {"bounced_ball", "a bounced ball", "una pelota rebotada"},
};

static const Name teams[] = {
    [FRESA_TEAM_PLAYER] = {"player", "Player", "Jugador"},
    [FRESA_TEAM_FRESAS] = {"fresas", "Fresas", "Fresas"},
    [FRESA_TEAM_ICE] = {"ice", "Ice", "Hielo"},
    [FRESA_TEAM_BALL] = {"ball", "Ball", "Pelota"},
};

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

/* In the order of the tally starts in measures.h. */
static const Tally tallies[] = {
    {{"lives_lost_by_tile", "Where lives are lost", "Dónde se pierden las vidas"},
     TALLY_MAP,
     TALLY_PER_GAME,
     .rows = {{"Tile", "Casilla"}, FRESA_ROWS *FRESA_COLUMNS, .step = 1},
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
};

Layout fresa_layout(const FresaPlan *plan, Arena *arena) {
    return (Layout){
        .outcomes = TABLE_OF(fresa_outcome_names),
        .possible_outcomes =
            plan->has_player ? bits_below(FRESA_OUTCOME_COUNT) : bit(FRESA_TIMEOUT),
        .roles = TABLE_OF(roles),
        .possible_roles = plan->has_player,
        .teams = TABLE_OF(teams),
        .seat_count = plan->has_player,
        .seat_columns = seat_columns,
        .seat_column_count = COUNT_OF(seat_columns),
        .columns = columns,
        .column_count = FRESA_COLUMN_COUNT,
        .metrics = fit_metrics(&plan->rules, arena),
        .metric_count = COUNT_OF(metrics),
        .tallies = tallies,
        .tally_count = plan->has_player ? COUNT_OF(tallies) : 0,
        .rules = TABLE_OF(fresa_rules),
        .picture = fresa_picture(&plan->level.terrain, arena),
    };
}
