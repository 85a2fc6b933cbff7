/* Hands arbitrary bytes to each of the readers, for the fuzzers and the seeded mutation test. Each
 * says whether the input was accepted, and aborts if the reader breaks a promise: a refusal names a
 * cause, and what is accepted can be played, and stored and read back unchanged. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

bool feed_experiment(const uint8_t *bytes, size_t length);
bool feed_case(const uint8_t *bytes, size_t length);
bool feed_order(const uint8_t *bytes, size_t length);
bool feed_map(const uint8_t *bytes, size_t length);
bool feed_level(const uint8_t *bytes, size_t length);
bool feed_where(const uint8_t *bytes, size_t length);
