# Written by bench/calibrate.py from 288 runs.
fingerprint: d60c21cdbd974548
weights:
  bias: 0.574
  difficulty deadly: -0.058
  difficulty easy: -0.101
  difficulty standard: 0.173
  hard: -0.558
  length long: 0.198
  length short: 0.144
  length standard: -0.333
  motive alms: -0.076
  motive broke: 0.079
  opposition bailiffs: 0.227
  opposition combine: -0.116
  opposition navy: 0.158
  opposition pirates: -0.266
  twist funeral: 0.045
  twist wedding: -0.042
  villain former: 0.068
  villain registrar: 0.032
  villain rival: -0.097
