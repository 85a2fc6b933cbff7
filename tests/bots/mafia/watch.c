#include "tests/bots/mafia/watch.h"

static struct Watch {
    Sink sink;
    const MafiaPolicy *bots;
    MafiaState truth;
    Watched *seen;
    /* Of the game under way: each seat's claim, and the nights that it has told of. */
    uint8_t stories[MAFIA_SEATS];
    uint64_t stopped[MAFIA_SEATS], acted[MAFIA_SEATS];
    uint64_t used[MAFIA_SEATS][MAFIA_ROLE_ABILITIES];
    bool contradicts;
} watch;

static void note_lynch(const MafiaState *before, int lynched) {
    Seats hostiles = mafia_hostiles(before) & before->table.alive;
    int day = before->table.day < 5 ? before->table.day : 5;
    watch.seen->hits[day] += bits_has(hostiles, lynched);
    watch.seen->by_chance[day] += (double)bits_count(hostiles) / bits_count(before->table.alive);
}

static void note_step(Sink *sink, const void *record, const RuleBits *fired) {
    const MafiaStep *step = record;
    (void)sink, (void)fired;
    watch.truth = *step->after;
    if (step->kind == STEP_DEAL) return;
    Seats dead = step->before->table.alive & ~step->after->table.alive;
    if (dead && (step->kind == STEP_BALLOT || step->kind == STEP_TRIAL))
        note_lynch(step->before, step->after->table.accused);
    FOR_EACH_BIT (seat, step->kind == STEP_NIGHT ? dead : 0)
        FOR_EACH_BIT (cause, step->after->table.bodies[seat].causes)
            watch.seen->kills[cause][bits_has(step->before->sides[SIDE_TOWN], (int)seat)]++;
}

static void note_suspicion(Tenth *tenths, int seat, double chance) {
    Tenth *tenth = &tenths[chance < 1 ? (int)(chance * 10) : 9];
    tenth->seats++;
    tenth->stated += chance;
    tenth->found += bits_has(mafia_hostiles(&watch.truth), seat);
}

static void note_reason(Sink *sink, const Event *event) {
    (void)sink;
    if (event->kind != MAFIA_EVENT_REASON) return;
    int why = (int)(event->values[1] & 0xffff), target = (int)(event->values[1] >> 16 & 0xff) - 1;
    watch.seen->reasons[why]++;
    if (strstr(mafia_reasons[why].text.en, "{number}%"))
        note_suspicion(watch.seen->spoken, target == NOBODY ? (int)event->values[0] : target,
                       (double)(event->values[1] >> 32) / 100);
}

static MafiaCrowd note_suspicions(MafiaPublic *all, MafiaPhase phase) {
    MafiaCrowd crowd = watch.bots->crowd(all, phase);
    FOR_EACH_BIT (seat, phase == PHASE_BALLOT ? all->table->alive : 0)
        note_suspicion(watch.seen->table, (int)seat,
                       (double)watch.bots->suspicions(all)[seat] / MAFIA_SURE);
    return crowd;
}

static bool is_an_impossible_report(const MafiaTable *table, const MafiaClaim *report) {
    const MafiaAbility *ability = &table->setup->cast.abilities[report->ability];
    int8_t seat = report->speaker;
    uint64_t *used = &watch.used[seat][ability->index];
    bool names_the_dead = report->target != NOBODY && ability->aim != AIM_DEAD &&
                          !bits_has(mafia_alive_on(table, report->night), report->target);
    if (report->result != RESULT_NONE) watch.acted[seat] |= bit(report->night % 64);
    if (report->result != RESULT_FAILED) *used |= bit(report->night % 64);
    return (watch.stories[seat] != NO_ROLE && ability->role != watch.stories[seat]) ||
           names_the_dead || !ability_is_due(ability, report->night) ||
           bits_count(*used) > ability->uses;
}

static bool contradicts(const MafiaTable *table, const MafiaClaim *claim) {
    int8_t seat = claim->speaker;
    uint8_t story = watch.stories[seat];
    if (claim->kind == CLAIM_ROLE) {
        watch.stories[seat] = claim->value;
        memset(watch.used[seat], 0, sizeof watch.used[seat]);
        return claim->value != mafia_role_at(&watch.truth, seat) &&
               (!bits_has(table->setup->dealable, claim->value) ||
                (story != NO_ROLE && story != claim->value));
    }
    if (claim->kind == CLAIM_NOTICE &&
        (claim->value == NOTICE_BLOCKED || claim->value == NOTICE_JAILED))
        watch.stopped[seat] |= bit(claim->night % 64);
    if (claim->kind == CLAIM_REPORT && !mafia_is_hearsay(&table->setup->cast, claim) &&
        is_an_impossible_report(table, claim))
        return true;
    return watch.stopped[seat] & watch.acted[seat];
}

static void note_claims(MafiaPublic *all, MafiaSpeech speech, const MafiaClaim *claims, int count) {
    for (int i = 0; i < count && speech != SPEECH_WILL; i++)
        watch.contradicts |= contradicts(all->table, &claims[i]) &&
                             mafia_role(&watch.truth, claims[i].speaker)->goal != GOAL_LYNCHED;
    watch.bots->on_claims(all, speech, claims, count);
}

const Watched *watch_games(const Experiment *experiment, int variant, int games) {
    MafiaPlan *plan = experiment->variants[variant].plan.data;
    const MafiaPolicy *bots = plan->policy;
    Watched *seen = ARENA_NEW(test_arena(), Watched, 1);
    MafiaPolicy watched = *bots;
    watched.crowd = note_suspicions;
    watched.on_claims = note_claims;
    plan->policy = &watched;
    for (; seen->games < games; seen->games++) {
        Record record;
        watch = (struct Watch){{note_reason, note_step}, bots, .seen = seen};
        memset(watch.stories, NO_ROLE, sizeof watch.stories);
        run_one_game(experiment->game, &experiment->variants[variant], experiment->seed,
                     (uint64_t)seen->games, &record, &watch.sink);
        seen->town_wins += record.cells[COLUMN_OUTCOME] == SIDE_TOWN;
        seen->contradictions += watch.contradicts;
    }
    plan->policy = bots;
    return seen;
}
