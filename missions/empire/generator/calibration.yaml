# Written by bench/calibrate.py from 2800 runs: log-odds of success.
beat amnesty: -0.089
beat appraisal: -0.009
beat arch: -0.023
beat archive: 0.008
beat booking: -0.089
beat canteen: 0.069
beat card: -0.114
beat chalk: 0.202
beat clipboard-found: 0.026
beat clipboard-used: -0.085
beat directions: 0.116
beat drill: 0.075
beat enquiries: 0.122
beat film: -0.095
beat floor-plan: -0.082
beat funeral: 0.135
beat handrail-found: 0.146
beat handrail-used: -0.053
beat heritage: 0.097
beat hotline: 0.128
beat interview: -0.026
beat lesson: 0.011
beat mascot: -0.074
beat meeting: 0.114
beat password-found: 0.141
beat password-used: 0.244
beat pictures: 0.093
beat printer: -0.070
beat range: 0.079
beat samples: 0.060
beat sensors: 0.031
beat sickbay: -0.037
beat signposts: 0.057
beat sponge-found: -0.015
beat sponge-used: -0.009
beat stocktake: -0.181
beat stripes: -0.038
beat surprise: -0.114
beat surrender: 0.033
beat ticket-found: 0.090
beat ticket-used: 0.015
beat tube: 0.192
beat turnstile: -0.094
beat valeting: -0.003
bias: 0.462
difficulty deadly: 0.178
difficulty easy: -0.135
difficulty standard: 0.045
hard bias: -0.337
hard objective fire-drill: 0.006
hard objective handrail: 0.009
hard objective leaving-card: -0.006
hard objective library-book: -0.061
hard objective light-bulb: -0.005
hard objective parking-space: -0.029
hard objective pot-plant: 0.088
length long: 0.044
length short: 0.021
length standard: 0.000
objective fire-drill: 0.075
objective handrail: -0.023
objective leaving-card: -0.024
objective library-book: 0.149
objective light-bulb: -0.017
objective parking-space: 0.148
objective pot-plant: -0.186
opposition droids: 0.117
opposition gangsters: -0.067
opposition rebels: -0.054
opposition rivals: 0.120
place city: 0.261
place destroyer: 0.006
place forest: 0.185
place ice: -0.050
place port: -0.041
place station: -0.235
twist birthday: 0.074
twist infiltrator: -0.051
twist informer: 0.031
twist misprints: -0.099
twist new-species: 0.073
twist no-such-place: 0.151
twist tea-trolley: -0.061
