# Written by bench/calibrate.py from 288 runs.
fingerprint: 2deb83f87047df72
weights:
  bias: 0.871
  difficulty deadly: -0.110
  difficulty easy: 0.272
  difficulty standard: -0.140
  hard: -0.420
  length long: 0.121
  length short: -0.165
  length standard: 0.059
  motive egg: -0.085
  motive stowaway: 0.089
  opposition gangsters: -0.278
  opposition rebels: 0.276
  opposition rivals: 0.007
  twist demolished: 0.221
  twist insured: -0.217
  villain examiner: -0.056
  villain packer: 0.119
  villain tracker: -0.059
