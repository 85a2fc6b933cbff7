{game: fresa, log: totals}
