/* The expert's suspicion. It lists every set of liars whose complement fits the free slots, weighs
 * each by all the evidence together, and reads off how much of the weight accuses each seat. */
#include "bots/mafia/clue.h"

/* With more open seats or worlds than this, the standard suspicion stands. */
enum { MOST_OPEN = 16, MOST_WORLDS = 6500 };

typedef int16_t Field __attribute__((vector_size(2 * MOST_OPEN)));

/* An open seat. In a world, each is one bit. */
typedef struct Player {
    Slots slots;    /* the free ones that hold its claim */
    RoleSet unique; /* its claim, if there can be but one */
    int seat;
    bool has_claimed;
} Player;

typedef struct World {
    uint16_t liars;
    int16_t score;
} World;

/* A world in the making. */
typedef struct Branch {
    RoleSet unique; /* held by the honest so far */
    Slots free_slots;
    unsigned liars;
    int score, silent_honest;
} Branch;

typedef struct Search {
    Field pairs[MOST_OPEN]; /* what it adds that two players both lie */
    const Board *board;
    Player players[MOST_OPEN];
    Riddle riddles[MOST_RIDDLES]; /* by player, with the placed members folded in */
    uint8_t known_outsiders[MOST_RIDDLES];
    int16_t slot_odds[MAFIA_SEATS];    /* of one given role in that slot */
    int16_t count_odds[MOST_OPEN + 1]; /* of so many liars */
    int16_t factorials[MOST_OPEN + 1];
    Slots challenged; /* a sole holder's slot, claimed for a turn or more */
    int player_count, riddle_count, fewest_liars, most_liars, world_count, best;
    World worlds[MOST_WORLDS];
} Search;

static unsigned players_among(const Search *search, Seats seats) {
    unsigned players = 0;
    for (int i = 0; i < search->player_count; i++)
        players |= (unsigned)bits_has(seats, search->players[i].seat) << i;
    return players;
}

static void add_player(Search *search, int seat) {
    const Board *board = search->board;
    Player *player = &search->players[search->player_count++];
    int role = board->roles[seat];
    *player = (Player){.seat = seat, .has_claimed = role != NO_ROLE};
    if (!role_in(ROLES_HONEST, role)) return;
    player->slots = board->lore->slots_of[role] & board->free_slots;
    player->unique = bit(role) & board->lore->unique;
    if (!bits_has(board->fresh, seat) && bits_count(player->slots) == 1)
        search->challenged |= player->slots;
}

/* Each slot that may hold either kind is a weighted coin. Liars may sit in any order. */
static void weigh_counts(Search *search) {
    const Lore *lore = search->board->lore;
    Slots free_slots = search->board->free_slots;
    Slots mixed = free_slots & ~lore->honest_slots & ~lore->lying_slots;
    int coins = bits_count(mixed), heads = 0;
    FOR_EACH_BIT (slot, mixed) heads += lore->liar_part[slot];
    search->factorials[0] = 0;
    for (int n = 1; n <= MOST_OPEN; n++)
        search->factorials[n] = search->factorials[n - 1] + odds_log(n);
    search->fewest_liars = bits_count(free_slots & lore->lying_slots);
    search->most_liars = search->fewest_liars + coins;
    for (int more = 0; more <= coins; more++) {
        int ways = -search->factorials[more] - search->factorials[coins - more];
        search->count_odds[search->fewest_liars + more] =
            ways + more * odds_of(heads, HEAD * coins - heads) +
            search->factorials[search->fewest_liars + more];
    }
    FOR_EACH_BIT (slot, free_slots) {
        RoleSet honest = lore->classes[lore->class_of[slot]].roles & ROLES_HONEST;
        search->slot_odds[slot] = -odds_log(larger(bits_count(honest), 1));
    }
}

/* A liar takes a role as cover about as often as the list deals it. But it is slower to claim than
 * the honest, unless the role is Villager, and it shuns a role that it may be asked to prove. */
