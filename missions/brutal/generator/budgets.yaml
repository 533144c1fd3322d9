# What each enemy costs, what an encounter may spend, and the range of the climax's dice.
costs: {hiveling: 15, grunt-bug: 10, flying-bug: 7, needle-bug: 6, fire-bug: 14, brain-bug: 14, mechoid: 7,
        mechoid-heavy: 25, grey: 7, grey-walker: 22, clone: 6, burrowing-bug: 9, queen: 50}
encounters:
  easy: {light: 24, medium: 36, heavy: 46}
  standard: {light: 42, medium: 58, heavy: 70}
  deadly: {light: 50, medium: 66, heavy: 80}
least: 2
most: 13
ease: 2
