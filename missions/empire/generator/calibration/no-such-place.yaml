# Written by bench/calibrate.py from 288 runs.
fingerprint: 0a25db247d6bc578
weights:
  bias: 0.988
  difficulty deadly: -0.276
  difficulty easy: 0.076
  difficulty standard: 0.224
  hard: -0.450
  length long: 0.037
  length short: 0.016
  length standard: -0.036
  motive coffee-ring: 0.019
  motive quiet-life: -0.014
  opposition droids: 0.097
  opposition gangsters: 0.133
  opposition rebels: -0.058
  opposition rivals: -0.168
  twist deleted: 0.013
  twist quota: -0.008
  villain cartographer: 0.068
  villain governor: -0.063
