# What each enemy costs, what an encounter may spend, and the range of the climax's dice.
costs: {hiveling: 15, grunt-bug: 10, flying-bug: 7, needle-bug: 6, fire-bug: 8, brain-bug: 9, mechoid: 7,
        mechoid-heavy: 25, grey: 7, grey-walker: 22, clone: 6}
encounters:
  easy: {light: 14, medium: 24, heavy: 38}
  standard: {light: 18, medium: 30, heavy: 48}
  deadly: {light: 22, medium: 36, heavy: 60}
pace: 23
least: 2
most: 11
