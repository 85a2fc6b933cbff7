/* A model of the targets' figures over the space. A candidate is described by features: how many of
 * each slot it has, how many seats each group of slots fills, where each number lies, which choices
 * it makes, and every pair of those, since a Doctor is worth more beside a Sheriff. A regression
 * for each figure learns what every feature adds. Rates are learned as log odds, which add better.
 */
#include "analysis/tune/model.h"

#include <math.h>

enum {
    KNOTS = 6, /* along a number's range, between which its effect is a straight line */
    MOST_TRAITS = MAX_SEATS + MOST_SHARES + 1 + MOST_DIMENSIONS,
    MOST_FEATURES = 1 + 3 * MOST_TRAITS + MOST_TRAITS * MOST_TRAITS / 2,
};

/* How much of a figure's spread to expect from all the single traits, the bends in their effects,
 * and their pairs. */
#define FROM_TRAITS 1.0
#define FROM_BENDS 0.5
#define FROM_PAIRS 0.4

/* One figure that is learned. `spread` is learned as the rate of each role, if the roles stay. */
typedef struct Output {
    Measure measure;
    int aim;
    bool is_rate;
    Regression regression;
    Observation *observations; /* by contender */
} Output;

struct Model {
    const Field *field;
    Arena arena;
    Output *outputs;
    int output_count;
    Output useless;
    int observed;
};

static void add_output(Model *model, Measure measure, int aim, bool is_rate) {
    model->outputs = memory_resize(model->outputs, (size_t)model->output_count + 1, sizeof(Output));
    model->outputs[model->output_count++] = (Output){measure, aim, is_rate};
}

Model *model_new(const Field *field) {
    Model *model = memory_zeroed(1, sizeof *model);
    model->field = field;
    Aims aims = field->tuning->aims;
    const Layout *layout = &field->tuning->experiment->variants[0].plan.layout;
    for (int aim = 0; aim < aims.count; aim++) {
        Measure measure = aims.items[aim].measure;
        bool by_role =
            measure.kind == MEASURE_SPREAD && !field->space->lists.rules && layout->possible_roles;
        if (!by_role) add_output(model, measure, aim, measure_is_rate(layout, measure));
        FOR_EACH_BIT (role, by_role ? layout->possible_roles : 0)
            add_output(model, (Measure){MEASURE_ROLE, layout->roles.items[role].id}, aim, true);
    }
    return model;
}

void model_free(Model *model) {
    for (int i = 0; i < model->output_count; i++) memory_free(model->outputs[i].observations);
    memory_free(model->useless.observations);
    memory_free(model->outputs);
    arena_free(&model->arena);
    memory_free(model);
}

/* Something that a candidate has, and how much of it. Its effect may bend at each whole `level`. */
typedef struct Trait {
    uint64_t id;
    double amount, level;
} Trait;

enum { OF_SLOT = 1, OF_GROUP, OF_NUMBER, OF_CHOICE };

static uint64_t trait_id(int kind, int index, int64_t choice) {
    return rng_mix((uint64_t)choice << 16 | (uint64_t)index << 4 | (uint64_t)kind);
}

static int list_traits(const Lists *lists, const List *list, Trait *traits) {
    int count = 0, seats[MOST_SHARES + 1];
    for (int slot = 0; slot < lists->rules->space.slot_count; slot++)
        if (list->counts[slot])
            traits[count++] =
                (Trait){trait_id(OF_SLOT, slot, 0), list->counts[slot], list->counts[slot]};
    lists_count_groups(lists, list, seats);
    for (int group = 0; group <= lists->rules->space.share_count; group++)
        traits[count++] = (Trait){trait_id(OF_GROUP, group, 0), 4.0 * seats[group] / lists->players,
                                  seats[group]};
    return count;
}

static int traits_of(const Space *space, const Candidate *candidate, Trait *traits) {
    int count = space->lists.rules ? list_traits(&space->lists, &candidate->list, traits) : 0;
    for (int i = 0; i < space->dimensions.count; i++) {
        Trait trait = {trait_id(OF_CHOICE, i, candidate->picks[i]), 1};
        if (space->scales[i].is_numeric) {
            double position = space_position(space, i, candidate->picks[i]);
            trait =
                (Trait){trait_id(OF_NUMBER, i, 0), 3 * (position - 0.5), position * (KNOTS - 1)};
        }
        traits[count++] = trait;
    }
    return count;
}

/* Features share slots by their hash, which bounds the model however many pairs there are. */
static void add_feature(Features *features, uint64_t id, double value) {
    if (value != 0)
        features->items[features->count++] =
            (Feature){(int)(rng_mix(id) % FEATURE_SLOTS), (float)value};
}