static int odds_of_cover(const Board *board, int role) {
    const Lore *lore = board->lore;
    if (role == NO_ROLE) return 0;
    int honest = HEAD * board->table->setup->seat_count - lore->liars;
    int reluctance = role_in(ROLES_PROVABLE, role) ? NATS(23) : role == ROLE_VILLAGER ? 0 : NATS(8);
    return odds_of(lore->expected[role] + 8, honest * (256 / HEAD)) - reluctance;
}

static void add_pair(Search *search, int a, int b, int weight) {
    search->pairs[a][b] += weight;
    search->pairs[b][a] += weight;
}

/* A word binds only the worlds in which its speaker is honest. An accusation that misses costs
 * such a world most of its weight, and one that hits gains it the rest. */
static void weigh_word(Search *search, Field *alone, int speaker_seat) {
    const Board *board = search->board;
    unsigned speaker = players_among(search, seat_bit(speaker_seat));
    for (int i = 0; i < search->player_count; i++) {
        int weight = row_at(&board->words[speaker_seat], search->players[i].seat);
        (*alone)[i] += weight;
        if (!speaker || !weight) continue;
        add_pair(search, bits_first(speaker), i, -weight);
        (*alone)[bits_first(speaker)] += weight > 0 ? weight - smaller(weight / 2, NATS(8)) : 0;
    }
}

/* Teammates seldom name each other, and often spare each other. */
static void weigh_votes(Search *search, int player) {
    const Dossier *dossier = &search->board->dossiers[search->players[player].seat];
    FOR_EACH_BIT (other, players_among(search, dossier->pushers))
        add_pair(search, player, other, NATS(-2));
    FOR_EACH_BIT (other, players_among(search, dossier->sparers))
        add_pair(search, player, other, NATS(6));
}

/* What it adds that each player lies, whoever else does. */
static Field weigh_evidence(Search *search) {
    const Board *board = search->board;
    Field alone = {0};
    for (int i = 0; i < search->player_count; i++) search->pairs[i] = alone;
    for (int i = 0; i < search->player_count; i++) {
        int seat = search->players[i].seat;
        alone[i] = row_at(&board->facts, seat) + odds_of_cover(board, board->roles[seat]);
        if (board->live_roles & ROLES_MAFIA) weigh_votes(search, i);
    }
    FOR_EACH_BIT (seat, board->witnesses & ~board->lying) weigh_word(search, &alone, seat);
    return alone;
}

static void gather_riddles(Search *search) {
    const Board *board = search->board;
    Seats outsiders = board->lying;
    FOR_EACH_BIT (seat, board->table->everyone)
        outsiders |= (Seats)role_in(ROLES_NEUTRAL_BENIGN, board->roles[seat]) << seat;
    for (int i = 0; i < board->riddle_count; i++) {
        Riddle riddle = board->riddles[i];
        if (bits_has(board->lying, riddle.speaker)) continue;
        unsigned speaker = players_among(search, seat_bit(riddle.speaker));
        search->known_outsiders[search->riddle_count] = bits_count(riddle.seats & outsiders);
        riddle.seats = players_among(search, riddle.seats & ~outsiders);
        riddle.speaker = speaker ? bits_first(speaker) : MOST_OPEN;
        search->riddles[search->riddle_count++] = riddle;
    }
}

static int score_riddles(const Search *search, unsigned liars) {
    int score = 0;
    for (int i = 0; i < search->riddle_count; i++) {
        Riddle riddle = search->riddles[i];
        int outsiders = search->known_outsiders[i] + bits_count(riddle.seats & liars);
        bool holds = riddle.kind == RIDDLE_ONE_OUTSIDER    ? outsiders == 1
                     : riddle.kind == RIDDLE_SOME_OUTSIDER ? outsiders > 0
                                                           : outsiders < 2;
        score += bits_has(liars, riddle.speaker) ? 0 : holds ? NATS(6) : NATS(-35);
    }
    return score;
}

/* The silent honest fill the slots left, in any order. One whose role another has claimed would
 * hardly have stayed silent. */
