# What each enemy costs, what an encounter may spend, and the range of the climax's difficulty.
costs: {rebel: 2, veteran: 3, thug: 2, hunter: 5, cleaner: 2, sentry: 3, trooper: 2, guard: 4,
        orator: 2, marksman: 3, gunner: 3, scavenger: 1}
encounters:
  easy: {light: 3, medium: 8, heavy: 10}
  standard: {light: 4, medium: 11, heavy: 14}
  deadly: {light: 6, medium: 13, heavy: 16}
least: 8
most: 32
ease: 4
