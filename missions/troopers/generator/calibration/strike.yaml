# Written by bench/calibrate.py from 288 runs.
fingerprint: 180c328c6f7479e5
weights:
  bias: 3.755
  difficulty deadly: -0.674
  difficulty easy: 0.646
  difficulty standard: 0.122
  hard: -0.484
  length long: 0.574
  length short: -0.274
  length standard: -0.237
  motive twelfth: -0.142
  motive watered: 0.161
  opposition brood: -0.115
  opposition guard: 0.266
  opposition roost: -0.066
  opposition swarm: -0.067
  twist in-the-main: -0.137
  twist quota: 0.155
  villain firebrand: 0.047
  villain manager: -0.028
