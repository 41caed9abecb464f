# The rules of One Day Campaigns, in our own words. Every number that data/ holds is a {placeholder}, so that house
# rules show in the text. A rule's first paragraph stands by itself beside a ruling.

preface: >-
  Every die is a d10. Distances are inches with 15mm figures, and the same numbers in centimeters with 6mm figures.
  Only the impact areas differ.

kinds: {O: printed, OR: ruling, OH: house}

chapters:
  - title: The turn
    rules:
      - number: Set-up
        kind: house
        title: Setting up and arriving
        words: [deployment, reinforcements, reserves, zones]
        text: |
          Each formation sets up, or arrives, inside its zone and clear of the enemy. Reinforcements may move on the turn that they arrive, and count as having moved.
          A formation with an arrival roll tries once a turn, from its turn of arrival on, until the die shows at least that number. A unit that finds no room comes on when there is some. Units may start in their transports at no cost.
      - number: O1
        title: Who goes first
        words: [initiative, first player, attacker, defender]
        text: |
          The defender deploys before the attacker, who then opens turn 1. Every later turn starts with a die for each side, and the higher picks who goes first.
      - number: OR1
        title: Tied initiative
        words: [ties, reroll]
        text: If the two initiative dice match, both sides roll again until one is higher.
      - number: O2
        title: The phases
        words: [sequence of play, turn order, phases]
        text: |
          A side's half of the turn is Move/Fire, Artillery, Air Attack, Close Combat and Morale, in that order.
          The side that goes first finishes all five before the other begins. Morale is skipped unless O22 is in play.
      - number: O3
        title: Move or fire
        words: [activation, actions, moving and shooting]
        text: |
          In Move/Fire a unit either moves or fires. Its player takes units in any order.
          Modern tanks and helicopters can do both (O25).
        rulings: |
          A unit fires once in the phase. It may spend its move in stages, with other units acting between them.

  - title: Movement
    rules:
      - number: O5
        title: Moving over terrain
        words: [speed, movement rates, terrain, roads, woods, hills, villages, tracked, wheeled]
        text: |
          Each stretch of a move uses up its length divided by the rate for that ground. Ground that has no rate on the chart is closed, except by road.
          So a tank that spends half of its move on a road, where its rate is {movement.rates.tracked.road}, has half of its rate of {movement.rates.tracked.light-woods} left for light woods. OH3 says which rate counts where kinds of ground overlap.
      - number: O6
        title: Mounting and obstacles
        words: [mounting, dismounting, fortifications, obstacles, walls, wire]
        text: |
          It takes {movement.mounting:move} to mount or to dismount, and {movement.fortification:move} to cross a fortification.
          OH7 has the rest on transports.
        rulings: |
          A fortification is paid for on entering it.
      - number: OH3
        title: Roads, rivers and marsh
        words: [roads, rivers, bridges, fords, marsh, swamp, water]
        text: |
          A road's rate applies on a road; elsewhere the slowest ground counts. Rivers are crossed only by bridge or ford, and a ford takes {movement.ford:move}.
          In marsh the rate is {movement.rates.foot.marsh} on foot, {movement.rates.tracked.marsh} on tracks and {movement.rates.wheeled.marsh} on wheels. A rate of 0 closes the ground.
      - number: OH7
        title: Transports
        words: [transports, halftracks, trucks, lorries, passengers, towing, bailing out, mounting, dismounting, loading]
        text: |
          Each halftrack and truck has room for a single load: a stand inside, or a gun on tow. Mounting or dismounting takes {movement.mounting:move} from both, with bases touching. A load cannot fire, spot or be fired at. If its carrier is destroyed, it gets out alive on {table.load-survives}+.
          A load that dismounts keeps no greater share of its move than its carrier has left. One that survives its carrier stands where the carrier stood. Nobody mounts or dismounts across the edge of a ford or a fortification.

  - title: Direct fire
    rules:
      - number: O7
        title: Rolling to hit
        words: [shooting, to hit, modifiers, green, elite, cover, weapon classes]
        text: |
          A firer needs a line of sight, and rolls one die on its weapon's row for the range. H is a hit and X a kill. A green firer has {direct-fire.green:+} and an elite one {direct-fire.elite:+}. A target in cover gives {direct-fire.cover:+}, and one of armor 0 gives {direct-fire.armor-0:+}.
          Each cell gives the least roll for an H, then the least for an X. A blank cell is out of range. After an H or an X, armor may save (O8). Sight is in OH4, and cover in OH5.
      - number: OR2
        title: Range bands
        words: [range, measuring]
        text: |
          A range that passes a band's limit, however slightly, belongs to the next band.
          Measure from center to center (OH2).
      - number: OR3
        title: Modified rolls
        words: [natural rolls, modifiers, automatic hits]
        text: |
          A total below 1 counts as 1, and one above 10 as 10. Only the total matters: no face of the die hits or misses by itself.
      - number: OR7
        title: What counts as armor 0
        words: [soft vehicles, guns, trucks]
        text: |
          The {direct-fire.armor-0:+} against armor 0 applies to guns and to soft vehicles. It does not apply to infantry, machine gun or mortar stands, which have no armor rating at all.
      - number: OR8
        title: Machine guns against armor
        words: [machine guns, MG, mortars]
        text: |
          The print puts no limit on the targets of machine guns and mortars, which makes them deadlier to a Tiger than a Bazooka is. An option can stop them at armor I.
        options:
          mg-targets:
            any: They may fire at any armor.
            light: They cannot fire at armor II or better.
      - number: OR9
        title: Infantry and anti-tank weapons
        words: [Bazooka, Panzerfaust, PIAT, anti-tank weapons, rifles, small arms]
        text: |
          Infantry weapons fire only at foot stands and guns. Infantry fires at a vehicle only with an anti-tank weapon that the scenario gives it, and that weapon fires at nothing else.
          A PIAT or a Panzerfaust uses row at-a, and a Bazooka row at-b.

  - title: Armor and damage
    rules:
      - number: O8
        title: Armor saves
        words: [saves, saving throws, armour, flank, rear]
        text: |
          Armor that is hit rolls one die, and saves on {saves.needs.IV}+ (IV), {saves.needs.III}+ (III), {saves.needs.II}+ (II) or {saves.needs.I}+ (I, but see OR6). A shot from flank or rear gives it {saves.flank:+}.
          Soft vehicles, guns and foot stands have no save. OH6 says where the flank begins.
      - number: O9
        title: Hits to destroy
        words: [damage, destroyed, knocked out, hits]
        text: |
          Armor II to IV survives one hit and is destroyed by the next. Any other unit is destroyed by its first.
          A damaged unit moves and fires as before.
      - number: O10
        title: Saving against a kill
        words: [kills]
        text: |
          An undamaged unit that saves against an X takes one hit in place of the kill. If the save fails, it is destroyed.
      - number: OR4
        title: Saving against a hit
        words: [hits, saves]
        text: |
          Armor rolls its save against an H too. If it saves, the H has no effect; if not, it takes one hit.
          The print shows this only in its example of artillery.
      - number: OR5
        title: Kills that allow no save
        words: [kills, damage]
        text: |
          An X destroys armor I or a damaged unit outright. A save would only turn it into a hit (O10), and that is enough.
      - number: OR6
        title: The save of armor I
        words: [light armor, halftracks, armored cars]
        text: The printed chart has a save for armor I, while the printed text seems to deny it one. An option decides.
        options:
          armor-i-save:
            "on": Armor I saves against an H on {saves.needs.I}+.
            "off": Armor I has no save.

  - title: Artillery
    rules:
      - number: O13
        title: Calling a battery
        words: [spotting, observers, forward observers, FOO, radio]
        text: |
          A battery is called by a unit that sees an enemy in the impact area. An option says which units may call.
        rulings: |
          Calling is not the unit's move or shot. A load cannot call (OH7).
        options:
          spotting:
            any: Any unit may call.
            command: Only a command stand may call.
            contact: A command stand may call if it rolls {artillery.contact}+. A failure uses up the battery's turn.
            observers: A command stand or an observer may call.
      - number: O11
        title: Accuracy
        words: [barrage, indirect fire, off-table guns, scatter, howitzers]
        text: |
          A battery rolls one die for accuracy. On {artillery.one-die}+ each unit in the impact area takes one attack, and on {artillery.two-dice}+ two. On less, the shells fall wide.
      - number: O12
        title: The impact area and its effect
        words: [templates, impact area, blast, barrage, open-topped]
        text: |
          Artillery covers {artillery.area.inches} in ({artillery.area.centimeters} cm), and aircraft {air.area.inches} in ({air.area.centimeters} cm). Each artillery attack is one die, on the row for the target and the weight of the battery.
          A battery is light up to 76mm, medium from 77mm, and heavy from 120mm. Armor saves against each result (O8).
      - number: OR12
        title: Two attacks on one unit
        words: [multiple hits]
        text: |
          Attacks are rolled one at a time, and each is saved against and takes effect before the next. Stop once the unit is destroyed.
          Likewise, anti-aircraft units stop rolling once the aircraft is driven off or shot down.
      - number: OR13
        title: Placing the area
        words: [friendly fire, templates, impact area, danger close]
        text: |
          Lay the area at any angle. It must cover an enemy, and no unit in close combat. A unit is under it when its center is. A battery fires once a turn.
          Guns, machine guns and mortars are attacked as infantry. The modifiers for direct fire and for the flank play no part.
        options:
          friendly-fire:
            "off": Your own units in the area are safe.
            "on": Your own units in the area are attacked too.

  - title: Air attacks
    rules:
      - number: O14
        title: Air points and anti-aircraft fire
        words: [aircraft, planes, air support, flak, AA, anti-aircraft]
        text: |
          An air point attacks once, anywhere on the table, and needs no spotter. First each enemy anti-aircraft unit in range rolls a die: {air.aborted}+ drives the aircraft off, and {air.shot-down}+ destroys it for the rest of the game.
          The range is {air.anti-aircraft.light} for a light gun (up to 37mm), {air.anti-aircraft.medium} for a medium one (from 40mm) and {air.anti-aircraft.heavy} for a heavy one (from 75mm).
        rulings: |
          Measure to the nearest edge of the impact area; sight is not needed. A unit in close combat does not fire. The scenario says on which turns each air point flies. One that was driven off comes back on the next of them.
      - number: O15
        title: The attack
        words: [strafing, bombing, air strike]
        text: |
          Every unit under the area is attacked with a die: H on {air.hit}+ (but see OR10) and X on {air.kill}+, with {air.cover:+} against cover. Armor saves as usual.
          The area's size is in O12, and it is placed as in OR13.
      - number: OR10
        title: An air attack's 7
        text: The printed chart shows a 7 as a miss and also as a hit. An option decides.
        options:
          air-seven:
            hit: O15 stands as it is.
            miss: Where O15 hits on 7+, it takes 8+ instead.
      - number: OR11
        title: Accuracy for aircraft
        text: |
          The printed steps of an air attack have no roll for accuracy, though the heading of the accuracy chart mentions aircraft. An option decides.
        options:
          air-accuracy:
            "off": Aircraft that get through always attack.
            "on": Aircraft that get through roll for accuracy (O11), which gives the number of attacks.

  - title: Close combat
    rules:
      - number: O16
        title: Who fights
        words: [melee, assault, hand to hand, charge, contact, overrun]
        text: |
          Units whose bases touch fight in Close Combat. The attacker fights each chain of touching bases as one engagement, or splits it. Armor may drive into infantry, and a stand need not dismount to join an attack.
        rulings: |
          The attacker is the side whose phase it is. A split must leave every unit of the chain in some engagement. An unarmed unit cannot move into contact.
      - number: O17
        title: Counting dice
        words: [melee, engineers, overrun, buildings, green, elite]
        text: |
          Each armed stand, gun, armored vehicle or halftrack gives one die, and engineers give {units.Engineers.dice}. A side has {close-combat.cover:+} for defending cover or marsh, {close-combat.elite:+} if elite, {close-combat.green:+} if green, and {close-combat.overrun:+} if it has armor, halftracks included, and faces infantry that has no cover.
          Armor right behind attacking infantry gives its die as well.
        rulings: |
          Infantry in a vehicle gives dice only when attacking. Armor has its bonus against infantry in the open even when it defends.
      - number: OR15
        title: Modifiers count once
        words: [mixed quality, support]
        text: |
          Close combat modifiers count once a side, by the quality and cover of most of its units. A side always rolls at least one die.
          An even split counts as regular, and as in cover. To be right behind an attacking stand, armor must touch it, and it helps in one engagement a phase. Units that no chain of touching bases links cannot share an engagement.
      - number: O18
        title: The result
        words: [falling back, casualties, advance after combat, ratio]
        text: |
          Each side adds up its dice. Divide the larger total by the smaller. A ratio below {close-combat.decided-from} settles nothing, and both roll afresh. Below {close-combat.defeated-from}, the loser gives up one unit and falls back {close-combat.pushed-back}. Otherwise it gives up half of its units (OR16) and falls back {close-combat.defeated}. Attackers who win may take the ground.
      - number: OR14
        title: Rounding the ratio
        words: [rounding, ratio]
        text: |
          Keep one decimal of the ratio and drop the rest, never rounding up. This closes the gaps between the printed bands.
      - number: OR16
        title: Half of what
        words: [casualties, defeat]
        text: |
          Halves are rounded up. The print has defeated defenders lose half of the attackers' number, which looks like a slip. An option decides.
        options:
          defeat-losses:
            own: A defeated side loses half of its own units.
            printed: A defeated side loses half as many units as attacked.
      - number: OR17
        title: Limits, losses and falling back
        words: [falling back, ramming, firing into melee, advance after combat]
        text: |
          An engagement needs a dismounted stand or gun, and every one must be fought. Engaged units neither shoot nor are shot at. Losses are the loser's choice, among units that gave dice; the rest fall back from the winner, and any that cannot get clear are lost.
          Two vehicles that touch are not engaged. A unit falls back directly from the nearest winner, or up to {close-combat.bend} degrees to either side, and halts at the table's edge. If no way is clear for the whole distance it goes less far, but at least a base's width.
          Attackers who take the ground move into the places that the losers left, and may not touch another enemy.

  - title: The table
    rules:
      - number: OH2
        title: Bases and measuring
        words: [bases, measuring, stacking, interpenetration, contact]
        text: |
          Every unit stands on a circle {table.base} wide, and is measured from its center. It may pass through friends but not through enemies, and may not stop on another base or off the table.
          Its center also decides which ground it is on and what it sees. Bases touch when their edges are within {table.touching}.
      - number: OH4
        title: Line of sight
        words: [line of sight, LOS, visibility, woods, buildings, towns, hills, crests, dead ground]
        text: |
          Woods and buildings block sight, but a unit up to {table.see-into} inside sees and is seen ({table.see-inside} between two units inside). A hill blocks unless one end is on it, and its crest blocks unless one end is within {table.near-crest}. From a hill, one sees over woods and buildings on the flat, except to a unit within {table.hill-shadow} of them.
          If one unit sees another, it is seen by it. Units never block a line, and neither does terrain that the line merely brushes. A unit on the very edge of a feature is in it.
      - number: OH5
        title: Cover
        words: [cover, entrenchments, trenches, foxholes, dug in, buildings, woods]
        text: |
          A unit has cover in any wood, in a village or an urban area, or in an entrenchment.
          Marsh is not, but it helps a defender in close combat as they do (O17).
      - number: OH6
        title: Facing and flanks
        words: [facing, flank, rear, side armor, arcs of fire, turning, pivoting]
        text: |
          A vehicle's front is {table.front} degrees to either side of its facing. Fire from anywhere else strikes its flank. Facing is set when a move ends, and turning on the spot counts as moving.
          Whichever way it faces, a unit fires in any direction.

  - title: Winning
    rules:
      - number: OH8
        title: Objectives
        words: [objectives, capturing, contesting, control]
        text: |
          When a side's half of the turn ends, an objective passes to a side that has a unit in it, if no enemy is within {table.contested} of its edge. For both purposes, ignore transports, their loads and observers.
          It stays with that side, occupied or not, until the enemy takes it.
      - number: Victory
        kind: house
        title: The end of a battle
        words: [winning, victory points, draw, game end]
        text: |
          After the last turn, the first victory level that only one side meets decides the battle. A side with no units left loses at once.
          The scenario lists its levels, and the points for objectives and for enemy units destroyed. If no level decides, it is a draw.

  - title: Optional rules
    rules:
      - number: O19
        title: Opportunity fire
        words: [overwatch, reaction fire, defensive fire, op fire]
        options: {opportunity-fire: {}}
        text: |
          While the enemy has Move/Fire, each of your units has one shot at a moving enemy, anywhere along its way. If the mover survives, it goes on. The price is {direct-fire.hasty:+} to hit when your next Move/Fire comes.
        rulings: |
          The mover stops for the shot, and faces the way that it is going. Turning on the spot draws fire, and dismounting does not. A mover is safe while it is in contact or passing through a friend.
      - number: O20
        title: Suppression
        words: [pinned, suppressed]
        options: {suppression: {}}
        text: |
          A unit that survives a hit cannot move, and fires at {direct-fire.suppressed:+}, until the end of the next Move/Fire phase to begin, whichever side's that is.
        rulings: |
          Hits by artillery and aircraft suppress too. A suppressed unit still falls back from a close combat.
      - number: O21
        title: Aircraft types
        words: [fighters, bombers, ground attack]
        options: {aircraft-types: {}}
        text: |
          An air point's type gives its dice at each unit: {air.dice.fighter-bomber} for a fighter-bomber, {air.dice.ground-attack} for ground attack aircraft, {air.dice.bomber} for a bomber and {air.dice.fighter} for a fighter.
          Without this rule, every air point rolls one.
      - number: OR18
        title: Aircraft types with accuracy
        text: |
          If aircraft roll for accuracy (OR11), an air point rolls once whatever its type. Multiply the attacks that this gives by its dice (O21).
      - number: O22
        title: Morale
        words: [morale checks, wavering, retreat, rout, rally, break test, shaken]
        options: {morale: {}}
        text: |
          A formation checks morale when it has lost half of its units, and for each loss after that. It rolls one die, with {morale.defensive:+} in defensive positions and {morale.wavering:+} if it is wavering. Wavering units end no move nearer to the enemy. Units in retreat run for their own edge or a friendly board. A rally takes a formation one step back toward good order.
          Grade A, usual for elite troops, wavers on {morale.grades.A.wavering}+, retreats on {morale.grades.A.retreat}+ and rallies on {morale.grades.A.rally}+. Grade B, for regulars, wavers on {morale.grades.B.wavering}+, retreats on {morale.grades.B.retreat}+ and rallies on {morale.grades.B.rally}+. Grade C, for green troops, wavers on {morale.grades.C.wavering}+, retreats on {morale.grades.C.retreat}+ and rallies on {morale.grades.C.rally}+.
        rulings: |
          A unit in retreat makes a whole move as its Move/Fire opens, and neither fires nor calls artillery. If it leaves the table it is gone, but scores nothing for the enemy.
      - number: OR19
        title: When to check and rally
        words: [rally, defensive positions, morale checks]
        text: |
          In its Morale phase a side rolls to rally each of its shaken formations. After that, both sides take any checks that are due (O22). A good roll on a check leaves a shaken formation as it was.
          A formation is in defensive positions if half or more of its survivors have cover. Transports count as units.
      - number: O23
        title: Command
        words: [HQ, headquarters, command range, out of command, leaders]
        options: {command: {}}
        text: |
          A unit that is too far from its HQ may only move back toward it, fight if it is attacked, and take opportunity fire. The range goes by the formation's rating: {command.ranges.A} for A, {command.ranges.B} for B, {command.ranges.C} for C and {command.ranges.D} for D. If the HQ is lost, another unit takes over when its side next plays, and the rating drops a step.
        rulings: |
          Command is judged once, as Move/Fire opens. The HQ is the unit that the scenario marks, or else the command stand, or else the first unit. It commands even from a transport, and calls artillery as a command stand does. A unit that is out of command calls none, and unloads nobody.
      - number: OR21
        title: The lowest rating, and aircraft
        words: [HQ]
        text: |
          A rating of D drops no further. Though the print has HQs spot for aircraft under O23, air points still attack unspotted (O14).
      - number: O24
        title: More movement rules, and rockets
        words: [weather, mud, snow, night, random movement, fast tanks, slow tanks, rockets, Katyusha, Nebelwerfer]
        text: |
          The print suggests more classes of movement, bad weather, dice for movement and rocket artillery, and leaves the numbers open. These are ours.
        options:
          movement-classes:
            "on": In the clear, fast tanks move {movement.rates.fast-tracked.clear}, slow ones {movement.rates.slow-tracked.clear} and heavy weapon stands {movement.rates.heavy-weapon.clear}.
          weather:
            mud: Off the road, tracks move {movement.weather.mud.tracked.0} at most, wheels {movement.weather.mud.wheeled.0} and foot {movement.weather.mud.foot.0}. Roads are limited too.
            snow: Off the road, tracks move {movement.weather.snow.tracked.0} at most, wheels {movement.weather.snow.wheeled.0} and foot {movement.weather.snow.foot.0}. Roads are limited too.
            night: Off the road, tracks move {movement.weather.night.tracked.0} at most, wheels {movement.weather.night.wheeled.0} and foot {movement.weather.night.foot.0}. Roads are limited too, but sight is not.
          movement-dice:
            "on": As Move/Fire opens, each formation rolls for its share of a move, from {movement.dice.0:%} on a 1 to {movement.dice.9:%} on a 10.
          rockets:
            "on": A rocket battery covers {artillery.rocket-area.inches} in ({artillery.rocket-area.centimeters} cm), with {artillery.rockets:+} to accuracy.
      - number: OH9
        title: Hidden units
        words: [ambush, concealment, fog of war, hidden units]
        options: {hidden: {}}
        text: |
          A unit that sets up in cover is hidden until it fires, moves where an enemy sees it, or is seen from within {table.discovery}, or from anywhere once it is out of cover. A move ends where it finds one.
          It is also given away by firing at aircraft, by lying under an attack that lands, by taking or contesting an objective, by leaving the table, and by being about to be touched. Calling artillery does not give it away.
          A unit that ends its side's half of a turn in cover, unseen and without having fired, is hidden again. The enemy keeps a mark where it was.

  - title: The modern period
    rules:
      - number: O25
        title: Modern weapons
        words: [Cold War, ATGM, missiles, helicopters, fire control, second save, stabilizers]
        options:
          period:
            modern: The longer band, the tanks' move and the edge for artillery, aircraft and anti-aircraft units all apply.
            ww2: Only what goes with a unit applies.
        text: |
          In the modern period the heaviest guns and ATGMs gain a band to {modern.band}. A tank may make {modern.tank-move:move} before or after it fires. Artillery and aircraft have {modern.support:+} to accuracy and effect, and heavy anti-aircraft units cover the whole table. Some units have fire control, for {modern.fire-control:+} to hit, or a second save when the first fails.
          Older and newer ATGMs each have a row on the chart. A helicopter flies {movement.rates.flying.clear} and has {modern.helicopter-attacks} attacks, at most one of them by its gun.
        rulings: |
          Fire control, second saves, missiles and helicopters go with the unit, whatever the period. ATGMs fire only at ground vehicles, and anti-aircraft missiles only at aircraft.
          A helicopter crosses any ground, before or after its attacks. It has no cover, takes no objective and fights no close combat. One hit destroys it, but only these rows of the chart can harm it: {modern.harm-helicopters}.

  - title: Campaigns
    rules:
      - number: O4
        title: The Operational Turn
        words: [campaign turns]
        text: In a campaign, an Operational Turn (OH11) comes after every {campaign.turns} turns of battle, unless the game is over.
      - number: OH10
        title: Boards and roads
        words: [campaign map, links, marching, leaving the table]
        text: |
          Every board plays the same turn, under one roll for initiative. A unit that ends a move at the edge of a road may leave by it, and comes on at the far end once the road's turns have passed. A board is held by the side with more of its objectives.
          A side plays its half of the turn on every board before the other starts. Arrivals come on as reinforcements, within {campaign.entry} of the edge. Loads stay aboard, and damage stays with a unit.
      - number: OH11
        title: Plans, supply and replacements
        words: [supply, replacements, repairs, merging, reserves]
        text: |
          In the Operational Turn each side secretly sends its reserves, assigns batteries and air points, merges formations at half strength or less, and spends replacement points on formations in supply: {campaign.repair} to repair a unit, {campaign.restore-stand} to restore a stand or gun, and {campaign.restore-vehicle} to restore a vehicle. Once both plans are in, only the assignments stay secret.
          A board is in supply if its side holds its base and an unbroken chain of boards from there, up to that board or the one before it. Reserves go from the base to a board in supply, and take the roads' turns to get there. A battery or an air point serves one board, or goes with a formation.
          A formation merges into another on its board, and takes that one's morale and HQ; its dead are then gone for good. A restored unit comes on next turn, empty, where most of its formation is, and still counts as a loss. Unspent points are kept.
      - number: OH12
        title: Winning a campaign
        words: [winning, victory points]
        text: After the last turn each side scores the boards and the objectives that it holds, and those points decide the campaign.

  - title: Units
    rules:
      - number: OH1
        title: Ratings that the print leaves out
        words: [unit list, ratings, caliber, open-topped, wheeled, guns, observers, command stands]
        text: |
          Observers and trucks have no weapon, and a command stand fights like any infantry. A gun that is not towed is pushed by its crew, at a rate of {movement.rates.manhandled.clear} in the clear.
          A unit is rated by its armor, from I up to IV, and the class of its weapon. A gun's class goes by caliber: A from 77mm, B from 57mm, C from 30mm, and D below that. One that fires mostly high explosive drops a class. Against ground targets, light anti-aircraft guns are class {units.Light AA.weapon}, medium ones {units.Medium AA.weapon} and heavy ones {units.Heavy AA.weapon}.
          On wheels: {units:mover=wheeled}.
          Open-topped: {units:open-top}.
      - number: OR20
        title: The Panther's gun
        words: [Panther]
        text: |
          The print's list of units and its text disagree on the Panther's gun. We go by the list. In this game it is class {units.Panther.weapon}.
