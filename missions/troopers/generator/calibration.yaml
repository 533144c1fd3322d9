# Written by bench/calibrate.py from 7200 runs: log-odds of success.
beat barrage: -0.104
beat barricade: 0.022
beat birthday: 0.308
beat bulletin: 0.097
beat carcasses: 0.094
beat cell-found: -0.063
beat cell-used: -0.043
beat chalk: -0.003
beat chasm: -0.091
beat circles: 0.073
beat column: 0.086
beat crawler: 0.032
beat deserter: -0.196
beat dog-found: -0.003
beat dog-used: 0.047
beat dump: -0.091
beat flats: 0.138
beat graves: 0.273
beat hole: -0.052
beat hollow: 0.015
beat kitchen: -0.148
beat mast: -0.070
beat mines: -0.087
beat musk-found: -0.082
beat musk-used: -0.073
beat newsreel: 0.410
beat nursery: -0.068
beat outpost: 0.101
beat overflight: 0.063
beat parting: 0.076
beat photograph: 0.041
beat post: 0.104
beat psychic: 0.152
beat rooftop: 0.097
beat school: 0.206
beat sentry: -0.052
beat signpost: 0.075
beat specimen: -0.146
beat thumper-found: 0.093
beat thumper-used: 0.078
beat tunnel: 0.111
beat turret: -0.061
beat warrant-found: 0.142
beat warrant-used: 0.023
bias: 0.901
difficulty deadly: 0.225
difficulty easy: 0.253
difficulty standard: 0.322
hard bias: -0.419
hard objective brain-hunt: 0.013
hard objective bug-holes: -0.003
hard objective flag-raising: -0.080
hard objective lost-company: -0.013
hard objective outpost: -0.007
hard objective plasma-battery: -0.030
hard objective strike: -0.168
length long: 0.317
length short: 0.161
length standard: 0.320
objective brain-hunt: 0.348
objective bug-holes: 0.438
objective flag-raising: 0.421
objective lost-company: -0.022
objective outpost: 0.226
objective plasma-battery: 0.694
objective strike: 0.156
opposition brood: 0.318
opposition guard: 0.322
opposition roost: 0.200
opposition swarm: 0.363
place badlands: 0.370
place farmland: 0.134
place ice: 0.266
place klendathu: 0.281
place swamp: 0.272
place works: 0.269
twist fire-plan: 0.330
twist lure: 0.394
twist old-soldier: 0.189
twist posthumous: -0.108
twist republic: 0.426
twist school-bus: 0.026
twist tethered-goat: 0.209
