# Written by bench/calibrate.py from 288 runs.
fingerprint: 6d943279b589908e
weights:
  bias: 2.225
  difficulty deadly: -0.212
  difficulty easy: 0.550
  difficulty standard: -0.283
  hard: -0.427
  length long: 0.304
  length short: -0.425
  length standard: 0.159
  motive passage: -0.176
  motive question: 0.187
  opposition brood: -0.226
  opposition guard: 0.172
  opposition roost: -0.088
  opposition swarm: 0.152
  twist fourth-patrol: -0.318
  twist passenger: 0.329
  villain auntie: 0.143
  villain prompter: -0.132