static void record_world(Search *search, const Branch *branch) {
    int score = branch->score + search->count_odds[bits_count(branch->liars)] +
                search->factorials[branch->silent_honest] + score_riddles(search, branch->liars) +
                NATS(-15) * bits_count(branch->free_slots & search->challenged);
    score = clamped(score, INT16_MIN, INT16_MAX);
    search->best = larger(search->best, score);
    if (search->world_count < MOST_WORLDS)
        search->worlds[search->world_count] = (World){branch->liars, score};
    search->world_count++;
}

/* An honest claim takes the narrowest free slot that holds it, which finds a matching whenever one
 * exists, so long as slots nest as the rulebook's do. */
static bool seat_honestly(const Search *search, const Player *player, Branch *branch) {
    if (!player->has_claimed) return ++branch->silent_honest;
    Slots slots = player->slots & branch->free_slots;
    if (!slots || player->unique & branch->unique) return false;
    const Lore *lore = search->board->lore;
    int slot = bits_first(slots);
    Slots alike = lore->classes[lore->class_of[slot]].slots & slots;
    branch->score += odds_log(bits_count(alike)) + search->slot_odds[slot];
    branch->free_slots &= ~(Slots)bit(slot);
    branch->unique |= player->unique;
    return true;
}

static void explore(Search *search, int first, Branch branch, const Field *field) {
    int liars = bits_count(branch.liars);
    for (int i = first; i < search->player_count; i++) {
        if (search->world_count > MOST_WORLDS) return;
        if (liars < search->most_liars) {
            Branch lying = branch;
            Field joined = *field + search->pairs[i];
            lying.liars |= 1U << i;
            lying.score += (*field)[i];
            explore(search, i + 1, lying, &joined);
        }
        if (liars + search->player_count - i - 1 < search->fewest_liars) return;
        if (!seat_honestly(search, &search->players[i], &branch)) return;
    }
    record_world(search, &branch);
}

/* The standard suspicion keeps a quarter of the say: exact sums over rough weights are too sure. */
static void read_off(const Search *search, Row *suspicion) {
    int total = 0, lying[MOST_OPEN] = {0};
    for (int i = 0; i < search->world_count; i++) {
        World world = search->worlds[i];
        if (world.score - search->best < -12 * DOUBLING) continue;
        int weight = odds_factor(world.score - search->best);
        total += weight;
        FOR_EACH_BIT (player, world.liars) lying[player] += weight;
    }
    for (int i = 0; i < search->player_count; i++) {
        int seat = search->players[i].seat, odds = odds_of(lying[i], total - lying[i]);
        row_set(suspicion, seat, (3 * odds + row_at(suspicion, seat)) / 4);
    }
}

/* Conversions and an unnamed Amnesiac part the living from the list, so no world would fit. */
static bool can_be_listed(const Board *board, Seats open) {
    return bits_count(open) <= MOST_OPEN && bits_count(open) == bits_count(board->free_slots) &&
           !board->spare_slots && board->converts < HEAD / 2;
}

void mafia_board_weigh_worlds(const Board *board, Row *suspicion) {
    Seats open = board->table->everyone & ~board->placed;
    if (!can_be_listed(board, open) || !(board->claimed & open || board->witnesses)) return;
    Search search;
    search.board = board;
    search.player_count = search.riddle_count = search.world_count = 0;
    search.challenged = 0;
    search.best = INT16_MIN;
    FOR_EACH_BIT (rank, board->table->everyone) {
        int seat = board->order.seat_of_rank[rank];
        if (bits_has(open, seat)) add_player(&search, seat);
    }
    weigh_counts(&search);
    gather_riddles(&search);
    Field alone = weigh_evidence(&search);
    Branch root = {.unique = board->placed_roles, .free_slots = board->free_slots};
    explore(&search, 0, root, &alone);
    if (search.world_count > 0 && search.world_count <= MOST_WORLDS) read_off(&search, suspicion);
}
