#include "tests/bots/mafia/stage.h"

#include <stdlib.h>

#include "games/mafia/setup/plan.h"

static const MafiaPlan *plan;
static MafiaTable table;
static MafiaPublic all;

/* The stage reads the bots' memory, whose vectors each CPU path lays out in its own way. */
__attribute__((constructor)) static void take_the_path_that_tests_are_compiled_for(void) {
    setenv("BALANZA_CPU", "portable", 1);
}

void stage_open(const char *experiment) {
    plan = test_experiment(
               "{game: mafia, bots: {default: {level: expert, reads: 0%%, lying: 0%%}}, %s}",
               experiment)
               ->variants[0]
               .plan.data;
    Seats everyone = (Seats)bits_below(plan->setup.seat_count);
    table = (MafiaTable){&plan->setup, .day = 1, .everyone = everyone, .alive = everyone};
    all = (MafiaPublic){&table, plan->policy, arena_alloc(test_arena(), 1, MAFIA_SHARED_BYTES),
                        rng_seed_key(1), NULL};
    all.policy->on_start(&all);
    stage_next_day();
}

void stage_dusk(void) {
    all.policy->on_dusk(&all);
}

void stage_next_day(void) {
    table.day++;
    all.policy->on_day(&all);
}

void stage_death(int seat, int role, int cause) {
    table.alive &= ~seat_bit(seat);
    table.bodies[seat] = (MafiaBody){bit(cause), table.day - 1, role,
                                     role == NO_ROLE ? NO_SIDE : plan->setup.cast.roles[role].side,
                                     cause == CAUSE_LYNCH};
    all.policy->on_death(&all, seat);
}

void stage_remembered(int role) {
    all.policy->on_remembered(&all, NOBODY, role);
}

void stage_reveal(int seat, int role) {
    table.revealed |= seat_bit(seat);
    table.revealed_roles[seat] = (uint8_t)role;
    stage_say(seat, (MafiaClaim){CLAIM_REVEAL});
}

void stage_say(int seat, MafiaClaim claim) {
    claim.speaker = seat;
    all.policy->on_claims(&all, SPEECH_TALK, &claim, 1);
}

void stage_claim(int seat, int role) {
    stage_say(seat, (MafiaClaim){CLAIM_ROLE, .value = role});
}

MafiaClaim stage_report(int role, int target, int result) {
    MafiaClaim report =
        mafia_report(table.day - 1, plan->setup.cast.roles[role].first_ability, target);
    report.result = result;
    return report;
}

void stage_hit(int seat, int target) {
    MafiaClaim claims[] = {{CLAIM_ROLE, .value = ROLE_SHERIFF},
                           stage_report(ROLE_SHERIFF, target, RESULT_SUSPICIOUS)};
    claims[0].speaker = claims[1].speaker = seat;
    all.policy->on_claims(&all, SPEECH_TALK, claims, COUNT_OF(claims));
}

void stage_round_of_silence(void) {
    all.policy->crowd(&all, PHASE_TALK);
    mafia_close_round(all.shared);
}

int stage_role(const char *id) {
    return names_index((Names){plan->setup.cast.role_names, plan->setup.cast.role_count}, id);
}

int stage_cause(const char *id) {
    return names_index((Names){plan->setup.cast.cause_names, plan->setup.cast.cause_count}, id);
}

int stage_pick(void) {
    return all.policy->crowd(&all, PHASE_STRAW).choice;
}

int stage_suspicion(int seat) {
    Board *board = all.shared;
    mafia_weigh(board);
    return as_percent(board->suspicion.at[seat]);
}

const MafiaView *stage_seat(int seat, int role) {
    static Seats attention[PHASE_COUNT];
    MafiaView *view = ARENA_NEW(test_arena(), MafiaView, 1);
    *view = (MafiaView){&table,
                        all.policy,
                        all.shared,
                        &all.key,
                        seat,
                        &plan->setup.fresh[role],
                        &plan->bots[role],
                        arena_alloc(test_arena(), 1, MAFIA_MIND_BYTES),
                        .attention = attention};
    all.policy->wake(view, NO_ROLE, false);
    return view;
}

void stage_learn(const MafiaView *view, int target, int result, int notices) {
    int ability = role_of(view)->first_ability;
    MafiaFinding finding = {ability, result, 0, NOBODY, 0};
    MafiaNews news = {mafia_action(ability, target, NOBODY),
                      mafia_pass(),
                      table.day - 1,
                      notices,
                      result != RESULT_NONE,
                      &finding};
    all.policy->learn(view, &news);
}

MafiaAction stage_act(const MafiaView *view, int index, Seats targets) {
    stage_dusk();
    return all.policy->act(view,
                           &(MafiaChoices){1,
                                           {{role_of(view)->first_ability + index,
                                             targets & table.alive & ~seat_bit(view->seat)}}});
}

MafiaView stage_team(int seat, int role, Seats members) {
    MafiaView view = *stage_seat(seat, role);
    MafiaTeam *team = ARENA_NEW(test_arena(), MafiaTeam, 1);
    team->members = members;
    view.team = team;
    view.team_mind = &mind_of(&view)->secrets;
    return view;
}

int stage_ballot(const MafiaView *view) {
    all.policy->crowd(&all, PHASE_STRAW);
    return all.policy->vote(view, PHASE_BALLOT);
}

int stage_verdict(const MafiaView *view, int accused) {
    table.accused = accused;
    all.policy->crowd(&all, PHASE_VERDICT);
    return all.policy->vote(view, PHASE_VERDICT);
}

int stage_let_speak(const MafiaView *view, MafiaSpeech speech, MafiaClaim *claims) {
    all.policy->crowd(&all, PHASE_TALK);
    int count = all.policy->speak(view, speech, claims);
    for (int i = 0; i < count && speech <= SPEECH_DEFENCE; i++) stage_say(view->seat, claims[i]);
    return count;
}
