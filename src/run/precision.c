#include "run/precision.h"

#include <math.h>

/* Checkpoints are whole thousands, each a sixteenth or more beyond the last. */
enum { STEP = 1000, GROWTH = 16 };

uint64_t precision_checkpoint(uint64_t games) {
    uint64_t steps = 1;
    while (steps * STEP < games) steps += (steps + GROWTH - 1) / GROWTH;
    return steps * STEP;
}

bool precision_reached(const Experiment *experiment, const uint64_t *outcomes, uint64_t games) {
    for (int variant = 0; variant < experiment->variant_count; variant++)
        for (int i = 0; i < experiment->variants[variant].plan.layout.outcomes.count; i++) {
            double count = (double)outcomes[variant * MAX_OUTCOMES + i];
            Estimate rate = estimate_rate(count, (double)games, USUAL_ALPHA);
            if (fmax(rate.high - rate.value, rate.value - rate.low) > experiment->precision)
                return false;
        }
    return true;
}

uint64_t precision_most_games(const Experiment *experiment) {
    /* An interval is widest at a rate of one half, where it is just under 1 / sqrt(n) each side. */
    double enough = experiment->precision > 0 ? pow(experiment->precision, -2) : INFINITY;
    if (enough >= (double)experiment->games) return experiment->games;
    uint64_t checkpoint = precision_checkpoint((uint64_t)enough + 1);
    return checkpoint < experiment->games ? checkpoint : experiment->games;
}
