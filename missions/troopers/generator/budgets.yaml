# What each enemy costs, what an encounter may spend, and the range of the climax's difficulty.
costs: {warrior: 3, flyer: 4, tanker: 5}
encounters:
  easy: {light: 5, medium: 7, heavy: 12}
  standard: {light: 6, medium: 10, heavy: 16}
  deadly: {light: 8, medium: 13, heavy: 20}
pace: 55
least: 8
most: 20
