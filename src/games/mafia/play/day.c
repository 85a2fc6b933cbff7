/* A day with bots: talk, ballots and trials. Within a phase everyone chooses before the table shows
 * any of their choices. */
#include "games/mafia/play/match.h"

static MafiaTable *table_of(MafiaMatch *match) {
    return &match->game.state.table;
}

/* The crowd for a phase, with `ask` widened by those who attend and narrowed to `eligible`. */
static MafiaCrowd gather(MafiaMatch *match, MafiaPhase phase, Seats eligible) {
    MafiaCrowd crowd = match->policy->crowd(&match->all, phase);
    crowd.ask = (crowd.ask | match->attention[phase]) & eligible;
    return crowd;
}

static void hear_speakers(MafiaMatch *match, MafiaSpeech speech, Seats speakers) {
    MafiaClaim claims[MAFIA_SEATS * MAFIA_SPEECH];
    int count = 0, known = table_of(match)->day - 1;
    FOR_EACH_BIT (seat, speakers) count += mafia_listen(match, seat, speech, known, claims + count);
    if (count) count = mafia_publish(&match->game, speech, claims, count);
    if (count && match->policy->on_claims)
        match->policy->on_claims(&match->all, speech, claims, count);
}

static void talk(MafiaMatch *match) {
    MafiaTable *table = table_of(match);
    for (table->round = 0; table->round < match->game.options->talk_rounds; table->round++)
        hear_speakers(match, SPEECH_TALK, gather(match, PHASE_TALK, table->alive).ask);
}

static void cast_ballots(MafiaMatch *match, MafiaPhase phase) {
    MafiaTable *table = table_of(match);
    const Seats alive = table->alive;
    MafiaCrowd crowd = gather(match, phase, alive);
    Seats voters[MAFIA_SEATS], named = 0, voting = 0;
    fill_bytes(voters, 0, sizeof voters);
    if (mafia_is_among(alive, crowd.choice)) {
        crowd.ask |= seat_bit(crowd.choice);
        voters[crowd.choice] = voting = alive & ~crowd.ask;
        named = (Seats)(voting != 0) << crowd.choice;
    }
    FOR_EACH_BIT (seat, crowd.ask) {
        unsigned vote = (unsigned)match->policy->vote(mafia_view_of(match, seat), phase);
        unsigned choice = vote % MAFIA_SEATS;
        Seats counts = (alive & ~seat_bit(seat)) >> choice & (vote < MAFIA_SEATS);
        voters[choice] |= counts << seat;
        voting |= counts << seat;
        named |= counts << choice;
    }
    memcpy(table->voters, voters, sizeof voters);
    table->named = named;
    mafia_pass_votes(&match->game, alive & ~voting);
    if (sink_wants_events(match->game.sink)) mafia_tell_ballot(&match->game, phase);
    if (match->policy->on_ballot) match->policy->on_ballot(&match->all, phase);
}

static void cast_verdicts(MafiaMatch *match) {
    MafiaTable *table = table_of(match);
    Seats jury = table->alive & ~seat_bit(table->accused);
    MafiaCrowd crowd = gather(match, PHASE_VERDICT, jury);
    Seats guilty = crowd.choice == VERDICT_GUILTY ? jury & ~crowd.ask : 0;
    Seats innocent = crowd.choice == VERDICT_INNOCENT ? jury & ~crowd.ask : 0;
    FOR_EACH_BIT (seat, crowd.ask) {
        int verdict = match->policy->vote(mafia_view_of(match, seat), PHASE_VERDICT);
        guilty |= (Seats)(verdict == VERDICT_GUILTY) << seat;
        innocent |= (Seats)(verdict == VERDICT_INNOCENT) << seat;
    }
    table->guilty = guilty;
    table->innocent = innocent;
    if (match->policy->on_verdict) match->policy->on_verdict(&match->all);
}

