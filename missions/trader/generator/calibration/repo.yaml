# Written by bench/calibrate.py from 288 runs.
fingerprint: 6d2a8066b6242699
weights:
  bias: 0.373
  difficulty deadly: -0.188
  difficulty easy: 0.070
  difficulty standard: 0.127
  hard: -0.410
  length long: -0.092
  length short: 0.179
  length standard: -0.082
  motive keel: 0.162
  motive skim: -0.160
  opposition bailiffs: 0.135
  opposition combine: -0.105
  opposition pirates: -0.028
  twist same-number: -0.174
  twist stowaway: 0.176
  villain arrears: -0.144
  villain warden: 0.145
