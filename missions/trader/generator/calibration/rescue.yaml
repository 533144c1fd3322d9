# Written by bench/calibrate.py from 288 runs.
fingerprint: 451ebd971813c94c
weights:
  bias: 0.662
  difficulty deadly: -0.255
  difficulty easy: 0.298
  difficulty standard: -0.026
  hard: -1.097
  length long: 0.210
  length short: -0.489
  length standard: 0.290
  motive dumping: 0.048
  motive own-child: -0.045
  opposition bailiffs: -0.009
  opposition combine: -0.015
  opposition navy: -0.049
  opposition pirates: 0.077
  twist dead-hand: 0.021
  twist sixty-one: -0.017
  villain commodore: -0.091
  villain harbour: 0.094
