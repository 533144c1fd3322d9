# Written by bench/calibrate.py from 288 runs.
fingerprint: e7c2493a11ee8356
weights:
  bias: 0.996
  difficulty deadly: -0.718
  difficulty easy: 0.571
  difficulty standard: 0.172
  hard: -0.589
  length long: 0.090
  length short: -0.128
  length standard: 0.054
  motive colony: 0.189
  motive debts: -0.184
  opposition brood: 0.167
  opposition guard: 0.030
  opposition roost: -0.027
  opposition swarm: -0.165
  twist undermined: -0.158
  twist written-off: 0.163
  villain aide: 0.154
  villain stores: -0.039
  villain surgeon: -0.110
