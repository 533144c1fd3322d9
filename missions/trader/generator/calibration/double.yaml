# Written by bench/calibrate.py from 384 runs.
fingerprint: 49c8498083920e7b
weights:
  bias: 0.512
  difficulty deadly: 0.118
  difficulty easy: -0.048
  difficulty standard: -0.057
  hard: -0.595
  length long: -0.030
  length short: -0.042
  length standard: 0.080
  motive alms: 0.059
  motive broke: -0.056
  opposition bailiffs: 0.132
  opposition combine: -0.108
  opposition navy: 0.084
  opposition pirates: -0.105
  twist funeral: -0.050
  twist wedding: 0.053
  villain former: 0.108
  villain registrar: -0.048
  villain rival: -0.058
