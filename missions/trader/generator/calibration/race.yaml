# Written by bench/calibrate.py from 288 runs.
fingerprint: f423637b115fa9ca
weights:
  bias: 1.222
  difficulty deadly: -0.134
  difficulty easy: -0.001
  difficulty standard: 0.165
  hard: -0.733
  length long: 0.052
  length short: 0.004
  length standard: -0.035
  motive charter: 0.034
  motive wager: -0.028
  opposition bailiffs: -0.088
  opposition combine: -0.123
  opposition navy: 0.086
  opposition pirates: 0.131
  twist ringer: 0.304
  twist runaway: -0.298
  villain champion: 0.062
  villain steward: -0.056
