# Written by bench/calibrate.py from 288 runs.
fingerprint: bc35618ee083cf6e
weights:
  bias: 1.876
  difficulty deadly: 0.133
  difficulty easy: 0.169
  difficulty standard: -0.255
  hard: -0.543
  length long: 0.432
  length short: -0.577
  length standard: 0.176
  motive foundling: 0.041
  motive schoolroom: -0.032
  opposition brood: -0.168
  opposition guard: 0.172
  opposition roost: -0.009
  opposition swarm: 0.015
  twist captain-lives: 0.127
  twist no-boat: -0.118
  villain dentist: -0.115
  villain inspector: 0.125
