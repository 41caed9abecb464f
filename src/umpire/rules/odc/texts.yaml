# The rules that rulings and refusals cite, in our own words. O rules are printed, OR rulings settle a gap in the
# print, and OH rules are house rules. The numbers given here are the usual ones; a scenario may change them.
O1: >-
  The defender sets up first and the attacker opens turn 1. From turn 2 each side rolls a die, and the higher
  picks who goes first. A tie is rolled again.
O2: A side's half of the turn is Move/Fire, Artillery, Air Attack, Close Combat and Morale, in that order.
O3: >-
  In Move/Fire a unit either moves or fires. Its player takes units in any order, and may come back to one to
  spend the rest of its move.
O4: In a campaign, an Operational Turn follows every tenth turn but the last.
O5: >-
  Each stretch of a move uses up its length divided by the rate for that ground. Vehicles enter heavy woods and
  urban areas only by road.
O6: It takes half a move to mount, to dismount, or to cross a fortification.
O7: >-
  A firer needs a line of sight, and rolls on its weapon's row for the range. H is a hit and X a kill. Green firers
  take -1 and elite ones +1; a target in cover gives -1, and one of armor 0 gives +1. A modified roll counts as 1 to 10.
O8: Armor saves on 7+ (IV), 8+ (III), 9+ (II) or 10 (I), with -1 against a shot from flank or rear.
O9: Armor II to IV survives one hit and is destroyed by the next. Any other unit is destroyed by its first.
O10: An undamaged unit that saves against an X takes one hit in place of the kill.
O11: >-
  A battery rolls for accuracy. On 1-5 the shells fall wide; on 6-8 each unit in the impact area takes one attack,
  and on 9-10 two.
O12: >-
  Artillery covers 4 x 10 in (8 x 24 cm) and aircraft 3 x 3 in (10 x 10 cm). Each artillery attack is one die on the
  row for the target and the weight of the battery. Guns use the infantry rows.
O13: >-
  A battery is called by a unit that sees an enemy in the impact area. The 'spotting' option says which units may
  call: any, command stands, command stands that roll 6+, or command stands and observers.
O14: >-
  An air point attacks anywhere, unspotted. First each enemy anti-aircraft unit in range of the area's edge (light
  6, medium 12, heavy 24) rolls a die: 9 drives it off, and 10 destroys it for the rest of the game.
O15: An air attack is one die at each unit in the area, H on 7+ and X on 9+, with -1 against cover. Armor saves.
O16: >-
  Units whose bases touch fight in Close Combat. The attacker fights each chain of touching bases as one engagement,
  or splits it. Infantry may attack from its vehicle.
O17: >-
  Infantry, weapons, armor and halftracks give one die each, and engineers two. A side adds one for defending cover or
  marsh, one if elite, and two for armor against infantry in the open; it loses one if green.
O18: >-
  Divide the higher sum by the lower. Under 1.1, roll again. Under 3.1, the loser gives up one unit and falls back 5.
  From 3.1, it gives up half of its units and falls back 10. Attackers who win may take the ground.
O19: >-
  Once in the enemy's Move/Fire, a unit may fire at a mover at any point of its path. The mover stops there for the
  shot, and a survivor goes on. The firer has -1 in its own next Move/Fire.
O20: >-
  A unit that survives a hit cannot move, and fires at -2, until the end of the next Move/Fire phase to begin,
  whichever side's that is.
O21: Fighters make no ground attack. Fighter-bombers roll one die, ground attack aircraft two, and bombers three.
O22: >-
  A formation checks morale when it has lost half of its units, and for each loss after that: -1 if half of it is in
  cover, +1 if it is wavering. Wavering units end no move nearer to the enemy. Units in retreat do not fire, and run for
  their own edge or a friendly board. As its own half of a turn ends, a formation may rally one step (A 7+, B 8+, C 9+).
O23: >-
  A unit that starts Move/Fire too far from its HQ (A 20, B 15, C 12, D 10) may only move back toward it, fight if it is
  attacked, and take opportunity fire. A lost HQ is replaced in its side's next turn, one rating lower. HQs call artillery.
