/* What a power does for its allies, beyond sparing their cities. */
#pragma once

#include "bots/machiavelli/outlook.h"

void machbot_pay_ally(Council *council);
void machbot_support_allies(Council *council, const Outlook *outlook);
