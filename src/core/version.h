/* What this build is. The Makefile generates the definitions. */
#pragma once

extern const char build_version[];

/* A hash of the sources that decide play. Resuming and merging need it equal. */
extern const char build_engine[];
