/* A table staged by hand for the bots alone: a test says what happens, and reads what they think.
 * They are experts with no reads, and no liar bluffs. */
#pragma once

#include "bots/mafia/mind.h"
#include "tests/games/mafia/released_numbers.h"
#include "tests/support/harness.h"

/* Opens Day 2 of an experiment's list, such as "setup: {roles: mvp12}", with everyone alive. */
void stage_open(const char *experiment);
void stage_dusk(void);
void stage_next_day(void);
/* A death last night or yesterday. `role` is what the body shows, or NO_ROLE. */
void stage_death(int seat, int role, int cause);
/* Somebody has taken this role from a body, and is not named. */
void stage_remembered(int role);
/* The game confirms a seat's role. */
void stage_reveal(int seat, int role);
void stage_say(int seat, MafiaClaim claim);
void stage_claim(int seat, int role);
/* In one speech: the role of Sheriff, and last night's hit. */
void stage_hit(int seat, int target);
/* Of last night's use of the role's first ability. */
MafiaClaim stage_report(int role, int target, int result);

void stage_round_of_silence(void);
int stage_role(const char *id);
int stage_cause(const char *id);

/* Whom the table would lynch, and the chance in percent that it gives a seat of being hostile. */
int stage_pick(void);
int stage_suspicion(int seat);

/* Deals a seat a role, and returns its view. */
const MafiaView *stage_seat(int seat, int role);
/* The same for a member of a team. */
MafiaView stage_team(int seat, int role, Seats members);
void stage_learn(const MafiaView *view, int target, int result, int notices);
/* Offers the seat its ability of that index, on the living others among `targets`. */
MafiaAction stage_act(const MafiaView *view, int index, Seats targets);
int stage_ballot(const MafiaView *view);
int stage_verdict(const MafiaView *view, int accused);
/* The seat speaks, and the table hears what is public. Returns how many claims it made. */
int stage_let_speak(const MafiaView *view, MafiaSpeech speech, MafiaClaim *claims);
