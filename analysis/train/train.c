/* `train` from end to end. A win rate is a fact about a game only as far as no side could easily do
 * better, and this finds out how much better each could do. In one round every side replies to the
 * bots as the experiment seats them; in several, each replies to what the others have come to. The
 * replies become variants beside the base, so that fresh games measure what they gain. */
#include "analysis/train/train.h"

#include "analysis/train/reply.h"
#include "experiment/variant.h"
#include "input/options.h"

/* Of a team's last turn. */
#define SHARE_FOR_HABITS 0.15

typedef struct Session {
    const Training *training;
    Track *track;
    Values *standing; /* by team */
    Findings findings;
    Tree *habits;
} Session;

/* The base with other bots. */
static bool variant_with(const Experiment *experiment, const Tree *bots, Variant *variant,
                         Arena *arena, Errors *errors) {
    Tree *tree = variant_tree(&experiment->variants[0], arena);
    tree_put(arena, tree, "bots", (Tree *)bots);
    Errors own = {0}; /* its warnings were given for the base */
    bool made = variant_prepare(experiment->game, tree, variant, arena, &own);
    if (!made)
        errors_at(errors, NOWHERE, "the trained bots are refused: %s", text_string(&own.messages));
    errors_free(&own);
    return made;
}

static Tree *bots_tree(const Session *session, const Values *standing, const Seat *seat) {
    const Training *training = session->training;
    Arena *arena = session->track->arena;
    Bots bots = trials_bots(training, standing, seat, session->standing[seat->team], arena);
    return bots_write(training->experiment->game->bots, seat_plan(training, seat), &bots, arena);
}

/* A team that shares its values shows them against the bots that it started from. */
static void add_reply(Session *session, const Seat *seat) {
    const Training *training = session->training;
    Arena *arena = session->track->arena;
    const Values *others = training->shared ? &(Values){NULL} : session->standing;
    Variant *variant = &session->findings.variants[session->findings.count++];
    variant->name = arena_format(arena, "%s replies", seat_side(training, seat));
    variant_with(training->experiment, bots_tree(session, others, seat), variant, arena,
                 session->track->errors);
    Measure win = seat->rewards[0].measure;
    tree_append(
        arena, tree_get(session->findings.notes, "replies"),
        TREE_MAP_OF(arena, {"side", tree_text(arena, seat_side(training, seat))},
                    {win.kind == MEASURE_ROLE ? "role" : "outcome", tree_text(arena, win.id)}));
}

static void add_habits(Session *session, Turn *turn, uint64_t games) {
    const Training *training = session->training;
    Arena *arena = session->track->arena;
    Values from = reply_first_values(training, turn->team, arena),
           to = session->standing[turn->team];
    const Estimate *worths = reply_habits(turn, games, USUAL_ALPHA / training->team_count, arena);
    const char *side = seat_side(training, &training->seats[turn->team]);
    for (int i = 0; to && i < training->parameter_count; i++) {
        const Option *option = training->parameters[i];
        if (from[i] == to[i]) continue;
        Tree *habit = tree_append(
            arena, session->habits,
            TREE_MAP_OF(arena, {"side", tree_text(arena, training->shared ? NULL : side)},
                        {"parameter", tree_text(arena, option->name)},
                        {"from", option_value(option, from[i], arena)},
                        {"to", option_value(option, to[i], arena)}));
        const char *const keys[] = {"worth", "low", "high"};
        const double figures[] = {worths[i].value, worths[i].low, worths[i].high};
        for (int key = 0; key < COUNT_OF(keys); key++)
            tree_put(arena, habit, keys[key],
                     worths[i].known ? search_figure(figures[key], arena) : tree_null(arena));
    }
}

static void take_turn(Session *session, int round, int team) {
    const Training *training = session->training;
    bool is_last = round == training->rounds - 1;
    uint64_t for_habits = is_last ? (uint64_t)((double)training->turn_games * SHARE_FOR_HABITS) : 0;
    RngKey seed = rng_seed_key(~training->experiment->seed);
    Turn turn = {training, session->track, session->standing, team, rng_for(&seed, 0, round, team)};
    session->standing[team] =
        reply_search(&turn, training->turn_games - for_habits, session->track->arena);
    if (!is_last) return;
    add_habits(session, &turn, for_habits);
    for (int seat = 0; seat < training->base_seat_count; seat++)
        if (training->seats[seat].team == team) add_reply(session, &training->seats[seat]);
    if (training->rounds == 1 && !training->shared) session->standing[team] = NULL;
}

/* Every parameter that was searched, by its whole name: what `make weights` keeps. */
static Tree *shared_values(const Session *session) {
    const Training *training = session->training;
    Arena *arena = session->track->arena;
    Values values =
        session->standing[0] ? session->standing[0] : reply_first_values(training, 0, arena);
    Tree *map = tree_map(arena);
    for (int i = 0; i < training->parameter_count; i++)
        tree_put(arena, map, training->parameters[i]->name,
                 option_value(training->parameters[i], values[i], arena));
    return map;
}

static Findings find(const Search *search, Track *track, const char *stem) {
    const Training *training = search->plan;
    Arena *arena = track->arena;
    Session session = {training, track, ARENA_NEW(arena, Values, training->team_count),
                       .habits = tree_list(arena)};
    Tree *notes = TREE_MAP_OF(arena, {"replies", tree_list(arena)}, {"habits", session.habits},
                              {"rounds", tree_whole(arena, training->rounds)},
                              {"shared", tree_flag(arena, training->shared)},
                              {"parameters", tree_whole(arena, training->parameter_count)});
    session.findings = (Findings){ARENA_NEW(arena, Variant, 1 + training->base_seat_count), 1,
                                  training->final_games, notes};
    session.findings.variants[0] = training->experiment->variants[0];
    for (int round = 0; round < training->rounds; round++)
        for (int team = 0; team < training->team_count && !track->stopped; team++)
            take_turn(&session, round, team);
    if (training->team_count == 1 && search->answer_count)
        tree_put(arena, notes, "values", shared_values(&session));
    if (search->answer_count)
        tree_put(arena, notes, "trained", bots_tree(&session, session.standing, training->seats));
    if (search->answer_count && stem)
        tree_put(arena, notes, "file",
                 tree_text(arena, arena_format(arena, "%s%s", stem, search->endings[0])));
    return session.findings;
}

static bool trained(const Search *search, const Results *results, int index, Variant *variant,
                    Arena *arena) {
    (void)index;
    Errors unused = {0};
    bool made = variant_with(search->experiment, tree_get(results->search, "trained"), variant,
                             arena, &unused);
    errors_free(&unused);
    return made;
}

bool train_read(Search *search, const Experiment *experiment, Arena *arena, Errors *errors) {
    static const char *const endings[] = {".trained.yaml"};
    Experiment *own = ARENA_NEW(arena, Experiment, 1);
    Training *training = ARENA_NEW(arena, Training, 1);
    if (!training_read(training, experiment, arena, errors)) return false;
    *own = *experiment;
    own->tune = NULL;
    if (!own->train) own->train = tree_map(arena);
    *search = (Search){own,
                       training->budget,
                       training,
                       find,
                       endings,
                       training->rounds > 1 || training->shared,
                       "Trained bots",
                       "The bots that `balanza train` came to.",
                       trained};
    return true;
}
