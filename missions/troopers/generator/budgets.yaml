# What each enemy costs, what an encounter may spend, and the range of the climax's difficulty.
costs: {warrior: 3, flyer: 4, tanker: 5, leaper: 2, mole: 3, crier: 3, ram: 3, plasma-bug: 3, royal: 11}
encounters:
  easy: {light: 8, medium: 12, heavy: 17}
  standard: {light: 11, medium: 16, heavy: 22}
  deadly: {light: 14, medium: 19, heavy: 27}
least: 6
most: 26
ease: 4
