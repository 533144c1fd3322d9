# Written by bench/calibrate.py from 216 runs.
fingerprint: dc4f1a6e474b387a
weights:
  bias: 0.814
  difficulty deadly: -0.380
  difficulty easy: 0.349
  difficulty standard: 0.051
  hard: -0.858
  length long: -0.218
  length short: 0.166
  length standard: 0.066
  motive charter: 0.049
  motive ransom: -0.045
  opposition greys: -0.084
  opposition hive: -0.007
  opposition horde: 0.029
  opposition machines: 0.066
  twist envoy: -0.040
  twist firstship: 0.044
  villain agent: -0.058
  villain sunny: 0.062
