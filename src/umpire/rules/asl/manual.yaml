# Every number that data/ holds is a {placeholder}, so that house rules show in the text. A rule's first paragraph
# stands by itself beside a ruling.

preface: >-
  You need Advanced Squad Leader: the umpire does not replace its rulebook. Terrain, and whether it blocks a line, are
  your call. The N, T, S and BC entries retell the fanzine Break Contact #1, and AR rulings settle what it leaves open.
  The B rules are not the fanzine's. They are our short notes of the base-game figures that it leans on, under our own
  numbers and without the exceptions, so where your rulebook differs, it is right. A DR is two d6, and a dr is one.

kinds: {N: printed, T: printed, S: printed, BC: printed, B: printed, AR: ruling}

chapters:
  - title: Boards and turns
    rules:
      - number: B1
        title: Hex names (base game)
        words: [coordinates, columns, overlay, hex]
        text: |
          A hex is named by its board, its column and its number, as in 33P8. The columns are A to Z, and then AA to GG. Column A and every second one from it hold hexes 1 to 10, and those between hold 0 to 10.
          An o after the board, as in 33oS9, says that the hex is on an overlay. It is the same hex as 33S9.
      - number: B2
        title: Range and direction (base game)
        words: [distance, random direction, counting hexes]
        text: |
          Range is the fewest steps from one hex to the other. Directions are numbered 1 to 6, clockwise from the top of the map.
          To work a range out, count the columns across and the half-hexes up or down. Start with the columns, and add 1 for every two half-hexes beyond that number.
      - number: B3
        title: How the boards lie (base game)
        words: [layout, turned board, half-hex, geomorphic]
        text: |
          Boards are butted together, either way up. Two half-hexes that meet make one hex, which answers to both names.
        rulings: |
          You tell the umpire the layout. In 33@0:0 11@0:1r, board 33 is at the top left and board 11 lies below it, turned about. A map of another size goes by its last hex, as Q20 does in BC28, and needs no board number.
      - number: B4
        title: Sequence of play (base game)
        words: [phases, turn order, player turn, half turn]
        text: |
          In a turn, each side goes through eight phases: Rally, Prep Fire, Movement, Defensive Fire, Advancing Fire, Rout, Advance and Close Combat.
          A game of six and a half turns ends when the side that moves first has played its seventh.
      - number: AR8
        title: Control
        words: [capture a building, objective, bridge, holding]
        text: |
          A multi-man unit in good order takes a building or an objective in which the umpire's map shows no enemy infantry. All of a building changes hands together.
          The map has only the counters that you put on it, so you can always set control yourselves.

  - title: Night Lite
    rules:
      - number: N1
        title: Sight at night
        words: [night visibility range, NVR, line of sight, LOS, darkness]
        text: |
          A unit sees as far as {night.sight} hexes. Of the standard night rules, only gunflashes are played.
      - number: N2
        title: Blazes
        words: [illumination, lit, burning, light]
        text: |
          A blaze lights its own hex and every hex within {night.blaze} of it. A lit hex can be seen from up to {night.lit} hexes away, unless terrain is in the way.
      - number: AR1
        title: Units in the light
        words: [lit, concealment]
        text: |
          N2 makes a lit hex visible, but N3 conceals every distant unit and does not mention blazes. An option settles which prevails.
          Either way the hindrance of N5 applies, and the {night.lit} hexes are counted to the target, not to the blaze.
        options:
          lit-units:
            known: A lit unit is seen as it would be by day.
            concealed: A lit unit beyond {night.sight} hexes can be fired on, but as a concealed target.
      - number: N3
        title: Beyond sight
        words: [acquisition, concealment, unseen]
        text: |
          An enemy more than {night.sight} hexes away is out of sight, and counts as concealed. No target can be acquired at such a range.
      - number: N4
        title: Gunflashes
        words: [area fire, muzzle flash]
        text: |
          A gunflash is "always" in sight within {night.gunflash} hexes. From more than {night.sight} away, only area fire can attack it. It is removed as the Advancing Fire phase ends.
        rulings: |
          The fanzine does not say whether "always" overrides terrain. The umpire shows you the word, and you decide.
      - number: B5
        title: What makes a gunflash (base game)
        words: [first fire, final fire, bounding fire, intensive fire, opportunity fire, melee]
        text: |
          Prep, First, Final, Bounding, Intensive and Opportunity Fire each leave a gunflash, and so does a melee. It belongs to the hex, and does not follow a unit that leaves.
      - number: AR12
        title: Late fire and long melees
        words: [advancing fire, melee]
        text: |
          Ordinary Advancing Fire leaves no gunflash, though Opportunity Fire does. That of a melee lasts as long as the melee, and goes at the next end of an Advancing Fire phase.
      - number: AR2
        title: Firing at a gunflash
        words: [halving, area fire]
        text: |
          A distant gunflash is a concealed target by N3 and takes area fire by N4. Each of those would halve the firepower, and an option says whether both do.
        options:
          gunflash-halving:
            once: Firepower is halved once.
            twice: Firepower is halved twice, to a quarter.
      - number: N5
        title: Hindrance and movement
        words: [low visibility, LV, road bonus, road rate]
        text: |
          Low visibility is a hindrance of {night.hindrance:+} at any range, and a recovery dr takes {night.recovery:+}. Roads give infantry no bonus, and vehicles no road rate.
      - number: B6
        title: Recovery (base game)
        words: [pick up a weapon, support weapon, CX]
        text: |
          A unit recovers a weapon on a final dr of {recovery.up-to} or less. It takes {recovery.cx:+} if it is CX, and {night.recovery:+} under Night Lite (N5).

  - title: Infantry fire
    rules:
      - number: B7
        title: Firepower and cover (base game)
        words: [FP, point blank, long range, cowering, doubles, TEM, terrain effects]
        text: |
          Firepower is doubled against an adjacent hex. It is halved for each of these: long range, which runs to twice the normal range; a concealed target or area fire; a pinned firer; Advancing Fire. Keep the fractions, and use the highest column that the total reaches.
          Unless a leader directs it, fire cowers on doubles: it moves one column to the left, or two if the firer is inexperienced. Off the left of the table it has no effect. Finns, and British elite and first-line units, never cower.
          The DR takes {cover.woods:+} for woods, {cover.wooden:+} for a wooden building and {cover.stone:+} for a stone one.
      - number: AR14
        title: One halving for a hidden target
        words: [halving, concealment, same hex, triple point blank]
        text: |
          Area fire at a concealed target is halved only once, unless AR2 is set to twice. The umpire does not resolve fire within a single hex: use your rulebook.
      - number: B8
        title: The fire table (base game)
        words: [IFT, infantry fire table, KIA, morale check, MC, PTC]
        text: |
          Read the final DR in the column for the firepower. One below 0 counts as 0, and one above 15 as 15.
          The umpire names the result, and you apply it by your rulebook.

  - title: Checks and losses
    rules:
      - number: B9
        title: Heat of Battle (base game)
        words: [HOB, hero, battle hardening, berserk, surrender, No Quarter]
        text: |
          A final DR of up to {heat-of-battle.hero-up-to} makes a hero. Battle hardening begins at {heat-of-battle.hardening-from}, berserk at {heat-of-battle.berserk-from} and surrender at {heat-of-battle.surrender-from}. A roll can give both a hero and hardening.
          Italian and Axis Minor units that are not elite surrender from {heat-of-battle.minors-surrender-from}. The Japanese, and anyone under No Quarter, go berserk where others would surrender.
          The DR takes {heat-of-battle.elite:+} if the unit is elite, {heat-of-battle.broken:+} if it is broken and {heat-of-battle.inexperienced:+} if it is inexperienced, and the chart's modifier for its nation.
      - number: B10
        title: Leader Creation (base game)
        words: [field promotion, new leader]
        text: |
          A dr, modified for the unit's nation, says which leader appears, if any. It takes {leader-creation.high-morale:+} for a morale of {leader-creation.high-from} or more, {leader-creation.low-morale:+} for one of {leader-creation.low-up-to} or less, {leader-creation.against-armor:+} against armor and {leader-creation.broken:+} if the unit is broken.
      - number: B11
        title: PAATC and ambush (base game)
        words: [1PAATC, task check, close combat, stealthy, lax]
        text: |
          A PAATC is passed if the DR, with leadership, is no more than the unit's morale; a 1PAATC adds 1. For an ambush each side rolls a dr, and one that is at least {ambush.margin} lower ambushes the other.
          The ambush dr takes leadership, and {ambush.stealthy:+} if stealthy, {ambush.concealed:+} if concealed, {ambush.lax:+} if lax, {ambush.cx:+} if CX, {ambush.broken:+} if broken and {ambush.pinned:+} if pinned.
      - number: B12
        title: Snipers and casualty points (base game)
        words: [SAN, sniper activation number, CVP, victory points]
        text: |
          When the DR for fire, a morale check or a task check equals the enemy's SAN, he rolls a dr for his sniper. It has an effect on {sniper.up-to} or less.
          In casualty points a squad is worth {casualties.squad}, a crew {casualties.crew}, a half-squad {casualties.half-squad} and a gun {casualties.gun}. A leader is worth {casualties.leader}, and 1 more for each point by which his modifier is below zero.
      - number: AR13
        title: Scoring and the end
        words: [victory, prisoners, captured, reduced squad, vehicles]
        text: |
          Victory is judged when the game ends, but for the Japanese sudden win in S6. The optional force there enters on turn 2 or not at all.
          A captured unit scores as if it were eliminated. A squad that is reduced to a half-squad scores the difference between them. A hero scores nothing, and you add a vehicle's points yourselves.

  - title: Treaty of Danzig
    rules:
      - number: T1
        title: Interrogation
        words: [prisoners, civilians, Sudetenland, Slovakia, Czechoslovakia]
        text: |
          Prisoners and civilians can both be interrogated. The Czechs are in friendly country. The Germans are in neutral country in the Sudetenland and Slovakia, and in hostile country anywhere else.
          The T rules are for scenarios in Czechoslovakia, from 1938 on.
      - number: T2
        title: Air support
        words: [fighter-bomber, aircraft, exponent]
        text: |
          In 1938 the exponent of the air support number is {danzig.german-air} for the Germans and {danzig.czech-air} for the Czechs. Any fighter-bomber is of the 1939 type.
        rulings: |
          The main numbers cannot be read in our copy, so take them from yours.
      - number: T3
        title: The Czechs before 1940
        words: [Axis Minor, allied troops, escape, to-hit numbers, broken morale]
        text: |
          Until the end of 1939 the Czechs play as an Axis Minor, but with {danzig.czech-heat:+} for Heat of Battle and black to-hit numbers. Their multi-man units lose no morale by breaking.
          Elite and first-line units take an ordinary PAATC, and may try to escape. A 3-4-7 or a conscript takes a 1PAATC.
          Czechs and Russians are allied troops.
      - number: AR3
        title: Czech Heat of Battle
        words: [surrender]
        text: |
          The {danzig.czech-heat:+} of T3 stands in place of the Axis Minor {heat-of-battle.nations.axis-minor:+}. Nothing lifts the early surrender, so Czechs who are not elite still surrender from {heat-of-battle.minors-surrender-from}.
      - number: AR15
        title: Who counts as what
        words: [Australians, ANZAC, Vichy, second line, nationality]
        text: |
          Before 1940, any Czech unit that is neither elite nor first line takes a 1PAATC. On the charts, Australians are British and Vichy troops are French.
      - number: T4
        title: The Czechs from 1940
        words: [Russian, commissar, human wave]
        text: |
          From 1 January 1940 the Czechs play as Russians, but the scenario has neither commissars nor a human wave.
      - number: T5
        title: The early Germans
        words: [red movement points, mechanical reliability, armor]
        text: |
          In 1938 the Germans take {danzig.german-heat:+} for Heat of Battle, and lose their national modifier for Leader Creation. Until September 1939, read the movement allowances of their armor as red.

  - title: Mortar and Primosole
    rules:
      - number: S1
        title: The 2-inch mortar
        words: [light mortar, smoke, HE, ammunition, British]
        text: |
          The standard mortar's depletion numbers are {mortar.standard.smoke} for smoke and {mortar.standard.he} for HE. The fanzine's variant has {mortar.variant.smoke} for smoke and {mortar.variant.he} for HE. Where the number is none, that round never runs out.
        options:
          mortar:
            standard: The standard numbers are played.
            variant: The variant is played. The fanzine suggests that the British then give up no support weapon by choice.
      - number: B13
        title: Running out (base game)
        words: [depletion, special ammunition, last round, elite]
        text: |
          Compare the to-hit DR, before any modifier, with the round's number. Below it, the round is fired. On it, that was the last one. Above it, there was none to fire. An elite force has {mortar.elite:+} on the number.
      - number: AR11
        title: A first try for smoke
        words: [smoke, elite]
        text: |
          Where a card gives a number for a mortar's first try for smoke, being elite adds nothing to it. The usual number, with any {mortar.elite:+} for elite, is used if it is higher. You say whether the force is elite.
      - number: S2
        title: The Primosole Bridge group
        words: [V2, AS42, armored car platoon, campaign game, purchase points, reinforcement group]
        text: |
          In the Primosole Bridge campaigns the Axis may buy group V2, a platoon of AS42aa armored cars, for {primosole.cost} purchase points. It has {primosole.full} at full strength, and {primosole.depleted} if depleted.
          The limit is {primosole.most-a-date} on one campaign date, and {primosole.most-a-campaign} in each of campaigns I, II and III.

  - title: The Salamaua raid
    rules:
      - number: S3
        title: Raiding a building
        words: [rubble, flame, demolition, Australians]
        text: |
          In Prep Fire or Defensive Fire, an Australian multi-man unit may raid an adjacent building location in place of firing. It must be in good order, unpinned and yet to fire. Its dr takes the modifier of one leader or hero, {raid.cx:+} if it is CX, and nothing else.
          A location can be raided once in a phase. The roll wakes no sniper. The unit loses its concealment if a known enemy can see it.
      - number: AR6
        title: Under the rubble
        words: [rubble, collapse]
        text: |
          The fanzine does not say what becomes of those inside a building that a raid brings down, so an option does.
        options:
          rubble:
            kills: All in the location are eliminated and score casualty points, even those who have just appeared.
            spares: The rubble harms nobody.
      - number: AR7
        title: What a raid costs
        words: [flame, ablaze, attackers break]
        text: |
          A unit that raids cannot fire again in that side's turn, but a raid is not fire, and leaves no gunflash. If the attackers break, so does a leader who helped them.
          A flame is not yet a blaze. It gives no light, and does not count as ablaze for S6.
      - number: S4
        title: Activation
        words: [garrison, Japanese, hand-to-hand, entering a building]
        text: |
          Roll to see who is in a Japanese building location whenever it is raided or fired on, and whenever it is entered while empty. A demolition charge causes no roll. After an attack, this comes between the attack's roll and its effect.
          Those woken by an attack are pinned, and not concealed. Those woken by an entry are not pinned: they are at once in a hand-to-hand melee, and the Australian stops there.
      - number: AR5
        title: Where the garrison appears
        words: [garrison]
        text: |
          Activation is rolled only for a building location that still stands and that the garrison controls, whether it is raided or fired on. Each new attack rolls again.
      - number: S5
        title: The pilot
        words: [fugitive, airman, escape, ocean]
        text: |
          The pilot, an 8+1, appears on a dr no higher than the Japanese turn number, or on turn 5 without one. Roll a die for his direction from the sniper's hex, and a die for his distance. Roll again for a hex that is off the map, ocean, ablaze or enemy-held.
          He heads for the south edge at double time, by the cheapest route that avoids the enemy. He makes no banzai charge.
      - number: AR9
        title: Placing the pilot
        words: [enemy-held]
        text: |
          The roll is made as each Japanese turn begins, and direction 1 is the top of the map as drawn. A hex is enemy-held if the Australians control it, have infantry in it or are in melee there.
          Rolling again means both dice. If no roll could place him, he takes the nearest free hex.
      - number: S6
        title: Victory at Salamaua
        words: [victory, buildings needed, sudden death]
        text: |
          The Australians need 30 building locations that are theirs, ablaze or rubble. They need 2 fewer for each of three feats: keeping the turn 2 force off, killing the pilot and blowing the bridge. They need 1 fewer for each full 10 casualty points that they earn.
          Each full 2 points that the Japanese earn cancels 1 of that, and with 13 points the Japanese win at once.
      - number: AR4
        title: What the Japanese take back
        text: |
          Japanese casualty points count against the whole of the reduction in S6, feats and all. They can cancel it, but never raise the number needed above where it began.

  - title: The scenarios
    rules:
      - number: BC1
        title: Short Sharp Shock
        words: [Kafr Badda, Vichy, commandos, standard night rules]
        text: |
          The British win if they end with the bridge, and no Vichy infantry crew is left unbroken. This one is played under your rulebook's night rules, not Night Lite.
          The umpire checks the Vichy set-up areas, the guns' crews and the spacing of the 155s. It keeps the 155s and the unbroken crews in their places, and everyone out of the stream once you have marked it. Our copy has lost most of the counters, so you enter them.
      - number: BC27
        title: Customs and Duties
        words: [Bruntal, Czechs, tankette]
        text: |
          The Germans win if they end with 5 stone buildings of more than one hex. They need 1 fewer if Y7 is among them, and 1 fewer if either tankette is abandoned, immobilized, eliminated or recalled. The second tankette earns no more.
          You mark the buildings. The umpire checks that the Czechs set up in them, one multi-man unit a hex except in Y7; that their reinforcements use one edge; and that no more than 6 German squads enter by any edge.
      - number: BC28
        title: Knock on the Door
        words: [Salamaua, Australians, rout]
        text: |
          Nobody may enter the ocean, and the Australians may not rout into a Japanese building. The umpire checks both, and the edges that each force enters by.
          You mark the 30 building locations and the ocean. The umpire then runs the raids (S3), the garrison (S4) and the pilot (S5). The number of locations needed is 30, less what the Australians have earned, plus what the Japanese have taken back of that (S6).
      - number: BC29
        title: Short, Sharp, Shock II
        words: [Kafr Badda, Vichy, commandos, battery]
        text: |
          The British win if they end with the bridge, and every Vichy gun is malfunctioned, captured or eliminated.
          The umpire checks the set-up areas, the guns' crews, the spacing of the 155s and the edges of entry. It lets no gun move, and keeps each 2-inch mortar's ammunition, with a first try for smoke on 9 (AR11).
      - number: AR10
        title: Gaps in the cards
        words: [guns, layout, unconfirmed counts]
        text: |
          In BC29 the guns that count are the four 155s and the AT gun, and not the gun trucks or the mortars. The 2-2-8 at the bridge is the AT gun's crew.
          Our copy has no board diagrams. The layouts of BC1 and BC29, the board of BC27 and north in BC28 are guesses for you to correct. So is any count that is marked unconfirmed.
