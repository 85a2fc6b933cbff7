{game: machiavelli, log: totals}
