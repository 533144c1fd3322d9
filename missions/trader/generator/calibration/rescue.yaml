# Written by bench/calibrate.py from 288 runs.
fingerprint: 5d67014ef9e81f2e
weights:
  bias: 0.683
  difficulty deadly: -0.221
  difficulty easy: 0.021
  difficulty standard: 0.217
  hard: -0.689
  length long: 0.039
  length short: -0.108
  length standard: 0.080
  motive dumping: 0.133
  motive own-child: -0.130
  opposition bailiffs: 0.146
  opposition combine: -0.101
  opposition navy: 0.059
  opposition pirates: -0.100
  twist dead-hand: 0.107
  twist sixty-one: -0.104
  villain commodore: -0.038
  villain harbour: 0.041
