# Written by bench/calibrate.py from 4000 runs: log-odds of success.
beat advice: -0.061
beat cake-found: -0.033
beat cake-used: 0.061
beat cards: -0.022
beat chart: -0.072
beat clerk-found: -0.048
beat clerk-used: 0.054
beat clinic: -0.105
beat coast: 0.139
beat cutlery: 0.065
beat depot: -0.058
beat directions: -0.189
beat double: 0.077
beat funeral: 0.027
beat garage: -0.053
beat hermit: 0.103
beat licence: -0.052
beat limpets: 0.029
beat market: 0.067
beat mayday: 0.118
beat mines: -0.054
beat narrows: 0.103
beat picket: -0.117
beat post: -0.113
beat premium: -0.083
beat range: 0.088
beat rutter-found: -0.019
beat rutter-used: -0.074
beat shadow: -0.072
beat shakedown: -0.001
beat sling: 0.030
beat sold: 0.011
beat spots: 0.062
beat squawk-found: -0.026
beat squawk-used: -0.077
beat strike: -0.053
beat toll: 0.038
beat tow: 0.085
beat wake: -0.018
beat wall: 0.039
beat weighbridge: -0.062
beat widget-found: -0.028
beat widget-used: -0.089
beat writ: 0.099
bias: 0.670
difficulty deadly: 0.074
difficulty easy: 0.126
difficulty standard: 0.207
hard bias: -0.709
hard objective cargo: -0.119
hard objective fare: 0.049
hard objective race: 0.058
hard objective repo: 0.067
hard objective rescue: -0.096
hard objective smuggle: -0.004
hard objective wreck: 0.072
length long: 0.187
length short: 0.151
length standard: 0.094
objective cargo: 0.128
objective fare: -0.263
objective race: 0.032
objective repo: -0.259
objective rescue: 0.773
objective smuggle: 1.037
objective wreck: -0.614
opposition bailiffs: 0.234
opposition combine: 0.203
opposition navy: 0.206
opposition pirates: 0.153
place belt: 0.132
place flare: -0.040
place graveyard: 0.209
place nebula: 0.339
place rings: 0.066
twist auditor: 0.280
twist bounce: 0.003
twist convoy: 0.131
twist double: -0.011
twist mayday: 0.293
twist paper: 0.031
twist sold: 0.068
