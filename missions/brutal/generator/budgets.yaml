# What each enemy costs, what an encounter may spend, and the range of the climax's dice.
costs: {hiveling: 15, grunt-bug: 10, flying-bug: 7, needle-bug: 6, fire-bug: 8, brain-bug: 9, mechoid: 7,
        mechoid-heavy: 25, grey: 7, grey-walker: 22, clone: 6, burrowing-bug: 6, queen: 50}
encounters:
  easy: {light: 24, medium: 32, heavy: 44}
  standard: {light: 32, medium: 42, heavy: 54}
  deadly: {light: 38, medium: 50, heavy: 66}
pace: 23
least: 2
most: 11
