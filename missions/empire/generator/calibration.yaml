# Written by bench/calibrate.py from 9600 runs: log-odds of success.
beat amnesty: 0.018
beat appraisal: -0.110
beat arch: -0.143
beat archive: -0.141
beat booking: -0.084
beat canteen: 0.000
beat card: -0.013
beat chalk: 0.090
beat clipboard-found: 0.076
beat clipboard-used: 0.001
beat directions: 0.112
beat drill: 0.049
beat enquiries: -0.006
beat film: 0.128
beat floor-plan: 0.079
beat funeral: -0.046
beat handrail-found: 0.106
beat handrail-used: -0.089
beat heritage: 0.191
beat hotline: 0.080
beat interview: -0.093
beat lesson: 0.085
beat mascot: -0.089
beat meeting: 0.179
beat password-found: 0.076
beat password-used: 0.190
beat pictures: -0.106
beat printer: -0.007
beat range: -0.042
beat samples: -0.061
beat sensors: -0.126
beat sickbay: -0.003
beat signposts: 0.051
beat sponge-found: 0.016
beat sponge-used: 0.156
beat stocktake: -0.035
beat stripes: -0.004
beat surprise: -0.135
beat surrender: -0.039
beat ticket-found: 0.059
beat ticket-used: 0.089
beat tube: -0.067
beat turnstile: -0.090
beat valeting: -0.175
bias: 0.651
difficulty deadly: 0.032
difficulty easy: 0.107
difficulty standard: 0.045
hard bias: -0.357
hard objective fire-drill: 0.050
hard objective handrail: 0.006
hard objective leaving-card: -0.005
hard objective library-book: -0.071
hard objective light-bulb: 0.034
hard objective parking-space: -0.011
hard objective pot-plant: -0.002
length long: 0.110
length short: -0.056
length standard: 0.040
objective fire-drill: -0.017
objective handrail: 0.068
objective leaving-card: -0.100
objective library-book: -0.143
objective light-bulb: 0.205
objective parking-space: 0.294
objective pot-plant: -0.143
opposition droids: 0.017
opposition gangsters: -0.086
opposition rebels: 0.143
opposition rivals: 0.020
place city: 0.086
place destroyer: 0.066
place forest: -0.030
place ice: 0.009
place port: -0.041
place station: 0.067
twist birthday: 0.056
twist infiltrator: 0.065
twist informer: -0.015
twist misprints: -0.203
twist new-species: 0.117
twist no-such-place: -0.023
twist tea-trolley: 0.090
