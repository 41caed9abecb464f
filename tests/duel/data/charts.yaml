lunge: {guarded: 6, open: 3}
parry: 4
