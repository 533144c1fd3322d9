# Written by bench/calibrate.py from 288 runs.
fingerprint: d0bd7920ce880263
weights:
  bias: 0.293
  difficulty deadly: -0.077
  difficulty easy: 0.249
  difficulty standard: -0.165
  hard: -0.500
  length long: -0.186
  length short: 0.030
  length standard: 0.161
  motive keel: 0.031
  motive skim: -0.030
  opposition bailiffs: -0.005
  opposition combine: -0.091
  opposition pirates: 0.097
  twist same-number: -0.101
  twist stowaway: 0.102
  villain arrears: 0.153
  villain warden: -0.152
