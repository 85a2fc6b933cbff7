/* A table staged by hand for the bots alone: a test says what happens, and reads what they think.
 */
#pragma once

#include "bots/mafia/mind.h"
#include "tests/support/harness.h"

/* Opens Day 2 of an experiment's list, such as "setup: {roles: mvp12}", with everyone alive. */
void stage_open(const char *experiment);

void stage_next_day(void);
/* A death last night. `role` is what the body shows, or NO_ROLE. */
void stage_death(int seat, int role, MafiaCause cause);
/* The same under `reveal: side`, killed by the Mafia. */
void stage_death_showing_side(int seat, int side);
void stage_speech(int seat, MafiaSpeech speech, MafiaClaim *claims, int count);
void stage_say(int seat, MafiaClaim claim);
/* Ends the talk, with a round in which nobody answers. */
void stage_close_talk(void);

/* The chance, in percent, that this level gives a seat of being a liar. */
int stage_suspicion(MafiaLevel level, int seat);

/* Deals a seat a role, to be played at `standard` without noise, and returns its view. */
const MafiaView *stage_seat(int seat, int role);
const MafiaPolicy *stage_policy(void);
/* The seat speaks in talk, and the table hears it. Returns how many claims it made. */
int stage_let_speak(const MafiaView *view);
