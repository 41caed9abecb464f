preface: >-
  You need Advanced Squad Leader: the umpire does not replace its rulebook.

kinds: {N: printed, T: printed, S: printed, B: printed, AR: ruling}

chapters:
  - title: Night Lite
    rules:
      - number: N1
        title: Sight
        text: Sight reaches {night.sight} hexes.
