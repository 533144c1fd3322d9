# Written by bench/calibrate.py from 576 runs.
fingerprint: 888d527dc1119a1d
weights:
  bias: 3.084
  difficulty deadly: 0.115
  difficulty easy: 0.133
  difficulty standard: -0.168
  hard: -0.501
  length long: 0.232
  length short: -0.090
  length standard: -0.090
  motive promise: -0.065
  motive shame: 0.081
  opposition brood: 0.026
  opposition guard: 0.092
  opposition roost: -0.107
  opposition swarm: 0.006
  twist board-sits: -0.008
  twist one-left: 0.024
  villain guide: -0.039
  villain staff: 0.055
