# Every number that data/ holds is a {placeholder}, so that house rules show in the text. A rule's first paragraph
# stands by itself beside a ruling.

preface: >-
  Every die is a d10, read 1 to 10. SP are strength points and MP movement points. Cover is woods, a town or a chateau.
  The W rules retell the d10 variant. It leans on the boxed game's rulebook, for which our own H rules stand in.
  WR rulings settle what the variant leaves open, and U rulings what a computer needs besides.

kinds: {W: printed, WR: ruling, U: ruling, H: house}

chapters:
  - title: The turn
    rules:
      - number: H1
        title: Scale
        words: [counters, time, yards, strength points]
        text: |
          A turn lasts {clock.minutes} minutes, and a hex is a hundred yards across. One SP stands for a hundred men, or a gun. A counter shows its SP, its morale and its MP, in that order.
      - number: W1
        title: Sequence of play
        words: [phases, half-turn, striker, mover, turn order]
        text: |
          In each half of a turn one side strikes and the other moves, and then they change parts. The phases are the striker's Command; the mover's Morale and Formation; the striker's Rally; the mover's Movement; the striker's Shock; Artillery fire and Infantry fire by both; and the mover's Reserves.
          The French strike first, unless the scenario has it otherwise. The clock moves on after the second half.
      - number: WR4
        title: Moving before the blow
        words: [Prussians, allies]
        text: |
          The phases keep their printed order, so a unit can move away between the announcing of a charge and its arrival. Prussians play in the Allies' phases, with reserve markers of their own.
          The variant prints reaction fire and the attacker's check twice over. Each happens once.
      - number: W2
        title: Command
        words: [activation, brigade, stand down, on the hour, announce]
        text: |
          On the hour, the striker first pays army morale for its active brigades, and may then stand some down. In every turn it next announces its charges and rolls for them, and last activates brigades.
      - number: H15
        title: Army morale
        words: [demoralised, demoralized, active, inactive, brigade]
        text: |
          An army's morale falls by {armies.brigade} an hour for each active brigade, and by {armies.unit} for each unit eliminated. With none left it is demoralised, and makes no more attacks. An inactive brigade can fire and change formation, but neither moves nor attacks.
          It costs nothing to activate a brigade, and one that arrives is active. To be stood down, all of a brigade must be at least {armies.stand-down-distance} hexes from the enemy.
      - number: U1
        title: A brigade just activated
        text: |
          Charges come before activation in W2, so cavalry cannot announce one in the phase that activates its brigade.
      - number: W3
        title: The morale phase
        words: [charge zone, charged]
        text: |
          Each of the mover's stacks that is in an enemy charge zone takes a check, modified by its distance from the charger. Its brigade becomes active.
      - number: WR17
        title: Who checks for a charge
        words: [square]
        text: |
          A square in good order takes no check for being in a charge zone. Any other stack takes one, for the nearest charger alone. The charger's distance modifies this check and no other.
      - number: W4
        title: The formation phase
        words: [change formation, limber, unlimber, facing]
        text: |
          The mover's units may turn and change formation at no cost. It then puts out its reserve markers.
      - number: W5
        title: Rally
        words: [recover, reorder]
        text: |
          Each of the striker's disordered units returns to good order unless it is in an enemy's minimum fire zone. After that, a routed unit becomes disordered if a leader is with it and no enemy is nearer than {morale.rally-distance} hexes.
      - number: W6
        title: Movement and reserves
        words: [reserve phase, charge zone]
        text: |
          A stack with a reserve marker sits out the Movement phase, and moves in the Reserves phase, after the firing. Every cost of movement is doubled in an enemy charge zone.
      - number: W7
        title: Reserve markers
        words: [Wellington, Napoleon, Ney, Blücher]
        text: |
          The Anglo-Allied army has {reserves.Anglo-Allied.markers} reserve markers, and {reserves.Anglo-Allied.without.Wellington} once Wellington is lost. The Prussians have {reserves.Prussian.markers}, and {reserves.Prussian.without.Blücher} once Blücher is. The French have {reserves.French.markers}: {reserves.French.without.Ney} without Ney, and {reserves.French.without.Napoleon} without Napoleon.
        options:
          reserve-markers: {"off": No army has reserve markers.}
      - number: WR3
        title: Which allowance
        text: |
          The variant gives three allowances of reserve markers, and W7 is the one played, unless the scenario sets its own. A marker is good for one stack and one turn. A wounded leader is as lost as a dead one.
      - number: W8
        title: Hidden units
        words: [hidden sheet, anchor, reverse slope, secret]
        text: |
          Units may start off the map, on a sheet that only their owner sees. A lettered anchor, on both sheet and map, says where the sheet lies. They are put on the map when the enemy can see them.
          The variant allows this to the Allies. A scenario may allow it to either side.
      - number: WR22
        title: Revealing a sheet
        text: |
          The whole of a sheet is revealed when the enemy sees any one of its units, or when one of them fires.
      - number: U2
        title: While a unit is hidden
        words: [scouting, ambush]
        text: |
          A hidden unit blocks nobody's sight, and cannot have a reserve marker. A unit on the march halts in the first hex from which it sees a sheet, or as near before it as there is room.
          A sheet is also revealed when one of its units must check, or when an enemy has to fall back and is near enough to run into it.
      - number: Arrivals
        kind: house
        title: Setting up and arriving
        words: [deployment, reinforcements, zones]
        text: |
          A unit sets up in the hex or the zone that the scenario gives it; the side that moves second does so first. One that arrives later comes on in its side's Formation phase, and may move in that turn unless the scenario holds it back.
          Dice for a brigade's turn or place are rolled in the open. A unit that finds no room comes on as soon as there is some.
      - number: U3
        title: Placing units in a zone
        text: |
          The umpire puts each unit somewhere in its zone. Until the phase ends, its owner may move it to any other hex of the zone that has room.
      - number: U4
        title: Objectives and victory
        words: [winning, holding, draw, game end]
        text: |
          An objective belongs to the last side that had it to itself, not counting the routed. The scenario says what objectives are worth, and what wins.
          Some are held hex by hex. Some count only while a formed unit stands there, or while their holder is not demoralised.
      - number: W39
        title: The base rules
        words: [boxed game, house rules]
        text: |
          Whatever the variant does not change is played by the base rules. Here those are H1 to H16, and an owner of the boxed game can put its numbers in their place.
      - number: WR28
        title: The optional rules
        words: [switches, options]
        text: |
          The variant marks where its optional rules begin, but not where they end. We take all from there to its tables as optional. Each has a switch, and is on unless a game turns it off.

  - title: Formations and moving
    rules:
      - number: H2
        title: Formations
        words: [line, extended line, column, square, skirmish, limbered, deployed, formed, light infantry]
        text: |
          Infantry stands in line, column or square, and light infantry may skirmish. Cavalry is in line or column, and guns are limbered or deployed. A line with more SP than one hex can fire may extend into an empty flank hex in the clear, with half of its strength in each.
          British and KGL lines are two ranks deep, or four; all others are three. A line of four ranks cannot extend. A unit is formed if it is neither in open order nor routed. Guns must limber up to move.
          The light types are {units:light}, unless a scenario names others.
      - number: W37
        title: Four ranks
        text: |
          A British or KGL battalion may form its line four deep. It then fires up to {fire.caps.deeper} SP from its one hex.
        options:
          four-ranks: {"off": They form only two ranks.}
      - number: W33
        title: L'ordre mixte
        words: [mixed order]
        text: |
          Three French battalions in two hexes may form l'ordre mixte: one in line across both hexes, and one in column in each. It fires the line's SP, up to {fire.caps.deeper}, and {fire.mixte-column} more for each column.
        options:
          ordre-mixte: {"off": It cannot be formed.}
      - number: U5
        title: Two-hex formations
        text: |
          No other unit may stand in either hex of an extended line or of l'ordre mixte. When one retreats, or advances after a shock attack, it closes up into a single hex, and l'ordre mixte becomes three columns.
          L'ordre mixte also breaks into columns if it loses a battalion. A battalion forms it only once in a phase.
      - number: W34
        title: Shelter in a square
        text: |
          Disordered units may enter a friendly square, which checks for each that does. They add nothing to its fighting, and suffer whatever its checks bring.
        options:
          squares-shelter: {"off": A square takes in no disordered units.}
      - number: U6
        title: Who may enter a square
        text: |
          Besides the disordered, a square takes in skirmishers and gun crews, and nobody else. It stays on top of them. When the top unit of a stack forms square, the infantry beneath joins it. Troops that will not, or cannot, go on top, and the hex is then no square.
      - number: W35
        title: Shaky squares
        words: [breaking square]
        text: |
          A square that takes another formation in a charge zone must at once take the check that it was spared. Once disordered, a square is no better against cavalry than any other formation.
        options:
          shaky-squares: {"off": "A square changes formation with no check, and keeps its benefit when disordered."}
      - number: H3
        title: Facing
        words: [front, flank, rear, arc]
        text: |
          A unit faces a corner of its hex, so that two hexes are to its front, two on its flanks and two to its rear. It fires and attacks only into its arc: the wedge that spreads out from its front hexes. Squares and units in open order face every way.
      - number: H4
        title: Stacks
        words: [top unit, eliminated]
        text: |
          The top unit of a stack does its firing, takes its losses and rolls its checks, and the others share what comes of a check. One stack or two-hex formation attacks one hex, which must be beside it and in its arc. A unit with no SP left is eliminated.
          The ratio of a shock attack is all the attacker's fighting SP to all the defender's.
      - number: U7
        title: The order of a stack
        text: |
          Guns lie beneath troops, and the routed beneath everybody. A loss greater than the top unit's strength passes on to the next unit down.
      - number: W38
        title: Stacking
        words: [stacking limit, room]
        text: |
          A clear hex holds {stacking.clear.column} SP in column, {stacking.clear.line} in line or {stacking.clear.skirmish} of skirmishers. Woods hold {stacking.infantry.woods} SP of infantry, a town {stacking.infantry.town} and a chateau {stacking.infantry.chateau}.
          Of cavalry, woods hold {stacking.cavalry.woods} SP and a town {stacking.cavalry.town}, or else one regiment. A clear hex has room for {stacking.limbered.clear} limbered batteries and {stacking.deployed.clear} deployed. A sunken road counts as clear.
      - number: WR23
        title: Mixed stacks
        text: |
          A square takes the room of a column. Where infantry and cavalry or different formations share a hex, the lowest of their limits applies to all. Batteries are counted by themselves. A lone regiment of cavalry fits in woods or a town, however strong it is.
      - number: H5
        title: Moving
        words: [movement points, roads, strategic movement, turning, zone of control, terrain]
        text: |
          A unit moves into one of its front hexes at a time, and pays {movement.turn} MP for each corner that it turns. It stops on entering an enemy's front hex. Whatever the cost, it can always move one hex that is not barred to it.
          Columns and limbers have the use of roads. Troops that come out of cover are in column, unless they are skirmishers. A two-hex formation cannot enter cover.
          A column that keeps {movement.strategic-distance} or more hexes from the enemy may move strategically, with twice its MP. It is then in open order until its next Formation phase.
      - number: U8
        title: Streams, climbs and sunken roads
        words: [uphill, slope]
        text: |
          A stream fills its hex, and is paid for on entering it. A stream, a climb and a sunken road each add their own cost, so a hex with two of them costs both.
      - number: U9
        title: Who stops a move
        text: |
          Routed units, gun crews and limbered batteries have no front hexes, so they stop nobody.
      - number: H16
        title: Leaders
        words: [general, wounded, killed, rating]
        text: |
          Each time that a leader's hex loses SP, roll for him: he is wounded on {leaders.wounded-on} or more, and killed on {leaders.killed-on} or more. Either way he leaves the game.
          A leader has a rating of 1 to 4. The enemy cannot catch him alone, for he goes to the nearest friendly unit.
      - number: U10
        title: Leaders ride with units
        text: |
          A leader is always with a unit, and goes where it goes. Once in each of his Movement phases he may ride to another within {movement.gaits.leader.points} MP. If his unit is eliminated he joins the nearest friend, or is captured if there is none.

  - title: Morale
    rules:
      - number: W9
        title: Morale values
        words: [counter, printed morale, middle figure]
        text: |
          Add {morale.bonus} to the middle figure on a counter to get the unit's morale, or {morale.skirmish-bonus} if it is skirmishing. Scenarios and forms give morale with the {morale.bonus} already added.
      - number: WR26
        title: The morale of skirmishers
        text: |
          The smaller bonus of W9 goes with the formation and not with the unit. A battalion has it while it skirmishes, and gets its full morale back when it forms up.
      - number: H8
        title: Checks and disorder
        words: [morale check, disordered, good order]
        text: |
          A stack passes a check if the die and its modifiers come to no more than its morale. If it fails it takes a disorder. A disorder makes a unit in good order disordered, and routs one that is disordered already.
          Besides those of W10, the modifiers are {checks.leader:+} for a leader in the hex, {checks.flank:+} if hit or attacked through a flank or the rear, and {checks.demoralised:+} in a demoralised army.
          A disordered unit cannot attack, and has half of its MP, rounded up.
      - number: W10
        title: Modifiers to a check
        words: [cover, leader lost, charger]
        text: |
          A check is at {morale.cover.chateau:+} in a chateau, {morale.cover.town:+} in a town and {morale.cover.woods:+} in woods. The loss of a leader causes a check, with half of his rating added.
          The check for a charge zone adds {morale.charger}, for a charger one hex away, two, and so on.
      - number: WR21
        title: A leader's loss
        text: |
          Only the stack in a fallen leader's hex checks for him. Half of an odd rating is rounded up.
      - number: W11
        title: Disorder is not a formation
        text: |
          A disordered line is still a line, and a disordered column a column, in fire and in shock.
      - number: W12
        title: Open order
        words: [skirmishers, cover]
        text: |
          All units in cover are in open order. In the clear, only skirmishers and strategic movers are, and a single disorder routs them there. Cavalry in open order cannot begin a charge.
          A gun crew away from its guns is in open order too.
      - number: WR27
        title: Formed troops in cover
        text: |
          Troops that are in open order only because of cover still attack as often as formed troops (W27), and still frighten skirmishers (W32). Attacking into cover does not make a unit rout at its first disorder.
      - number: H9
        title: Rout
        words: [routed, flee, run away]
        text: |
          A unit that routs retreats {shock.rout} hexes at once, and loses SP only if the result says so. It does not fire or take checks, and any attack on it gives it an R.
          In each of its Movement phases it runs {movement.flight} MP toward its own edge of the map, until no enemy is nearer than {morale.rally-distance} hexes. If it runs off the map it is eliminated. W5 rallies it.
      - number: H10
        title: Retreats
        words: [fall back, withdrawal, crew, abandon guns]
        text: |
          Its owner moves a retreating stack, each hex farther from the cause than the last, and never into the enemy, barred ground or a hex with no room. It loses 1 SP for each hex that it cannot go.
          Skirmishers who withdraw from infantry go {movement.withdrawal} hexes. A deployed battery retreats as a crew, and mans its guns again if it gets back to them before the enemy does.
      - number: U11
        title: Retreat at the map's edge
        text: |
          A retreat never leaves the map. It may go along the edge while that takes it farther from its cause, and pays for any hexes that it cannot go.
      - number: U12
        title: Guns overrun
        words: [captured guns]
        text: |
          When the enemy enters the hex of abandoned guns, the whole battery is eliminated, wherever its crew is. Cavalry that advances into the hex after its attack does no such harm, so a crew that shelters from a charge can come back.
      - number: W13
        title: Cavalry steadies a rout
        text: |
          When routing infantry retreats next to formed cavalry, the cavalry checks. If it passes, the infantry is only disordered.
        options:
          cavalry-steadies: {"off": Cavalry takes no notice of a rout.}
      - number: WR20
        title: Whose cavalry
        text: |
          Only friendly cavalry checks under W13, and only the first that the rout comes beside. If it fails, it takes a disorder as for any check.

  - title: Fire
    rules:
      - number: W14
        title: Firing by turns
        words: [artillery fire, infantry fire, alternate]
        text: |
          The sides fire alternately: one battery each in the Artillery phase, and one battalion each in the Infantry phase.
      - number: WR15
        title: The order of fire
        text: |
          The striker has the first shot, and each shot takes effect before the next. A unit fires once in its phase. Reaction fire does not count against that, and is once for each attack.
      - number: H6
        title: Ranges
        words: [minimum fire zone, canister, musketry]
        text: |
          Infantry's minimum range is {ranges.infantry-minimum} and its maximum {ranges.infantry-maximum}, in hexes. For deployed guns, minimum range reaches to {ranges.guns-minimum}, medium to {ranges.guns-medium} and maximum to {ranges.guns-maximum}. Cavalry has no fire.
          A unit that can fire has a minimum fire zone: the hexes of its arc that it sees at minimum range.
      - number: H7
        title: Sight
        words: [line of sight, elevation, hills, blocking]
        text: |
          Sight runs between the centres of hexes. A hex on the way blocks it if it is higher than the lower end, and at least as high as the higher. Cover or formed troops make that hex one level higher.
          A line that runs along a hexside is blocked only if the hexes on both sides would block it.
      - number: W15
        title: How many fire
        words: [firing strength, ranks]
        text: |
          From one hex, skirmishers fire up to {fire.caps.open-order} SP, a line of two ranks up to {fire.caps.two-ranks}, and a deeper line up to {fire.caps.deeper}.
      - number: WR11
        title: The other limits on fire
        text: |
          Any infantry in open order fires up to {fire.caps.open-order} SP, in the class of its troops. A column, a square or a battery fires up to {fire.caps.others}.
      - number: W20
        title: Fire from one hex of two
        words: [half fire]
        text: |
          If only one hex of an extended line or of l'ordre mixte sees the target, half of its SP fire.
        options:
          half-fire: {"off": It fires in full at whatever either hex sees.}
      - number: WR25
        title: Halves and l'ordre mixte
        text: |
          Half fire is rounded up. L'ordre mixte has the class of its battalion in line, and half of that battalion counts in each of its hexes.
      - number: W16
        title: The fire table
        words: [class, column, volley, shooting]
        text: |
          The firer's class and the SP that fire give a column from 1 to 5, and its morale a letter. Roll in that column, in the block for the target, to find the SP lost.
          Whoever the troops are, a square is class {fire.classes.square}, a column class {fire.classes.column}, and infantry at maximum range class {fire.classes.long-musketry}. Guns are class {fire.classes.guns-minimum} at minimum range, {fire.classes.guns-medium} at medium and {fire.classes.guns-maximum} at maximum. Other fire has the class of its troops.
      - number: WR10
        title: Which class
        text: |
          Where formation, disorder or range gives a class, the lowest such class is used in place of the troops' own. Guns of all nations fire alike. French skirmishers have the class of French light infantry, whatever their battalion.
          The chart's row for medium range names no arm. It is for guns.
      - number: WR9
        title: Disordered fire
        text: |
          The fire table puts the disordered in class {fire.classes.disordered}, though W11 says that they keep their formation. We take the table for their own fire, and W11 for them as targets and in shock.
        options:
          disordered-fire:
            class-1: "Disordered units fire as class {fire.classes.disordered}."
            usual: Disorder does not change a unit's class.
      - number: WR2
        title: A, B and C
        words: [sub-column]
        text: |
          The variant never says what the letters in each fire column are for. We give A to a firer with morale of {fire.a-from} or more, B to one with {fire.b-from} or more, and C to the rest.
        options:
          sub-column:
            morale: The firer's morale chooses the letter.
            always-b: All fire is on B.
      - number: WR12
        title: Columns out of reach
        text: |
          Where the printed heading of a column has a star or a blank for a class, no strength of that class fires in it.
      - number: W17
        title: Targets
        words: [massed, covered, hard cover]
        text: |
          The table has a block for each kind of target: a column, square or mass; l'ordre mixte; a line; skirmishers or guns; troops in cover; and troops in hard cover.
          Skirmishers in the clear count as a line from {fire.skirmishers-as.line} SP, as l'ordre mixte from {fire.skirmishers-as.mixed}, and as a mass from {fire.massed-from}.
      - number: WR14
        title: Cover and masses
        text: |
          A chateau is hard cover, and woods and towns are cover, whatever the formation in them. In the clear, any hex with {fire.massed-from} SP or more is a mass.
          W18 applies in cover too. A modified fire roll is never less than 1 or more than 10.
      - number: W18
        title: Crowded targets
        words: [density]
        text: |
          Add 1 to the fire roll if the target's hex holds {fire.crowded-from} SP, and 1 again for every {fire.crowded-step} SP more, up to {fire.most-crowded} in all. Nothing is added to any check.
      - number: W19
        title: Losses from fire
        words: [half point, rounding]
        text: |
          Every result but 0 makes the target check. For a half, roll again: it is a whole SP on {fire.rounds-up-on} or more, and otherwise nothing. The check is due even if no SP is lost.
      - number: W21
        title: Ammunition
        words: [low ammunition, ammo]
        text: |
          A unit that rolls {ammunition.low-on} or more to fire takes an ammunition marker. Each marker is {ammunition.fire:+} to its fire and {ammunition.check:+} to its checks. It gets rid of one by holding its fire.
          From turn {ammunition.late-turn}, or the turn that the scenario names, a marker comes on {ammunition.late-low-on} or more, and getting rid of one also takes a roll of {ammunition.late-refill-on} or more.
        options:
          low-ammunition: {"off": Ammunition never runs low.}
      - number: WR16
        title: Running low, and refilling
        text: |
          Ammunition goes by the die as it falls, before modifiers, and in reaction fire too. A marker counts from the next shot, and never on the shock table. To remove one, a unit must not fire for a whole half-turn.
      - number: WR13
        title: Misprints
        words: [errata]
        text: |
          A few cells of the fire table and of the shock table break the pattern of those around them. All can be played, so they stand unless a game chooses to mend them.
        options:
          misprints:
            keep: Every cell is as printed.
            mend: The cells that look misprinted are mended.

  - title: Shock
    rules:
      - number: W22
        title: A shock attack
        words: [melee, assault, bayonet, reaction fire, advance]
        text: |
          Finish each attack before declaring the next. The defender checks. Every enemy with the attacker in its minimum fire zone fires at it. The attacker checks, and then rolls on the shock table. If the defender leaves its hex, for whatever reason, the attacker must enter it.
      - number: WR6
        title: Failed checks in an attack
        text: |
          A defender that its check disorders fights on. One that it routs is gone, and the attacker advances with no fire or roll. The attacker takes one check, whether it has been hit many times or not at all, and if it fails the attack is over.
      - number: W23
        title: The defender's check
        words: [differential, British, KGL]
        text: |
          The defender's check adds the differential, which is the attacker's morale less its own. It also adds a step for the ratio: {shock.ratio-steps.50%:+} at 50%, {shock.ratio-steps.75%:+} at 75%, {shock.ratio-steps.100%:+} at 100%, {shock.ratio-steps.150%:+} at 150%, {shock.ratio-steps.200%:+} at 200% and {shock.ratio-steps.300%:+} at 300%. British and KGL have {shock.steady:+} besides.
      - number: WR5
        title: When the defender has the edge
        text: |
          The modifiers of W23 help a defender that has the better morale or the greater strength. None of them touches the attacker's check.
      - number: H11
        title: Strength in shock
        words: [doubling, flank attack, cavalry against square]
        text: |
          An attacker's SP are multiplied by {weights.charger} for charging infantry or guns, and by {weights.flank} through a flank or the rear. A defender's are multiplied by {weights.cover.woods} in woods, {weights.cover.town} in a town and {weights.cover.chateau} in a chateau. Skirmishers in the clear count {weights.skirmishers:%}, and a battery as {weights.battery} SP.
          Apply W26 first. A square in good order takes no check against cavalry, which rolls at 50% and a differential of {shock.least-differential:+} whatever the strengths and morale.
          Cavalry attacks only in a charge, and never into cover. Guns do not attack.
      - number: W26
        title: Room to attack
        text: |
          No more SP attack a hex than could stand in it, and they fight in the formation that it would put them in.
      - number: WR7
        title: The ratio
        words: [odds]
        text: |
          Round the ratio down to a block of the table; anything over 300% is 300%. Work it out afresh after reaction fire. An attack is tested for W25 both when it is declared and before the roll.
      - number: W25
        title: Hopeless attacks
        text: |
          If the ratio is under 50%, or the differential under {shock.least-differential:+}, there is no roll: the attacker takes R.
        options:
          hopeless-attacks: {"off": Such an attack rolls in the table's lowest block or column.}
      - number: W24
        title: The shock table
        words: [results, B2, DR, D1, DR1]
        text: |
          A result gives the attacker's fate and then the defender's. A star is no effect. B2 is a retreat of {shock.retreat} hexes and then a check. DR is a disorder and a retreat, D1 a disorder and 1 SP lost, and DR1 all three. R is a rout, with {shock.rout-loss} SP lost and a retreat of {shock.rout} hexes.
          In our chart, take the block for the ratio and the row for the differential, and find the die in it.
      - number: WR1
        title: The columns of the shock table
        text: |
          The table has ten columns for the differential. We start them where an attack at 100% between equals is an even fight. A differential beyond the last column uses the last.
        options:
          shock-columns:
            from-2: The columns run from −2 to +7.
            from-3: The columns run from −3 to +6.
      - number: WR8
        title: Reading a result
        text: |
          The left half of a cell is the attacker's. The variant gives no distance for the retreats of DR and DR1, and we make it {shock.retreat} hexes.
      - number: U13
        title: Advancing into a small hex
        text: |
          If the emptied hex has no room for all the attackers, those that fit go in, from the top down. The top unit always does, but defends the hex with no more strength than it holds.
      - number: W27
        title: Attacking again
        words: [second attack, breakthrough, pursuit]
        text: |
          In one phase skirmishers may make {shock.attacks.skirmishers} attack, and formed infantry {shock.attacks.formed}. Charging cavalry may go on for as long as each attack brings it beside another enemy. The Old Guard may go beyond its limit against units that its approach has disordered.
        options:
          repeated-attacks: {"off": Each unit attacks once in a phase.}
      - number: H14
        title: The Old Guard
        text: |
          When the Old Guard advances after a shock attack, each enemy stack that it comes beside must check at once.
      - number: W31
        title: Skirmishers withdraw
        words: [evade]
        text: |
          Skirmishers may give up their hex and not be attacked. Before cavalry they can go only one hex, and only into cover or to a formed friend.
        options:
          skirmishers-withdraw: {"off": Skirmishers must stand.}
      - number: W32
        title: Skirmishers caught in the open
        words: [refuge, ridden down]
        text: |
          Skirmishers in the clear, with neither cover nor a formed friend beside them, double the modifier for a charger's distance. Skirmishers who stand against a formed attacker double all the modifiers of their check.
        options:
          exposed-skirmishers: {"off": Skirmishers double no modifier.}
      - number: WR18
        title: What is doubled
        text: |
          W32 doubles the sum of the modifiers, even when that helps the skirmishers. Nothing is doubled twice.

  - title: Cavalry
    rules:
      - number: H12
        title: Charges
        words: [charge zone, announce, blown]
        text: |
          Cavalry that is active, formed and in good order may announce a charge at an enemy in its charge zone: the clear hexes of its arc that it sees within {charges.zone}. It must pass a check, but a failure only cancels the charge. The zone stays until the charge is over.
          A charge has {charges.points} MP, advances included, and may be turned on another enemy in the zone. It ends if it fails a check to turn. A forced charge (W30) makes for the nearest enemy in its arc, or else straight ahead, for as long as its MP last.
          At the end of a charge, cavalry that is still in good order is disordered.
      - number: W28
        title: Riding a charge
        text: |
          The charger rides until it is in contact with its target, or halts in disorder if it cannot get there. Enemy cavalry near its way may try to intercept it.
      - number: U14
        title: The way that a charge takes
        text: |
          The umpire finds the way: the one with fewest turns that keeps out of cover and of all troops. If there is none, the cavalry halts where it stands.
      - number: W29
        title: Turning in a charge
        words: [wheel]
        text: |
          A charger must pass a check for each turn that it makes. A column adds nothing to it, and a line more the farther it has come.
          A line adds {morale.turning-line}, after no hexes, one hex, two, and so on.
        options:
          turning-checks: {"off": A charger turns with no check.}
      - number: H13
        title: Counter-charges
        words: [intercept, interception]
        text: |
          Cavalry that could charge may try once in a phase to intercept a charger that it sees in its arc, within {charges.reaction} hexes. If it passes a check, it rides up and becomes the charge's target. If it fails, nothing happens to it.
      - number: U15
        title: Where an interceptor goes
        text: |
          It goes to the nearer of the charger's front hexes that is clear and has room, and faces the charger. With no such hex it cannot intercept.
      - number: W30
        title: British cavalry
        words: [impetuous, out of control]
        text: |
          British cavalry must roll to end a charge. On {shock.goes-on-up-to} or less it gallops on.
        options:
          british-cavalry: {"off": It reins in like any other.}
      - number: WR19
        title: Who gallops on
        text: |
          The die of W30 is a d10 like the rest. KGL cavalry does not roll it.
      - number: W36
        title: Charging a battery
        words: [guns, crew, artillery]
        text: |
          A battery fires at cavalry that charges it, at {shock.battery-fires-at} hexes. At contact its crew either stays to fire once more, or runs to cover or a formed friend in the next hex. Against infantry it may fire at contact and still run.
        options:
          charged-batteries: {"off": "A battery has only its reaction fire, and its crew cannot run."}
      - number: WR24
        title: A charged battery's shots
        text: |
          Both shots of W36 are the battery's, and they are in place of its reaction fire. The charger's check for them is the one that it takes in its attack.
