# Written by bench/calibrate.py from 288 runs.
fingerprint: f244d422a5a903e0
weights:
  bias: 0.913
  difficulty deadly: -0.125
  difficulty easy: -0.007
  difficulty standard: 0.155
  hard: -0.424
  length long: -0.136
  length short: 0.087
  length standard: 0.064
  motive egg: -0.081
  motive stowaway: 0.086
  opposition gangsters: -0.137
  opposition rebels: 0.100
  opposition rivals: 0.042
  twist demolished: 0.161
  twist insured: -0.156
  villain examiner: -0.035
  villain packer: -0.034
  villain tracker: 0.074
