# Written by bench/calibrate.py from 288 runs.
fingerprint: 34453c9987c5c72e
weights:
  bias: 0.442
  difficulty deadly: 0.171
  difficulty easy: -0.169
  difficulty standard: 0.009
  hard: -0.460
  length long: 0.007
  length short: -0.056
  length standard: 0.057
  motive egg: -0.044
  motive stowaway: 0.046
  opposition gangsters: 0.132
  opposition rebels: -0.098
  opposition rivals: -0.031
  twist demolished: 0.045
  twist insured: -0.043
  villain examiner: -0.004
  villain packer: -0.076
  villain tracker: 0.082
