# Written by bench/calibrate.py from 288 runs.
fingerprint: a2889923ae8e9c4b
weights:
  bias: -0.474
  difficulty deadly: -0.087
  difficulty easy: 0.066
  difficulty standard: 0.009
  hard: -0.757
  length long: 0.065
  length short: 0.307
  length standard: -0.380
  motive empty-hold: 0.037
  motive over-insured: -0.039
  opposition bailiffs: -0.082
  opposition combine: -0.089
  opposition navy: 0.066
  opposition pirates: 0.103
  twist false-tug: 0.052
  twist stowaways: -0.055
  villain backer: 0.132
  villain rival: -0.134
