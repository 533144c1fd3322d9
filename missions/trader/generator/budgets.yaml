# What each enemy costs, what an encounter may spend, and the range of the climax's difficulty.
costs: {drone: 2, fighter: 2, bomber: 3, ace: 3, tug: 4, gunboat: 4, patrol: 5, rival: 5, corsair: 5, raider: 7}
encounters:
  easy: {token: 2, light: 5, medium: 7, heavy: 9}
  standard: {token: 4, light: 7, medium: 8, heavy: 11}
  deadly: {token: 5, light: 9, medium: 11, heavy: 14}
least: 6
most: 26
ease: 3
