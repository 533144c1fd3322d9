# Written by bench/calibrate.py from 288 runs.
fingerprint: 058bf2f65ba32034
weights:
  bias: 4.459
  difficulty deadly: -0.155
  difficulty easy: 0.035
  difficulty standard: 0.233
  hard: -0.481
  length long: -0.315
  length short: -0.061
  length standard: 0.450
  motive egg: 0.230
  motive gifted: -0.208
  opposition brood: 0.115
  opposition guard: -0.198
  opposition roost: 0.087
  opposition swarm: 0.018
  twist old-soldier: -0.605
  twist small-boat: 0.627
  villain inspector: -0.004
  villain truant: 0.027
