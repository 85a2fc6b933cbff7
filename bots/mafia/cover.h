/* A liar's story: the role it poses as, and the nights it makes up. */
#pragma once

#include "bots/mafia/mind.h"

/* Its cover, chosen on first need. With a `scapegoat` it wants a role that finds culprits. */
int mafia_cover(const MafiaView *view, int scapegoat);

/* Writes reports for the nights that its story does not cover yet, and returns how many. The last
 * of them frames `scapegoat`, unless that is NOBODY. */
int mafia_cover_story(const MafiaView *view, int scapegoat, MafiaClaim *claims);

/* The will that a Forger leaves on a victim. */
int mafia_cover_forge(const MafiaView *view, int victim, MafiaClaim *claims);
