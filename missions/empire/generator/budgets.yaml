# What each enemy costs, what an encounter may spend, and the range of the climax's difficulty.
costs: {rebel: 2, veteran: 3, thug: 2, hunter: 5, cleaner: 2, sentry: 3, trooper: 2, guard: 4,
        orator: 2, marksman: 3, gunner: 3, scavenger: 1}
encounters:
  easy: {light: 6, medium: 9, heavy: 11}
  standard: {light: 10, medium: 13, heavy: 16}
  deadly: {light: 11, medium: 15, heavy: 18}
least: 8
most: 32
ease: 4
