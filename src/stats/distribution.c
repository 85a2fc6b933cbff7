/* The three distributions that intervals are built from: the normal, Student's t and the binomial.
 * Each function answers one question: how far from what was seen may the truth lie, if we accept
 * being wrong with chance alpha? They need only libm, so that the core builds anywhere. */
#include "stats/distribution.h"

#include <math.h>

enum { MOST_NEWTON_STEPS = 50, BISECTIONS = 60, FEW_DEGREES = 30, MOST_TERMS = 500 };

/* With this many hits and this many misses, Wilson's interval is within 3% of the exact one. */
#define MANY_COUNTS 1000.0

/* Beside a small count, a larger one than this only scales the answer. */
#define HUGE_COUNT 1e7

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

/* The continued fraction of the incomplete beta function, by Lentz's method. */
static double beta_fraction(double a, double b, double x) {
    double above = 1, below = 1 / (1 - (a + b) * x / (a + 1)), value = below;
    for (int term = 2; term < MOST_TERMS; term++) {
        double m = floor(term / 2.0);
        double top = term % 2 ? -(a + m) * (a + b + m) : m * (b - m);
        double part = top * x / ((a + term - 1) * (a + term));
        above = 1 + part / above;
        below = 1 / (1 + part * below);
        value *= above * below;
        if (term % 2 && fabs(above * below - 1) < 1e-12) break;
    }
    return value;
}

/* The x that a beta variable stays below with the small chance `tail`, by Newton's method. With b
 * at least 1 the logarithm of that chance is concave in log x, so the method cannot go astray. */
static double beta_quantile(double a, double b, double tail) {
    int sign;
    double log_beta = lgamma_r(a, &sign) + lgamma_r(b, &sign) - lgamma_r(a + b, &sign);
    double log_x = log(fmin(a / (a + b), (a + 1) / (a + b + 2)));
    for (int i = 0; i < MOST_NEWTON_STEPS; i++) {
        double fraction = beta_fraction(a, b, exp(log_x)), rest = -expm1(log_x);
        double log_chance = a * log_x + b * log(rest) - log_beta + log(fraction / a);
        double step = (log(tail) - log_chance) * rest * fraction / a;
        log_x += step;
        if (fabs(step) < 1e-7 * rest) break;
    }
    return exp(log_x);
}

static double wilson_reach_down(double hits, double misses, double alpha) {
    double z = normal_reach(alpha), trials = hits + misses;
    double half_width = z * sqrt(hits * misses / trials + z * z / 4);
    return (half_width + z * z * (hits / trials - 0.5)) / (trials + z * z);
}

double binomial_reach_down(double hits, double misses, double alpha) {
    if (!(hits > 0)) return 0;
    if (fmin(hits, misses) >= MANY_COUNTS) return wilson_reach_down(hits, misses, alpha);
    double a = fmin(hits, HUGE_COUNT), b = fmin(misses, HUGE_COUNT);
    return (a - (a + b) * beta_quantile(a, b + 1, alpha / 2)) / (hits + misses);
}

double unseen_count(double alpha) {
    return 3 * (log(alpha) / log(USUAL_ALPHA));
}
