# Written by bench/calibrate.py from 216 runs.
fingerprint: bc18b730f714b108
weights:
  bias: 1.051
  difficulty deadly: -0.382
  difficulty easy: 0.503
  difficulty standard: -0.095
  hard: -0.976
  length long: 0.174
  length short: -0.368
  length standard: 0.212
  motive berth: -0.081
  motive sleepers: 0.086
  opposition greys: 0.186
  opposition hive: -0.058
  opposition horde: -0.135
  opposition machines: 0.013
  twist double: -0.161
  twist passenger: 0.167
  villain auntie: 0.130
  villain caller: -0.182
  villain manager: 0.057