O24: >-
  Tanks may be fast or slow, and heavy weapons are slower than infantry. Mud, snow and night limit every rate. With
  dice for movement, each formation rolls for 60% to 140% of a move. Rockets cover 8 x 12 in (16 x 28 cm), at -1 to accuracy.
O25: >-
  In the modern period class A guns and ATGMs reach 100, and artillery and aircraft have +1 to accuracy and effect. Heavy
  anti-aircraft units cover the whole table. A tank may make half a move before or after it fires. Some units have +1
  to hit, or a second save. A helicopter flies 50 before or after two attacks, at most one of them by its gun; only
  class D guns, machine guns and anti-aircraft missiles harm it.
OR2: A range that passes a band's limit by any amount is in the next band.
OR5: An X destroys armor I or a damaged unit outright, since one hit would too.
OR6: With the option 'armor-i-save' off, armor I has no save.
OR8: With the option 'mg-targets' at 'light', machine guns and mortars cannot harm armor II or better.
OR9: >-
  Infantry weapons fire only at foot stands and guns. Infantry fires at a vehicle only with an anti-tank weapon that
  the scenario gives it, and that weapon fires at nothing else.
OR13: >-
  A unit is in an impact area when its center is. A battery fires once a turn. Friendly units in the area are safe
  unless the option 'friendly-fire' is on.
OR15: >-
  Close combat modifiers count once a side, by the quality and cover of most of its units. A side always rolls at
  least one die.
OR17: >-
  An engagement needs a dismounted stand, and every one must be fought. Nobody fires into or out of one. The loser
  picks losses from units that gave dice; the rest fall back from the winner, and any that cannot get clear are lost.
OH1: Observers and trucks are unarmed. Command stands fight as infantry. Unless towed, guns move at half the foot rate.
OH2: >-
  A unit is a round base 1.5 across, measured from its center. It may pass through friends but not through enemies,
  and may not stop on another base or off the table.
OH3: >-
  A road's rate applies on a road; elsewhere the slowest ground counts. Rivers are crossed only by bridge or ford,
  and a ford takes half a move. Vehicles cannot enter marsh.
OH4: >-
  Woods and buildings block sight, but a unit up to 2 inside sees and is seen (4 between two units inside). A hill
  blocks unless one end is on it, and its crest blocks unless one end is within 1. From a hill, one sees over woods and
  buildings on the flat, except to a unit within 4 of them.
OH5: Woods, villages, urban areas and entrenchments are cover.
OH6: >-
  A shot from more than 60 degrees off a vehicle's facing hits its flank. Facing is set when a move ends, and turning
  on the spot counts as moving.
OH7: >-
  A halftrack or truck carries one stand or tows one gun. Mounting or dismounting takes half a move from both, with
  bases touching. A load cannot fire or be fired at. If its carrier is destroyed, it gets out alive on 6+.
OH8: >-
  When a side's half of the turn ends, an objective passes to a side that has a unit in it, if no enemy is within 4
  of its edge. Transports, their loads and observers neither take nor contest one.
OH9: >-
  A unit that sets up in cover is hidden until it fires, moves in an enemy's sight, or is seen from 4 or less, or from
  anywhere once it is out of cover. A move ends where it finds one. A unit that ends its side's half of a turn in cover, unseen and without having fired, is
  hidden again, and the enemy keeps a mark where it was.
OH10: >-
  All boards share one clock and one initiative roll. A unit that ends a move at the edge of a road may leave by it, and
  comes on at the other end after the road's turns. A board belongs to the side that holds more of its objectives.
OH11: >-
  In the Operational Turn each side secretly sends its reserves, assigns batteries and air points, merges formations at
  half strength or less, and spends replacement points on formations that can trace friendly boards to its base: 1 to
  repair a unit or restore a stand, and 2 to restore a vehicle. Once both plans are in, only the assignments stay secret.
OH12: A campaign is won by the points for the boards and the objectives that are held after its last turn.
Set-up: >-
  Each formation sets up, or arrives, inside its zone and clear of the enemy. Reinforcements may move on the turn that
  they arrive, and count as having moved.
Victory: >-
  After the last turn, the first victory level that only one side meets decides the battle. A side with no units left
  loses at once.
