/* A target is a band that the designer wants a figure in. The verdict is `inside` or `outside` only
 * when the figure's whole interval is, and that interval is widened for the number of verdicts in
 * the run, so that the chance of any wrong one stays under 5%. */
#include "stats/target.h"

#include <math.h>

static const Name verdicts[] = {
    {"inside", "inside", "dentro"},
    {"outside", "outside", "fuera"},
    {"undecided", "undecided", "sin decidir"},
};
const Names verdict_names = TABLE_OF(verdicts);

/* The games that would pull the interval off one edge of the band, or 0 if it is off already.
 * UINT64_MAX if no run could. */
static uint64_t games_to_clear(double edge, Estimate estimate, uint64_t games, double alpha) {
    if (isinf(edge) || edge < estimate.low || edge > estimate.high) return 0;
    double end = edge < estimate.value ? estimate.low : estimate.high;
    double reach = fabs(end - estimate.value), gap = fabs(edge - estimate.value);
    bool unseen = (estimate.value == 0 && estimate.low == 0 && estimate.high < 1) ||
                  (estimate.value == 1 && estimate.high == 1);
    uint64_t more = unseen ? games_to_settle_unseen(games, reach, gap)
                           : games_to_settle(games, reach, gap, alpha);
    return more ? more : UINT64_MAX;
}

static uint64_t games_to_decide(const Target *target, Estimate estimate, uint64_t games,
                                double alpha) {
    uint64_t for_min =
        estimate.low < target->min ? games_to_clear(target->min, estimate, games, alpha) : 0;
    uint64_t for_max =
        estimate.high > target->max ? games_to_clear(target->max, estimate, games, alpha) : 0;
    uint64_t more = estimate.value < target->min   ? for_min
                    : estimate.value > target->max ? for_max
                    : for_min > for_max            ? for_min
                                                   : for_max;
    return more == UINT64_MAX ? 0 : more;
}

Judgement target_judge(const Target *target, const Totals *totals, int comparisons) {
    double alpha = USUAL_ALPHA / (comparisons > 1 ? comparisons : 1);
    Estimate estimate = estimate_measure(totals, target->measure, alpha);
    Judgement judgement = {VERDICT_UNDECIDED, estimate, 0};
    if (!estimate.known) return judgement;
    if (estimate.low >= target->min && estimate.high <= target->max)
        judgement.verdict = VERDICT_INSIDE;
    else if (estimate.high < target->min || estimate.low > target->max)
        judgement.verdict = VERDICT_OUTSIDE;
    else
        judgement.more_games = games_to_decide(target, estimate, totals->games, alpha);
    return judgement;
}
