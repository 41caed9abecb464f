# For each kind of fight: titles, what is going on, and the orders of the first side and the second.

meeting:
  titles: ["The Race for {town}", "{town} Crossroads", "Encounter at {town}"]
  stories:
    - Two battle groups have been sent to {town}, and each expects to find it empty.
    - The front has come apart, and both armies need the roads that meet at {town}.
  orders:
    - Get infantry into {town} before the {enemy} column does, and take {one} or {other} as well.
    - Beat the {enemy} column to {town}, and do not let it have both {one} and {other}.
attack:
  titles: ["The Attack on {town}", "The {town} Line", "Storming {town}"]
  stories:
    - The {second} line is dug in from {one} through {town} to {other}, and the {first} advance cannot go on until it breaks.
    - "{second} troops have had two days to dig in at {town}. The {first} attack goes in at dawn."
  orders:
    - Take {town}, and {one} or {other}. Deal with the guns first, and bring infantry to clear the trenches.
    - Hold {town}, {one} and {other}. Site your guns to cover the open ground, and make the attack pay for it.
river:
  titles: ["Across the {river}", "The Bridge at {town}", "The {town} Bridgehead"]
  stories:
    - The bridges over the {river} still stand. A {second} rearguard holds {town}, and the {first} spearhead has reached the other bank.
    - The {river} is the last obstacle before the {first} advance, and {second} troops are waiting behind it at {town}.
  orders:
    - Cross the {river} and take {town}, with {one} or {other}. There are two bridges and two fords, and the enemy cannot be strong at all of them.
    - Keep the enemy out of {town}, {one} and {other}. Catch the attack at the bridges and fords, where it must bunch.
breakthrough:
  titles: ["The Road to {other}", "Breakthrough at {town}", "Delay at {one}"]
  stories:
    - The {second} front has broken, and only a scratch force stands between the {first} spearhead and {other}.
    - The {first} advance guard must open the road through {town} before {second} reserves can close it.
  orders:
    - Drive through {one} and {town} to {other}. Every turn that you wait brings the enemy's tanks nearer.
    - Delay the enemy at {one}, and hold {town} and {other} until your tanks come.
