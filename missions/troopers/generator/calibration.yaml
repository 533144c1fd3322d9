# Written by bench/calibrate.py from 4000 runs: log-odds of success.
beat barrage: -0.071
beat barricade: 0.017
beat birthday: 0.190
beat bulletin: -0.017
beat carcasses: -0.018
beat cell-found: 0.021
beat cell-used: -0.061
beat chalk: 0.048
beat chasm: 0.035
beat circles: -0.072
beat column: 0.097
beat crawler: -0.004
beat deserter: -0.104
beat dog-found: 0.024
beat dog-used: 0.032
beat dump: -0.149
beat flats: 0.043
beat graves: 0.043
beat hole: 0.043
beat hollow: -0.052
beat kitchen: -0.110
beat mast: -0.035
beat mines: 0.147
beat musk-found: -0.142
beat musk-used: -0.121
beat newsreel: 0.034
beat nursery: 0.063
beat outpost: -0.011
beat overflight: 0.071
beat parting: -0.079
beat photograph: -0.134
beat post: 0.123
beat psychic: 0.009
beat rooftop: -0.072
beat school: 0.152
beat sentry: -0.069
beat signpost: 0.063
beat specimen: 0.150
beat thumper-found: -0.019
beat thumper-used: 0.003
beat tunnel: -0.038
beat turret: 0.027
beat warrant-found: 0.089
beat warrant-used: 0.038
bias: 3.621
difficulty deadly: 0.107
difficulty easy: -0.094
difficulty standard: 0.025
hard bias: -0.694
hard objective brain-hunt: 0.008
hard objective bug-holes: 0.039
hard objective flag-raising: -0.000
hard objective lost-company: -0.006
hard objective outpost: 0.041
hard objective plasma-battery: -0.063
hard objective strike: -0.017
length long: 0.224
length short: -0.261
length standard: 0.077
objective brain-hunt: 0.025
objective bug-holes: 0.655
objective flag-raising: -0.329
objective lost-company: 0.073
objective outpost: -0.031
objective plasma-battery: 0.379
objective strike: -0.695
opposition brood: -0.055
opposition guard: -0.205
opposition roost: -0.160
opposition swarm: 0.497
place badlands: -0.129
place farmland: 0.545
place ice: -0.094
place klendathu: 0.155
place swamp: -0.091
place works: -0.314
twist fire-plan: -0.071
twist lure: 0.641
twist old-soldier: -0.213
twist posthumous: -0.663
twist republic: 0.301
twist school-bus: -0.148
twist tethered-goat: 0.223
