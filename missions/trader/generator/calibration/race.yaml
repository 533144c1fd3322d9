# Written by bench/calibrate.py from 288 runs.
fingerprint: c001571462f91aa9
weights:
  bias: 0.965
  difficulty deadly: -0.154
  difficulty easy: 0.352
  difficulty standard: -0.174
  hard: -0.660
  length long: 0.410
  length short: -0.268
  length standard: -0.125
  motive charter: 0.021
  motive wager: -0.016
  opposition bailiffs: 0.169
  opposition combine: 0.149
  opposition navy: -0.163
  opposition pirates: -0.150
  twist ringer: 0.215
  twist runaway: -0.211
  villain champion: -0.044
  villain steward: 0.048
