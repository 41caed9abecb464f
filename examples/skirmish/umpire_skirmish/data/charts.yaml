move: 6
short: {reach: 8, needs: 4}
long: {reach: 16, needs: 6}
