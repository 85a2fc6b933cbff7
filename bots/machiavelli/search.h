/* `expert` improves its drafted orders by trying others against the imagined replies. */
#pragma once

#include "bots/machiavelli/outlook.h"

void machbot_search(Council *council, const Outlook *outlook);
