# Written by bench/calibrate.py from 288 runs.
fingerprint: 427494777f28c7a6
weights:
  bias: 0.778
  difficulty deadly: -0.125
  difficulty easy: 0.281
  difficulty standard: -0.137
  hard: -0.573
  length long: 0.190
  length short: -0.168
  length standard: -0.009
  motive bullion: -0.137
  motive rotten: 0.141
  opposition bailiffs: -0.066
  opposition combine: 0.123
  opposition navy: 0.038
  opposition pirates: -0.091
  twist second-charge: -0.087
  twist tenant: 0.091
  villain chief: -0.121
  villain master: 0.168
  villain purser: -0.044
