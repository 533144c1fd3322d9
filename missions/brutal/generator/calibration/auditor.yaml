# Written by bench/calibrate.py from 432 runs.
fingerprint: bc18b730f714b108
weights:
  bias: 1.582
  difficulty deadly: -0.131
  difficulty easy: -0.017
  difficulty standard: 0.187
  hard: -1.651
  length long: -0.106
  length short: -0.188
  length standard: 0.321
  motive berth: -0.120
  motive sleepers: 0.128
  opposition greys: 0.198
  opposition hive: -0.172
  opposition horde: -0.210
  opposition machines: 0.192
  twist double: -0.086
  twist passenger: 0.094
  villain auntie: 0.105
  villain caller: 0.029
  villain manager: -0.126
