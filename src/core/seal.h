/* A seal is a last comment that holds a hash of its whole file. It later shows that balanza wrote
 * the file and nobody has changed it. */
#pragma once

#include "core/text.h"

/* Ends the text with the seal, and the `rest` that closes the comment and the file. */
void text_seal(Text *text, const char *comment_start, const char *rest);

typedef enum { SEAL_NONE, SEAL_BROKEN, SEAL_WHOLE } Seal;
Seal text_seal_of(const Text *text);
