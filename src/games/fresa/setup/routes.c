/* Finds every hop in a room, and the shortest chains of hops to the Fresas.
 *
 * Steering does not change the height of a flight until it meets something. So all the flights
 * that leave a platform by a jump, or by a drop, are followed together, as the span of x that the
 * player could be in after each tick. The span widens by a step a tick, up to the walls. Where part
 * of it lands or meets a ceiling it splits, and each part is followed alone. Going back from a part
 * that has landed gives the openings that it passed, and the span from which it can start. */
#include "games/fresa/setup/routes.h"

#include "games/fresa/rules/motion.h"

enum {
    MOST_FLIGHTS = 1 << 16, /* from one platform, by one kind of leap */
    MOST_HOPS_ALIKE = 4,    /* between two platforms */
    /* What a gap of one cell leaves to spare. A hop that needs more precision is not counted on. */
    NARROWEST_START = FRESA_CELL - 2 * FRESA_HALF_WIDTH,
    TICKS_TO_GATHER = 4, /* added to each hop, so that few long ones beat many short ones */
};

/* Flights that are at one height after a tick. */
typedef struct Flights {
    FresaSpan span;
    int y, fall, platform;
    int tick, parent;
    int gates; /* splits so far, this tick's included */
} Flights;

typedef struct Search {
    const FresaTerrain *terrain;
    const FresaRules *rules;
    Arena scratch;
    Flights *flights;
    FresaHop *hops;
    int flight_count, flight_room, hop_count, hop_room;
    int first_hop; /* of the platform being left */
    bool jumps;
    uint64_t fallen_through[FRESA_MOST_CELLS + 1];
} Search;

static void *with_room(Search *search, void *items, int count, int *room, size_t size) {
    if (count < *room) return items;
    *room = 2 * count + 128;
    void *more = arena_alloc(&search->scratch, (size_t)*room, size);
    return count ? memcpy(more, items, (size_t)count * size) : more;
}

static void add_flights(Search *search, Flights flights) {
    search->flights = with_room(search, search->flights, search->flight_count, &search->flight_room,
                                sizeof flights);
    search->flights[search->flight_count++] = flights;
}

static int hops_to(const Search *search, int platform) {
    int count = 0;
    for (int i = search->first_hop; i < search->hop_count; i++)
        count += search->hops[i].to == platform;
    return count;
}

/* Goes back from a landing, keeping at each tick the x from which it can still be made. */
static void add_hop(Search *search, Flights landed) {
    int step = search->rules->player_speed, gates = landed.gates;
    FresaHop hop = {landed.span, (int16_t)landed.platform, search->jumps, (uint8_t)gates};
    for (const Flights *now = &landed; now->tick; now = &search->flights[now->parent]) {
        const Flights *before = &search->flights[now->parent];
        if (now->gates > before->gates) hop.gates[--gates] = (FresaGate){now->tick, hop.from};
        hop.from = (FresaSpan){fresa_max(hop.from.left - step, before->span.left),
                               fresa_min(hop.from.right + step, before->span.right)};
    }
    if (hop.from.right - hop.from.left < fresa_min(step, NARROWEST_START) ||
        hops_to(search, hop.to) == MOST_HOPS_ALIKE)
        return;
    search->hops =
        with_room(search, search->hops, search->hop_count, &search->hop_room, sizeof hop);
    search->hops[search->hop_count++] = hop;
}

/* Long falls split again and again, and the parts overlap. One that goes only where others have
 * gone adds nothing. */
static bool falls_anew(Search *search, const Flights *part) {
    if (part->y < search->flights[0].y + 2 * FRESA_CELL) return true;
    uint64_t columns = fresa_columns_between(search->terrain, part->span.left, part->span.right);
    uint64_t *known = &search->fallen_through[fresa_row_at(part->y)];
    bool is_new = columns & ~*known;
    *known |= columns;
    return is_new;
}

static void keep_part(Search *search, Flights part, bool is_split) {
    part.gates += is_split || part.platform != FRESA_IN_AIR;
    if (part.platform == FRESA_IN_AIR) {
        if (part.gates < FRESA_MOST_GATES && (!is_split || falls_anew(search, &part)))
            add_flights(search, part);
    } else if (part.platform != search->flights[0].platform) {
        add_hop(search, part);
    }
}

/* The last x at which a body covers the same columns as it does at this one. */
static int same_columns_until(int x) {
    int left = (x - FRESA_HALF_WIDTH) / FRESA_CELL, right = (x + FRESA_HALF_WIDTH - 1) / FRESA_CELL;
    return fresa_min((left + 1) * FRESA_CELL + FRESA_HALF_WIDTH - 1,
                     (right + 1) * FRESA_CELL - FRESA_HALF_WIDTH);
}

/* False only if the tick's rise or fall goes the same way at every x. */
static bool may_split(const FresaTerrain *terrain, const Flights *now) {
    if (!now->tick) return true;
    int top = fresa_min(now->y, now->y + now->fall), bottom = fresa_max(now->y, now->y + now->fall);
    for (int row = fresa_row_from(top); row * FRESA_CELL <= bottom && row <= terrain->rows; row++)
        if (now->fall >= 0 ? terrain->footing[row] : row >= 2 && terrain->blocks[row - 2])
            return true;
    return false;
}

static FresaPlayer body_at(const Flights *flights, int x) {
    return (FresaPlayer){x, flights->y, flights->fall, flights->platform};
}

