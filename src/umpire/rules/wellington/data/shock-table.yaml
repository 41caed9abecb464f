# W22. For each ratio and column, the result on a roll of 1 to 10, as attacker/defender.
# Columns 1 to 10 are differentials of -2 to +7 (WR1).
shock-table:
  50%:
    1:  "R/D1   DR/*   DR/*   DR/*   DR/*   DR/*   B2/*   B2/*   */B2   */DR"
    2:  "R/D1   DR/*   DR/*   DR/*   B2/*   B2/*   B2/*   */B2   */DR   D1/DR1"
    3:  "R/D1   DR/*   DR/*   B2/*   B2/*   B2/*   */B2   */B2   */DR   D1/DR1"
    4:  "DR1/D1 DR/*   DR/*   B2/*   B2/*   B2/*   */B2   */B2   */DR   D1/DR1"
    5:  "DR1/D1 DR/*   DR/*   B2/*   B2/*   */B2   */B2   */B2   */DR   D1/DR1"
    6:  "DR1/D1 DR/*   DR/*   B2/*   */B2   */B2   */B2   */DR   */DR   D1/DR1"
    7:  "DR1/D1 DR/*   DR/*   B2/*   */B2   */B2   */B2   */DR   */DR   D1/DR1"
    8:  "DR1/D1 DR/*   DR/*   B2/*   */B2   */B2   */B2   */DR   */DR   D1/R"
    9:  "DR1/D1 B2/*   */B2   */B2   */B2   */DR   */DR   */DR   */DR   D1/R"
    10: "D1/DR1 */B2   */B2   */B2   */DR   */DR   */DR   */DR   */DR   D1/R"
  75%:
    1:  "R/D1   DR/*   DR/*   DR/*   B2/*   B2/*   B2/*   */B2   */DR   D1/DR1"
    2:  "R/D1   DR/*   DR/*   B2/*   B2/*   B2/*   */B2   */B2   */DR   D1/DR1"
    3:  "DR1/D1 DR/*   DR/*   B2/*   B2/*   B2/*   */B2   */B2   */DR   D1/DR1"
    4:  "DR1/D1 DR/*   DR/*   B2/*   B2/*   */B2   */B2   */DR   */DR   D1/DR1"
    5:  "DR1/D1 DR/*   DR/*   B2/*   */B2   */B2   */B2   */DR   */DR   D1/DR1"
    6:  "DR1/D1 DR/*   DR/*   B2/*   */B2   */B2   */B2   */DR   */DR   D1/R"
    7:  "DR1/D1 B2/*   */B2   */B2   */B2   */DR   */DR   */DR   */DR   D1/R"
    8:  "D1/DR1 */B2   */B2   */B2   */DR   */DR   */DR   */DR   */DR   D1/R"
    9:  "D1/DR1 */B2   */B2   */DR   */DR   */DR   */DR   */DR   */DR   D1/R"
    10: "D1/DR1 */B2   */B2   */DR   */DR   */DR   */DR   */DR   D1/R   */R"
  100%:
    1:  "R/D1   DR/*   DR/*   B2/*   B2/*   B2/*   */B2   */B2   */DR   D1/DR1"
    2:  "DR1/D1 DR/*   DR/*   B2/*   B2/*   B2/*   */B2   */B2   */DR   D1/DR1"
    3:  "DR1/D1 DR/*   DR/*   B2/*   B2/*   */B2   */B2   */DR   */DR   D1/DR1"
    4:  "DR1/D1 DR/*   DR/*   B2/*   */B2   */B2   */B2   */DR   */DR   D1/DR1"
    5:  "DR1/D1 DR/*   DR/*   B2/*   */B2   */B2   */B2   */DR   */DR   D1/R"
    6:  "DR1/D1 DR/*   */B2   */B2   */B2   */DR   */DR   */DR   */DR   D1/R"
    7:  "D1/DR1 B2/*   */B2   */B2   */DR   */DR   */DR   */DR   */DR   D1/R"
    8:  "D1/DR1 */B2   */B2   */DR   */DR   */DR   */DR   */DR   */DR   */R"
    9:  "D1/DR1 */B2   */B2   */DR   */DR   */DR   */DR   */DR   D1/R   */R"
    10: "D1/DR1 */B2   */DR   */DR   */DR   */DR   */DR   D1/R   */R    */R"
  150%:
    1:  "DR1/D1 DR/*   DR/*   B2/*   B2/*   B2/*   */B2   */B2   */DR   D1/DR1"
    2:  "DR1/D1 DR/*   DR/*   B2/*   B2/*   */B2   */B2   */DR   */DR   D1/DR1"
    3:  "DR1/D1 DR/*   DR/*   B2/*   */B2   */B2   */B2   */DR   */DR   D1/DR1"
    4:  "DR1/D1 DR/*   DR/*   B2/*   */B2   */B2   */B2   */DR   */DR   D1/R"
    5:  "DR1/D1 B2/*   */B2   */B2   */B2   */DR   */DR   */DR   */DR   D1/R"
    6:  "D1/DR1 */B2   */B2   */B2   */DR   */DR   */DR   */DR   */DR   D1/R"
    7:  "D1/DR1 */B2   */B2   */DR   */DR   */DR   */DR   */DR   D1/R   */R"
    8:  "D1/DR1 */B2   */DR   */DR   */DR   */DR   */DR   */DR   */R    */R"
    9:  "D1/DR1 */B2   */DR   */DR   */DR   */DR   */DR   D1/R   */R    */R"
    10: "D1/DR1 */DR   */DR   */DR   */DR   */DR   */DR   D1/R   */R    */R"
  200%:
    1:  "DR1/D1 DR/*   DR/*   B2/*   B2/*   */B2   */B2   */DR   */DR   D1/DR1"
    2:  "DR1/D1 DR/*   DR/*   B2/*   */B2   */B2   */B2   */DR   */DR   D1/DR1"
    3:  "DR1/D1 DR/*   DR/*   B2/*   */B2   */B2   */B2   */DR   */DR   D1/R"
    4:  "DR1/D1 B2/*   */B2   */B2   */B2   */DR   */DR   */DR   */DR   D1/R"
    5:  "D1/DR1 */B2   */B2   */B2   */DR   */DR   */DR   */DR   */DR   D1/R"
    6:  "D1/DR1 */B2   */B2   */DR   */DR   */DR   */DR   */DR   D1/R   */R"
    7:  "D1/DR1 */B2   */DR   */DR   */DR   */DR   */DR   D1/R   */R    */R"
    8:  "D1/DR1 */DR   */DR   */DR   */DR   */DR   */DR   D1/R   */R    */R"
    9:  "D1/DR1 */DR   */DR   */DR   */DR   */DR   */DR   D1/R   */R    */R"
    10: "*/DR   */DR   */DR   */DR   */DR   */DR   */DR   D1/R   */R    */R"
  300%:
    1:  "DR1/D1 DR/*   DR/*   B2/*   */B2   */B2   */B2   */DR   */DR   D1/DR1"
    2:  "DR1/D1 DR/*   DR/*   B2/*   */B2   */B2   */B2   */DR   */DR   D1/R"
    3:  "DR1/D1 B2/*   */B2   */B2   */B2   */DR   */DR   */DR   */DR   D1/R"
    4:  "D1/DR1 */B2   */B2   */B2   */DR   */DR   */DR   */DR   */DR   D1/R"
    5:  "D1/DR1 */B2   */B2   */DR   */DR   */DR   */DR   */DR   */DR   D1/R"
    6:  "D1/DR1 */B2   */DR   */DR   */DR   */DR   */DR   */DR   D1/R   */R"
    7:  "D1/DR1 */DR   */DR   */DR   */DR   */DR   */DR   D1/R   */R    */R"
    8:  "D1/DR1 */DR   */DR   */DR   */DR   */DR   */DR   D1/R   */R    */R"
    9:  "*/DR   */DR   */DR   */DR   */DR   */DR   */DR   D1/R   */R    */R"
    10: "*/DR   */DR   */DR   */DR   */DR   */DR   D1/R   */R    */R    */R"

# WR13. Cells that look misprinted, as they are played with 'misprints: mend'.
misprints:
  fire:
    - {target: mixed, column: 5A, roll: 7, cell: 1.5}
    - {target: mixed, column: 5B, roll: 7, cell: 1}
  shock:
    - {ratio: 100%, column: 6, roll: 2, cell: "B2/*"}
    - {ratio: 100%, column: 7, roll: 2, cell: "*/B2"}
    - {ratio: 50%, column: 7, roll: 10, cell: "D1/R"}
    - {ratio: 50%, column: 8, roll: 2, cell: "B2/*"}
    - {ratio: 50%, column: 8, roll: 3, cell: "*/B2"}
    - {ratio: 50%, column: 8, roll: 4, cell: "*/B2"}
    - {ratio: 50%, column: 8, roll: 6, cell: "*/DR"}
    - {ratio: 50%, column: 8, roll: 7, cell: "*/DR"}
    - {ratio: 50%, column: 9, roll: 1, cell: "D1/DR1"}
    - {ratio: 50%, column: 9, roll: 2, cell: "*/B2"}
    - {ratio: 50%, column: 9, roll: 5, cell: "*/DR"}
    - {ratio: 50%, column: 10, roll: 4, cell: "*/DR"}