/* Of CERTAIN. A table that states no suspicions is taken to suspect all alike, by `chance`. */
static int suspicion_error(const MafiaMatch *match, Seats hostiles, int chance) {
    Seats alive = match->game.state.table.alive;
    if (!match->policy->suspicions) return chance * (CERTAIN - chance) / CERTAIN;
    const int16_t *suspicions = match->policy->suspicions(&match->all);
    int64_t squares = 0;
    FOR_EACH_BIT (seat, alive) {
        int64_t gap = suspicions[seat] - (bits_has(hostiles, (int)seat) ? MAFIA_SURE : 0);
        squares += gap * gap;
    }
    return (int)(squares * CERTAIN / MAFIA_SURE / MAFIA_SURE) / bits_count(alive);
}

/* Scores the coming lynch, and takes the will as it stood when last night's action was chosen. */
static void prepare_lynch(MafiaMatch *match) {
    const MafiaTable *table = table_of(match);
    Seats hostiles = mafia_hostiles(&match->game.state) & table->alive;
    unsigned living = (unsigned)bits_count(table->alive);
    if (!match->score.lynches++) match->score.first_lynch = table->accused;
    match->score.hostile_lynches += bits_has(hostiles, table->accused);
    int chance = (int)(((unsigned)bits_count(hostiles) * CERTAIN + living / 2) / living);
    match->score.chance += chance;
    match->score.suspicion_error += suspicion_error(match, hostiles, chance);
    if (match->game.wills) mafia_take_will(match, table->accused, NOBODY, table->day - 2);
}

static void vote_by_plurality(MafiaMatch *match) {
    cast_ballots(match, PHASE_BALLOT);
    mafia_begin_step(&match->game);
    if (mafia_count_ballot(&match->game) != NOBODY) {
        prepare_lynch(match);
        mafia_lynch(&match->game);
    }
    MAFIA_END_STEP(&match->game, .kind = STEP_BALLOT);
}

static void vote_by_trial(MafiaMatch *match) {
    MafiaGame *game = &match->game;
    cast_ballots(match, PHASE_STRAW);
    cast_ballots(match, PHASE_BALLOT);
    mafia_begin_step(game);
    int accused = mafia_count_ballot(game);
    MAFIA_END_STEP(game, .kind = STEP_BALLOT);
    if (accused == NOBODY) return;
    if (match->policy->speak) hear_speakers(match, SPEECH_DEFENCE, seat_bit(accused));
    cast_verdicts(match);
    if (mafia_convicts(&game->state)) prepare_lynch(match);
    mafia_begin_step(game);
    mafia_close_trial(game);
    MAFIA_END_STEP(game, .kind = STEP_TRIAL);
}

static __attribute__((noinline)) void attack_by_day(MafiaMatch *match) {
    MafiaGame *game = &match->game;
    MafiaMoves moves = {0};
    FOR_EACH_BIT (seat, mafia_living(&game->state, TRAIT_BY_DAY)) {
        MafiaChoices choices;
        mafia_list_choices(&game->state, (int)seat, WHEN_DAY, &choices);
        moves.acting |= (Hands)mafia_ask(match, (int)seat, &choices, &moves.actions[seat]) << seat;
    }
    if (!moves.acting) return;
    mafia_begin_step(game);
    mafia_attack_by_day(game, (Seats)moves.acting, moves.actions);
    MAFIA_END_STEP(game, .kind = STEP_DAY_ATTACKS, .moves = &moves);
    if (game->state.outcome != UNDECIDED) return;
    mafia_announce_deaths(match, game->state.table.everyone);
    mafia_wake_recast(match);
}

void mafia_play_day(MafiaMatch *match) {
    const MafiaState *state = &match->game.state;
    int lynches = match->score.lynches;
    if (match->policy->speak) talk(match);
    if (mafia_living(state, TRAIT_BY_DAY)) attack_by_day(match);
    if (state->outcome != UNDECIDED || !mafia_may_vote(state)) return;
    if (match->game.options->vote_mode == VOTE_PLURALITY) vote_by_plurality(match);
    while (mafia_may_vote(state)) vote_by_trial(match);
    if (match->score.lynches == lynches) {
        match->score.days_without_lynch++;
    } else if (state->outcome == UNDECIDED) {
        mafia_announce_deaths(match, state->table.everyone);
        mafia_wake_recast(match);
    }
}