static Features features_of(const Space *space, const Candidate *candidate, Feature *items) {
    Trait traits[MOST_TRAITS];
    int count = traits_of(space, candidate, traits);
    double usual_count = space->dimensions.count + space->lists.players,
           each = 1 / sqrt(usual_count);
    Features features = {items, 0};
    add_feature(&features, 0, 1);
    for (const Trait *trait = traits; trait < traits + count; trait++) {
        double below = floor(trait->level), past = trait->level - below;
        add_feature(&features, trait->id, FROM_TRAITS * each * trait->amount);
        add_feature(&features, trait->id + (uint64_t)below + 1, FROM_BENDS * each * (1 - past));
        add_feature(&features, trait->id + (uint64_t)below + 2, FROM_BENDS * each * past);
        for (const Trait *other = traits; other < trait; other++)
            add_feature(&features, trait->id ^ other->id,
                        FROM_PAIRS * each * each * trait->amount * other->amount);
    }
    return features;
}

static double log_odds(double rate) {
    return log(rate / (1 - rate));
}

/* A rate goes by the middle of its interval, which is never 0 or 1. */
static void observe(const Output *output, const Totals *totals, Observation *observation) {
    Estimate estimate = estimate_measure(totals, output->measure, USUAL_ALPHA);
    double error = (estimate.high - estimate.low) / (2 * normal_reach(USUAL_ALPHA));
    double rate = (estimate.low + 2 * estimate.value + estimate.high) / 4;
    if (!estimate.known || (output->is_rate && !(rate > 0 && rate < 1))) return;
    observation->value = output->is_rate ? log_odds(rate) : estimate.value;
    observation->variance = pow(output->is_rate ? error / (rate * (1 - rate)) : error, 2);
}

static Output *output_at(Model *model, int index) {
    return index < model->output_count ? &model->outputs[index] : &model->useless;
}

static void add_observations(Model *model) {
    const Field *field = model->field;
    for (int i = 0; i <= model->output_count; i++)
        output_at(model, i)->observations = memory_resize(
            output_at(model, i)->observations, (size_t)field->all.count, sizeof(Observation));
    for (; model->observed < field->all.count; model->observed++) {
        Feature items[MOST_FEATURES];
        Features features =
            features_of(field->space, &field->all.items[model->observed]->candidate, items);
        features.items = ARENA_NEW(&model->arena, Feature, features.count);
        for (int i = 0; i < features.count; i++) features.items[i] = items[i];
        for (int i = 0; i <= model->output_count; i++)
            output_at(model, i)->observations[model->observed] =
                (Observation){features, 0, INFINITY};
    }
}

static void observe_contender(Model *model, const Contender *contender) {
    Aims aims = model->field->tuning->aims;
    Observation *useless = &model->useless.observations[contender->number];
    *useless = (Observation){useless->features};
    for (int aim = 0; aim < aims.count; aim++)
        if (!contender->seen[aim].known) useless->value = 1;
    for (int i = 0; contender->totals && i < model->output_count; i++) {
        Output *output = &model->outputs[i];
        observe(output, contender->totals[aims.items[output->aim].skill],
                &output->observations[contender->number]);
    }
}

void model_learn(Model *model) {
    const Field *field = model->field;
    add_observations(model);
    for (int i = 0; i < field->all.count; i++) observe_contender(model, field->all.items[i]);
    RngKey seed = rng_seed_key(field->track->seed);
    for (int i = 0; i <= model->output_count; i++) {
        RngKey key = rng_fold(&seed, ~(uint64_t)i);
        regression_learn(&output_at(model, i)->regression, output_at(model, i)->observations,
                         field->all.count, &key);
    }
}

double model_guess(const Model *model, const Candidate *candidate, int guess, Belief *beliefs) {
    Feature items[MOST_FEATURES];
    Features features = features_of(model->field->space, candidate, items);
    double least = 0, most = 0;
    for (const Output *output = model->outputs; output < model->outputs + model->output_count;
         output++) {
        double value = regression_guess(&output->regression, guess, features);
        if (output->is_rate) value = 1 / (1 + exp(-value));
        bool goes_on = output > model->outputs && output[-1].aim == output->aim;
        least = goes_on ? fmin(least, value) : value;
        most = goes_on ? fmax(most, value) : value;
        beliefs[output->aim] = (Belief){true, goes_on ? most - least : value};
    }
    return regression_guess(&model->useless.regression, guess, features);
}
