/* Tries one power's candidate orders against all the imagined replies at once. It is a forecast,
 * not the rules: it leaves out cuts of rivals' supports, broken convoys and retreats. */
#pragma once

#include "bots/machiavelli/outlook.h"
#include "bots/machiavelli/replies.h"

enum { NO_UNIT = MAX_PROVINCES };

/* One thing that a unit could do. */
typedef struct Move {
    uint8_t kind; /* HOLD for any order to stand firm, ADVANCE, SUPPORT or CONVOY */
    uint8_t aim;
    int points;          /* if it gets there, or stands */
    uint16_t uncut;      /* for a support: the Samples in which it counts */
    uint16_t head_on;    /* for an advance: those in which the unit there comes the other way */
    Strength opposition; /* for an advance: what rivals put in its way */
} Move;

/* A province that rivals enter in some sample. */
typedef struct Stake {
    Pressure pressure;
    int place;
    int loss; /* the points lost if one gets in */
} Stake;

typedef struct Trial {
    const Council *council;
    const Outlook *outlook;
    const Replies *replies;
    uint64_t draw;
    int count, stake_count;
    uint8_t home[MAX_PROVINCES];
    Move moves[MAX_PROVINCES];      /* the candidate */
    uint8_t unit_in[MAX_PROVINCES]; /* an index into `home`, or NO_UNIT */
    Stake stakes[MAX_PROVINCES];
    Strength backing[MAX_PROVINCES], block[MAX_PROVINCES]; /* scratch, zero between trials */
} Trial;

/* Starts with every unit holding. */
void machbot_open_trial(Trial *trial, const Council *council, const Outlook *outlook,
                        const Replies *replies);

Move machbot_move(const Trial *trial, int unit, OrderKind kind, int aim);

/* The candidate's points, summed over the samples. No two of its units may head for one province.
 */
int machbot_try(Trial *trial);
