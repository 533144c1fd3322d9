# What each enemy costs, what an encounter may spend, and the range of the climax's difficulty.
costs: {drone: 2, fighter: 2, ace: 3, tug: 4, patrol: 5, rival: 6, corsair: 6}
encounters:
  easy: {light: 4, medium: 6, heavy: 8}
  standard: {light: 6, medium: 8, heavy: 10}
  deadly: {light: 7, medium: 10, heavy: 13}
pace: 80
least: 9
most: 20
