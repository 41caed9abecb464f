# Every number that data/ holds is a {placeholder}, so that house rules show in the text. A rule's first paragraph
# stands by itself beside a ruling.

preface: >-
  Every die is a d6. Distances are inches, or the same numbers in centimeters on a small table. The A rules are our own, in the spirit of Warmaster Ancients.
  The E rules are those of Engagements 45 and 46, retold, and hold under any combat rules.

kinds: {A: house, E: printed, ER: ruling}

chapters:
  - title: Armies and the turn
    rules:
      - number: A1
        title: Units
        words: [stands, blocks, front, flank, rear, line, bases, light troops, formed]
        text: |
          A unit is three stands, each {table.stand} square, side by side in line or one behind another in column. Lines at 45° from its corners part its front, flanks and rear.
          Dice are d6. Distances are inches (centimeters on a small table), between the nearest points of blocks. A unit is in the ground under its middle. It keeps its size when it loses stands. Light troops ({units:light}) shoot and charge all round; all others are formed.
      - number: A2
        title: The turn
        words: [sequence of play, phases, turn order]
        text: |
          Each side in turn has Arrivals, Orders, Shooting and Melee. The scenario says which side goes first, and the other sets up first.
      - number: Arrivals
        kind: house
        title: Setting up and arriving
        words: [deployment, reinforcements, waves, zones, landing, reserves]
        text: |
          A unit sets up, or comes on, with its middle in its zone and clear of the enemy. It may act in the same turn, unless the scenario holds it back.
          Dice for a formation's turn, place or troops are rolled in the open. Units that are due must come on; one that finds no room does when there is some. A unit that keeps to a zone may still be driven out of it, and is then free until it is back.

  - title: Command
    rules:
      - number: A3
        title: Orders
        words: [command roll, brigade, activation, general, leader, failure]
        text: |
          To move or charge, a brigade needs an order: {command.needs.general}+ on two dice from a general, {command.needs.leader}+ from a leader, with {command.distance:+} for each whole {command.span} to its farthest unit and {command.earlier-order:+} for each order that it has had this turn. After a failure that commander gives no more orders this turn, and those units do not move.
          A brigade is 1 to {command.brigade} units, each within {command.touching} of another, chosen afresh for each order. Any commander may order any units. A unit takes up to {command.most-orders} orders in a turn. A double 6 always succeeds, and a double 1 never.
      - number: A4
        title: Blunders
        words: [double 1, snake eyes]
        text: |
          A double 1 is a blunder. The order fails, the brigade falls back {command.blunder} where it has room, and it cannot shoot this turn.
        options:
          blunders: {"off": A double 1 is a plain failure.}
      - number: A5
        title: Acting unordered
        words: [initiative, near the enemy, free move]
        text: |
          A unit that has not moved may move or charge once with no order if an enemy is within {command.initiative}, or if it is landing or coming out of the river. It then moves no more this turn.
      - number: A6
        title: Commanders
        words: [ride, general, leader]
        text: |
          A commander rides up to {command.ride} once in his side's Orders, over anything, with no roll. He does not fight, cannot be harmed, and holds no ground.
          He joins his formation when the first of it comes on. If he has not ridden by the end of Orders, he follows the last brigade that he ordered, unless he is still close by.

  - title: Moving
    rules:
      - number: A7
        title: Moving and wheeling
        words: [wheel, turn, pivot, sidestep, backward, speed]
        text: |
          A unit moves ahead, or up to {movement.incline}° off that. It may wheel about its middle at any point, for 1 of its move for each {movement.wheel}°. Going sideways or back, it moves at {movement.sidestep:%} of its rate.
          Light troops and columns wheel for nothing.
      - number: A8
        title: Column
        words: [formation, road, bridge, march]
        text: |
          It takes {movement.forming:move} to form column or line. Only a column uses a bridge, or a road's rate of {movement.rates.foot.road:%}. It fights and shoots with one stand.
      - number: A9
        title: Terrain
        words: [woods, town, village, marsh, fort, hill, rough ground, cover]
        text: |
          Each stretch of a move is paid for at the rate of the slowest ground there: for foot, {movement.rates.foot.woods:%} in woods and {movement.rates.foot.marsh:%} in marsh. Hills and beaches cost nothing, and lakes and the sea are closed.
          Woods, towns, marshes and forts are rough. Woods and towns are cover. An entrenchment counts as a town, and it takes {movement.wall:move} to cross a fortification.
      - number: A10
        title: Other units
        words: [interpenetration, passing through, overlap, table edge]
        text: |
          Friends pass through each other, but no unit may end on another, or off the table. A unit never passes through an enemy, and ends within {movement.keep-off} of one only by charging.
          Crossing a river, falling back and stepping forward after a bout may also end that near.

  - title: Fighting
    rules:
      - number: A11
        title: Charges
        words: [charge, contact, flank charge, line up]
        text: |
          A unit may charge an enemy that is to its front and in sight. It goes straight, and lines up for nothing on the side of the target that its own middle started from. From anywhere ahead of the target's front edge, that is its front. It needs the move to get there, with no enemy in its way and no formed friend across the path of its middle.
          It slides along that side if it must, keeping half a stand in contact. Each side of a unit takes one charger. A column forms line as it charges if it can. Artillery cannot charge.
      - number: A12
        title: Shooting
        words: [missiles, bows, range, sight, line of sight, screen]
        text: |
          A unit that has made one move at most (artillery, none) shoots once in its side's turn, at an enemy to its front, in range and in sight. Each die hits on its aim, with {shooting.armored:+} against armor, {shooting.light:+} against light troops, {shooting.cover:+} in cover and {shooting.fort:+} in a fort. A 6 always hits.
          It may shoot at any time in Orders, and then moves no more. If it has not, it shoots at its nearest target in Shooting. Nobody shoots into or out of a melee, or from the water. {units:pierces} ignore armor.
          Sight runs from middle to middle. Hills block it, and it goes no more than {table.see-into} into woods or a town. Any unit blocks a shot, unless the shooter or the target is on a hill. From a hill, woods and towns hide only the {table.hill-shadow} behind them.
      - number: A13
        title: Melee dice
        words: [melee, combat, support, flank, uphill, bank, fort, pikes, braced]
        text: |
          Each pair in contact fights a bout, flanks and rears first. Both roll their dice for each stand, and hit on {melee.needs}+, with {melee.armored:+} against armor and {melee.walls:+} into a fort.
          The chart adds and takes away dice, but a unit always has one. A friend supports if it is formed, is within {command.touching}, and has no fight of its own in this phase.
          A defender in line, struck in front, is braced, unless it needs room and is in rough ground. Against braced {units:stops-horses}, horses and chariots lose their charge dice and their armor. A fort has no flanks.
        rulings: |
          A unit is uphill if it was on a hill as the charge began, and its enemy was not.
      - number: A14
        title: Winning a bout
        words: [result, broken, driven back, locked, tie]
        text: |
          The unit that takes more hits loses, and falls back. It is broken, and loses another stand, if it loses by {melee.broken-by} or more, or when struck in the flank or rear. On a tie the two are locked, and fight again in the next Melee of either side.
          A unit in melee cannot move or shoot.
      - number: A15
        title: Falling back
        words: [retreat, trapped, pursuit, follow up]
        text: |
          The loser goes {melee.fall-back} straight away from the winner, keeping its facing. If an enemy, closed ground or the table's edge leaves it no way, it stays locked and loses another stand. An attacker that wins steps forward by a stand.
          To find room the loser may go up to twice as far, or as little as half. A beaten attacker may go back into the river that it came out of.
      - number: A16
        title: Losses
        words: [hits, casualties, loose hits]
        text: |
          Every {losses.hits} hits remove a stand. Hits from shooting and melee add up until the side's turn is over, and then loose ones are forgotten.
      - number: A17
        title: Break point
        words: [withdrawal, army morale, rout]
        text: |
          An army that has lost {losses.break-point:%} of its units, counting those still to come, withdraws at the end of that side's turn or the enemy's. It loses, and the enemy takes every objective.
          If both break together, the game is judged as it stands.
        options:
          break-point: {"off": An army fights to its last unit.}

  - title: Both Engagements
    rules:
      - number: E1
        title: Length and ground
        words: [turns, hills, woods, towns]
        text: The game lasts 12 turns. Hills are gentle, and favor whoever defends them. Woods give light cover, and so do the wooden towns.
      - number: E2
        title: Crossing the river
        words: [river, wading, bank, water]
        text: |
          It takes three turns. In the first a unit moves to the bank and stops, the second it spends in the water, and in the third it has {movement.wading:move}. A unit on the bank has the better of one that is coming out.
        rulings: |
          A unit is at the bank when the water is within {table.bank} of where its front would be. It crosses with no order, and ends with its front at the far bank. A river wider than {table.widest-river} cannot be waded.
          A unit is coming out if its middle is in the water, or if it charges through any. That includes a ford, but not a bridge.
      - number: ER1
        title: Control
        words: [objectives, holding, capture, contested]
        text: |
          An objective belongs to the last side to have had part of a unit in its ring, with no enemy within {table.contested} of the ring. In the Engagements, Blue starts with them all.

  - title: Engagement 45
    rules:
      - number: E3
        title: Fords
        words: [ford]
        text: A ford takes {movement.ford:move}, on top of the distance.
      - number: E4
        title: Red's army
        text: Red has 8 infantry, 4 archers, 2 skirmishers, 2 heavy cavalry and 1 light cavalry. Any 4 come on along the north edge on turn 1, any 8 on turn 2, and the rest on turn 3.
      - number: E5
        title: Blue's army
        text: |
          Blue has four groups. Two infantry are over the river, within 6 of a marker. Two infantry, archers and skirmishers wait in column on the road. Two infantry and two archers stand still on turn 1. A heavy and a light cavalry come on turn 1, 2 or 3, by a die rolled before play.
      - number: E6
        title: Victory at the bridge
        text: If Red has the bridge at the end it wins a minor victory, and with the town as well a major one.
      - number: ER2
        title: Otherwise
        text: Any other ending is a victory for Blue.
      - number: E7
        title: Variants of 45
        words: [flood, hidden fords, horse and musket, larger forces]
        text: The river may be in flood, or may rise during play. Red may have to search for the fords. The armies may be larger, or of the horse and musket period.
      - number: ER5
        title: Flood
        words: [flood, high water]
        text: In a flood the fords take the three turns of an ordinary crossing, and the rest of the river cannot be waded. Units already in the water go on. The bridge stands.
      - number: ER6
        title: Hidden fords
        words: [search, scouting]
        text: One side secretly chooses which of the marked places are real fords. The other learns of one when a unit stands with its middle within {table.search} of it, or when the enemy uses it. Until then it is deep water to them.

  - title: Engagement 46
    rules:
      - number: ER3
        title: The three objectives
        text: A is the bridge, B the road junction and C the fort.
      - number: E8
        title: Marsh and fort
        text: The marsh is rough, and very slow. The fort protects well, but it can be stormed without a siege.
      - number: E9
        title: The landing
        words: [boats, beach]
        text: |
          Red lands a group a turn, anywhere on the beach, and it has half a move in that turn. The first two are each 3 infantry, archers and skirmishers. The third is 2 medium cavalry and 2 infantry.
      - number: E10
        title: The defenders
        words: [garrison, patrol]
        text: |
          Infantry and archers hold the fort, and infantry the bridge. Infantry and skirmishers are in the town: they stand still on turn 1, and from then on may deploy within 6 of it. A patrol of medium cavalry starts at C on 1-2, at B on 3-4 and at A on 5-6.
      - number: ER4
        title: The town's garrison
        text: The garrison stays within 6 of the town for the whole game.
      - number: E11
        title: Blue's reinforcements
        text: |
          On each of turns 2 to 7 Blue rolls for one unit: 1 is medium cavalry, 2 skirmishers, 3-5 infantry and 6 archers. It comes by the road behind the town on 1-3, and by the road near the bridge on 4-6.
      - number: E12
        title: Victory on the shore
        words: [sudden death, draw]
        text: Red wins as soon as a turn ends with all three objectives in its hands. If it has two at the end of the game, that is a draw. Otherwise Blue wins.
      - number: E13
        title: Variants of 46
        words: [weather, artillery, grouped reinforcements]
        text: Weather may hold boats up, or drive them along the shore. Blue's reinforcements may come in groups. The armies may be larger, or of the horse and musket period, with guns.
