# What each enemy costs, what an encounter may spend, and the range of the climax's dice.
costs: {hiveling: 15, grunt-bug: 10, flying-bug: 7, needle-bug: 6, fire-bug: 14, brain-bug: 14, mechoid: 7,
        mechoid-heavy: 25, grey: 7, grey-walker: 22, clone: 6, burrowing-bug: 9, queen: 50}
encounters:
  easy: {light: 24, medium: 36, heavy: 46}
  standard: {light: 36, medium: 54, heavy: 66}
  deadly: {light: 45, medium: 62, heavy: 78}
pace: 23
least: 2
most: 11
