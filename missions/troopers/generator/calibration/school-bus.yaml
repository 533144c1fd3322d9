# Written by bench/calibrate.py from 288 runs.
fingerprint: 28d97e1465c7f0c9
weights:
  bias: 3.537
  difficulty deadly: -0.232
  difficulty easy: 0.125
  difficulty standard: 0.195
  hard: -0.449
  length long: -0.214
  length short: 0.127
  length standard: 0.147
  motive egg: -0.030
  motive gifted: 0.047
  opposition brood: -0.023
  opposition guard: 0.042
  opposition roost: -0.224
  opposition swarm: 0.222
  twist old-soldier: -0.404
  twist small-boat: 0.421
  villain inspector: -0.093
  villain truant: 0.110
