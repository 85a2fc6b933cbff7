#include "stats/distribution.h"

#include <math.h>

enum { MOST_NEWTON_STEPS = 50, BISECTIONS = 60, FEW_DEGREES = 30 };

/* Newton's method on the logarithm of the upper tail. That is concave, so from a start above the
 * root it falls steadily, and it keeps its digits far out in the tail. */
static double upper_quantile(double tail) {
    double z = sqrt(-2 * log(2 * tail));
    for (int i = 0; i < MOST_NEWTON_STEPS; i++) {
        double above = erfc(z / M_SQRT2) / 2;
        double density = exp(-z * z / 2) / sqrt(2 * M_PI);
        double step = log(above / tail) * above / density;
        z += step;
        if (fabs(step) < 1e-13) break;
    }
    return z;
}

double normal_quantile(double p) {
    if (p <= 0 || p >= 1) return p <= 0 ? -INFINITY : INFINITY;
    return p < 0.5 ? -upper_quantile(p) : upper_quantile(1 - p);
}

double normal_reach(double alpha) {
    /* A report asks for the same level many thousands of times running. */
    static _Thread_local double last_alpha = 1, last_reach = 0;
    if (alpha != last_alpha) last_reach = -normal_quantile(alpha / 2);
    last_alpha = alpha;
    return last_reach;
}

/* The chance that |t| is under sqrt(degrees) * tan(angle): a finite series for whole degrees. */
static double student_inside(double angle, int degrees) {
    int odd = degrees % 2;
    double cosine = cos(angle), term = odd ? cosine : 1, sum = 0;
    for (int power = odd; power < degrees; power += 2) {
        if (power < degrees - 1) sum += term;
        term *= cosine * cosine * (power + 1) / (power + 2);
    }
    return odd ? (angle + sin(angle) * sum) / M_PI_2 : sin(angle) * sum;
}

static double student_reach_exactly(double alpha, int degrees) {
    double low = 0, high = M_PI_2;
    for (int i = 0; i < BISECTIONS; i++) {
        double middle = (low + high) / 2;
        *(student_inside(middle, degrees) < 1 - alpha ? &low : &high) = middle;
    }
    return sqrt(degrees) * tan(high);
}

double student_reach(double alpha, uint64_t degrees) {
    if (degrees == 0) return INFINITY;
    if (degrees < FEW_DEGREES) return student_reach_exactly(alpha, (int)degrees);
    /* The Cornish-Fisher expansion in 1 / degrees. */
    double z = normal_reach(alpha), s = z * z, n = (double)degrees;
    double first = (s + 1) / 4;
    double second = ((5 * s + 16) * s + 3) / 96;
    double third = (((3 * s + 19) * s + 17) * s - 15) / 384;
    return z * (1 + (first + (second + third / n) / n) / n);
}

double unseen_count(double alpha) {
    return 3 * (log(alpha) / log(USUAL_ALPHA));
}
