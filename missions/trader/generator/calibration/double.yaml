# Written by bench/calibrate.py from 288 runs.
fingerprint: 6ec5d46c65133374
weights:
  bias: 0.597
  difficulty deadly: 0.083
  difficulty easy: -0.150
  difficulty standard: 0.082
  hard: -0.742
  length long: 0.246
  length short: -0.380
  length standard: 0.144
  motive alms: 0.149
  motive broke: -0.146
  opposition bailiffs: 0.155
  opposition combine: 0.004
  opposition navy: 0.050
  opposition pirates: -0.206
  twist funeral: 0.187
  twist wedding: -0.184
  villain former: -0.064
  villain registrar: -0.054
  villain rival: 0.120
