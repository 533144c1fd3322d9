# What each enemy costs, what an encounter may spend, and the range of the climax's difficulty.
costs: {rebel: 2, veteran: 3, thug: 2, hunter: 5, cleaner: 2, sentry: 3, trooper: 2, guard: 4,
        orator: 2, marksman: 3, gunner: 3, scavenger: 1}
encounters:
  easy: {light: 4, medium: 6, heavy: 8}
  standard: {light: 5, medium: 8, heavy: 11}
  deadly: {light: 7, medium: 10, heavy: 14}
pace: 66
least: 11
most: 25