static int after_step(const Search *search, const Flights *now, int x, int way) {
    FresaPlayer body = body_at(now, x);
    fresa_step_across(search->terrain, &body, way * search->rules->player_speed);
    return body.x;
}

/* Plays a tick at each x that could go differently, and joins those that went the same way. */
static void follow(Search *search, int index) {
    const Flights now = search->flights[index];
    const FresaInput leap = {.jump = search->jumps, .drop = !search->jumps};
    int left = after_step(search, &now, now.span.left, FRESA_LEFT);
    int right = after_step(search, &now, now.span.right, FRESA_RIGHT);
    bool varies = may_split(search->terrain, &now);
    Flights part = {0};
    for (int x = left; x <= right; x = part.span.right + 1) {
        FresaPlayer body = body_at(&now, x);
        fresa_move_body(search->terrain, search->rules, &body, &leap);
        if (x == left || body.y != part.y || body.fall != part.fall ||
            body.platform != part.platform) {
            if (x != left) keep_part(search, part, true);
            part = (Flights){{x}, body.y, body.fall, body.platform, now.tick + 1, index, now.gates};
        }
        part.span.right = varies ? fresa_min(same_columns_until(x), right) : right;
    }
    keep_part(search, part, part.span.left != left);
}

static void leave(Search *search, int platform, bool jumps) {
    const FresaPlatform *ground = &search->terrain->platforms[platform];
    FresaSpan stand = {fresa_leftmost_stand(ground), fresa_rightmost_stand(ground)};
    memset(search->fallen_through, 0, sizeof search->fallen_through);
    search->jumps = jumps;
    search->flight_count = 0;
    add_flights(search, (Flights){stand, ground->y, 0, platform});
    for (int i = 0; i < search->flight_count && i < MOST_FLIGHTS; i++) follow(search, i);
}

static int rise_of(const FresaRules *rules) {
    int rise = 0;
    for (int speed = rules->jump; speed > 0; speed -= rules->gravity) rise += speed;
    return rise;
}

FresaRoutes fresa_find_hops(const FresaTerrain *terrain, const FresaRules *rules, Arena *arena) {
    Search search = {terrain, rules};
    int *first_hop = ARENA_NEW(arena, int, terrain->platform_count + 1);
    for (int platform = 0; platform < terrain->platform_count; platform++) {
        leave(&search, platform, false);
        leave(&search, platform, true);
        search.first_hop = first_hop[platform + 1] = search.hop_count;
    }
    FresaHop *hops = ARENA_NEW(arena, FresaHop, search.hop_count);
    for (int i = 0; i < search.hop_count; i++) hops[i] = search.hops[i];
    arena_free(&search.scratch);
    return (FresaRoutes){hops, first_hop,
                         ARENA_NEW(arena, const int32_t *, terrain->platform_count),
                         rise_of(rules)};
}

/* Takes every hop that shortens the way from a platform. A walk counts from its middle. */
static bool shorten(const FresaRoutes *routes, const FresaPlatform *ground, int step, int from,
                    int32_t *ticks) {
    int before = ticks[from];
    for (int i = routes->first_hop[from]; i < routes->first_hop[from + 1]; i++) {
        const FresaHop *hop = &routes->hops[i];
        if (ticks[hop->to] >= ticks[from]) continue;
        int walk = fresa_gap_to(hop->from, (ground->left + ground->right) / 2) / step;
        ticks[from] =
            fresa_min(ticks[from], walk + TICKS_TO_GATHER + fresa_hop_ticks(hop) + ticks[hop->to]);
    }
    return ticks[from] < before;
}

/* Bellman and Ford's method, going up and down the room in turn. */
static void spread_ticks(const FresaRoutes *routes, const FresaTerrain *terrain, int step,
                         int32_t *ticks) {
    int count = terrain->platform_count;
    for (bool changed = true, upward = true; changed; upward = !upward) {
        changed = false;
        for (int i = 0; i < count; i++) {
            int from = upward ? i : count - 1 - i;
            changed |= shorten(routes, &terrain->platforms[from], step, from, ticks);
        }
    }
}

/* Whether a jump straight up from one platform gets level with the Fresas on another. */
static bool jump_gets_level(const FresaTerrain *terrain, const FresaPlatform *from,
                            const FresaPlatform *goal, int rise) {
    if (from->y <= goal->y || from->y - rise >= goal->y + FRESA_HALF_HEIGHT) return false;
    uint64_t open = fresa_columns_between(terrain, from->left, from->right - 1) &
                    fresa_columns_between(terrain, goal->left, goal->right - 1);
    for (int row = goal->y / FRESA_CELL; row < from->y / FRESA_CELL; row++)
        open &= ~terrain->blocks[row];
    return open;
}

void fresa_find_way(FresaRoutes *routes, const FresaTerrain *terrain, const FresaRules *rules,
                    int home, int goal, Arena *arena) {
    int32_t *ticks = ARENA_NEW(arena, int32_t, terrain->platform_count);
    routes->ticks_to[goal] = ticks;
    for (int i = 0; i < terrain->platform_count; i++) ticks[i] = i == goal ? 0 : FRESA_NO_ROUTE;
    spread_ticks(routes, terrain, rules->player_speed, ticks);
    if (ticks[home] != FRESA_NO_ROUTE) return;
    for (int i = 0; i < terrain->platform_count; i++)
        if (jump_gets_level(terrain, &terrain->platforms[i], &terrain->platforms[goal],
                            routes->rise))
            ticks[i] = 0;
    spread_ticks(routes, terrain, rules->player_speed, ticks);
}
