# Written by bench/calibrate.py from 288 runs.
fingerprint: 26a61df1dac2e2da
weights:
  bias: -0.580
  difficulty deadly: -0.557
  difficulty easy: 0.375
  difficulty standard: 0.168
  hard: -0.365
  length long: 0.447
  length short: -0.059
  length standard: -0.397
  motive record: -0.012
  motive rent: 0.009
  opposition droids: 0.163
  opposition gangsters: -0.210
  opposition rebels: 0.045
  twist birthday: -0.018
  twist struck-off: 0.015
  villain chief: -0.062
  villain sparks: 0.059
