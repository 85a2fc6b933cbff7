#include "tests/bots/mafia/stage.h"

#include "bots/mafia/policy.h"
#include "games/mafia/setup/plan.h"

static const MafiaTemper calm = {0, CERTAIN, 50 * PERCENT, 0, 30 * PERCENT, false};
static const BotChoice standard = {LEVEL_STANDARD, &calm};

static MafiaTable table;
static MafiaPublic all;

void stage_open(const char *experiment) {
    const MafiaPlan *plan = test_experiment("{game: mafia, %s}", experiment)->variants[0].plan.data;
    Seats everyone = (Seats)bits_below(plan->setup.seat_count);
    Lore *lore = ARENA_NEW(test_arena(), Lore, 1);
    MafiaPolicy *policy = ARENA_NEW(test_arena(), MafiaPolicy, 1);
    BotChoice by_role[ROLE_COUNT];
    for (int role = 0; role < ROLE_COUNT; role++) by_role[role] = standard;
    *policy = *mafia_bots_prepare(&plan->setup, by_role, test_arena());
    *lore = *(const Lore *)policy->data;
    lore->levels = 1U << LEVEL_NOVICE | 1U << LEVEL_STANDARD | 1U << LEVEL_EXPERT;
    policy->data = lore;
    table = (MafiaTable){&plan->setup, .day = 1, .everyone = everyone, .alive = everyone};
    all = (MafiaPublic){&table, policy, arena_alloc(test_arena(), 1, MAFIA_SHARED_BYTES),
                        rng_seed_key(1), NULL};
    policy->on_start(&all);
    stage_next_day();
}

void stage_next_day(void) {
    table.day++;
    all.policy->on_day(&all);
}

static void show_body(int seat, int role, int side, MafiaCause cause) {
    table.alive &= ~seat_bit(seat);
    table.bodies[seat] = (MafiaBody){1U << cause, table.day - 1, role, side};
    all.policy->on_death(&all, seat);
}

void stage_death(int seat, int role, MafiaCause cause) {
    show_body(seat, role, role == NO_ROLE ? SIDE_COUNT : mafia_roles[role].side, cause);
}

void stage_death_showing_side(int seat, int side) {
    show_body(seat, NO_ROLE, side, CAUSE_MAFIA);
}

void stage_speech(int seat, MafiaSpeech speech, MafiaClaim *claims, int count) {
    for (int i = 0; i < count; i++) claims[i].speaker = seat;
    all.policy->on_claims(&all, speech, claims, count);
}

void stage_say(int seat, MafiaClaim claim) {
    stage_speech(seat, SPEECH_TALK, &claim, 1);
}

void stage_close_talk(void) {
    all.policy->crowd(&all, PHASE_TALK);
    all.policy->crowd(&all, PHASE_STRAW);
}

int stage_suspicion(MafiaLevel level, int seat) {
    Board *board = all.shared;
    mafia_board_weigh(board);
    int odds = row_at(&board->readings[level - LEVEL_NOVICE].suspicion, seat);
    return odds_chance(odds) * 100 / CHANCE_ONE;
}

const MafiaView *stage_seat(int seat, int role) {
    static Seats attention[PHASE_COUNT];
    MafiaView *view = ARENA_NEW(test_arena(), MafiaView, 1);
    MafiaSelf *self = ARENA_NEW(test_arena(), MafiaSelf, 1);
    *self = (MafiaSelf){.role = role, .charges = 3, .target = NOBODY};
    *view = (MafiaView){&table,
                        all.policy,
                        all.shared,
                        &all.key,
                        seat,
                        self,
                        &standard,
                        arena_alloc(test_arena(), 1, MAFIA_MIND_BYTES),
                        .attention = attention};
    all.policy->wake(view, NO_ROLE, false);
    return view;
}

const MafiaPolicy *stage_policy(void) {
    return all.policy;
}

int stage_let_speak(const MafiaView *view) {
    MafiaClaim claims[MAFIA_SPEECH];
    int count = all.policy->speak(view, SPEECH_TALK, claims);
    stage_speech(view->seat, SPEECH_TALK, claims, count);
    return count;
}
