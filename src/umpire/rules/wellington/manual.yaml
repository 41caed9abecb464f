preface: Every die is a d10.
kinds: {W: printed, WR: ruling, H: house}
chapters: []
