/* Tells an onlooker what each of a power's orders is for. */
#pragma once

#include "bots/machiavelli/outlook.h"

void machbot_explain_orders(const Council *council, const Outlook *outlook);
