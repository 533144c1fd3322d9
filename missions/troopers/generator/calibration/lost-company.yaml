# Written by bench/calibrate.py from 288 runs.
fingerprint: 888d527dc1119a1d
weights:
  bias: 3.318
  difficulty deadly: -0.027
  difficulty easy: 0.085
  difficulty standard: 0.025
  hard: -0.516
  length long: 0.020
  length short: -0.111
  length standard: 0.147
  motive promise: 0.089
  motive shame: -0.073
  opposition brood: -0.035
  opposition guard: -0.168
  opposition roost: 0.180
  opposition swarm: 0.039
  twist board-sits: 0.228
  twist one-left: -0.211
  villain guide: 0.063
  villain staff: -0.047
