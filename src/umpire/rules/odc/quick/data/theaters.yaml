# Where and when nations meet, and what places are called there. A village's name is a stem and an ending.

theaters:
  - {west: [Britain, United States], east: [Germany], region: france, place: Normandy, year: 1944, months: [June, July, August]}
  - {west: [United States], east: [Germany], region: france, place: Lorraine, year: 1944, months: [September, October]}
  - {west: [Britain], east: [Germany], region: netherlands, place: Brabant, year: 1944, months: [September, October]}
  - {west: [Britain, United States], east: [Germany], region: germany, place: Westphalia, year: 1945, months: [March, April]}
  - {west: [Germany], east: [Russia], region: ukraine, place: Ukraine, year: 1943, months: [August, September, October]}
  - {west: [Germany], east: [Russia], region: poland, place: Poland, year: 1944, months: [July, August, September]}
  - {west: [Germany], east: [Russia], region: germany, place: Saxony, year: 1945, months: [April]}
  - west: [Britain, United States]
    east: [Russia]
    region: germany
    place: Thuringia
    year: 1945
    months: [July, August]
    premise: The alliance has not outlived the war.
  - west: [United States]
    east: [Britain]
    region: england
    place: Wiltshire
    year: 1944
    months: [March, April]
    premise: This is an exercise, but neither army means to lose it.
  - {west: [NATO], east: [Warsaw Pact], region: germany, place: Hesse, year: 1985, months: [May, August, September]}
  - {west: [NATO], east: [Warsaw Pact], region: germany, place: Franconia, year: 1987, months: [June, September]}

regions:
  france:
    stems: [Beau, Cler, Gran, Aubre, Tour, Mar, Fontaine, Roche, Belle, Cour, Noir, Gour, Haute, Vau]
    endings: [ville, mont, court, val, champ, lieu, pré]
    woods: [Bois du Roi, Bois des Moines, La Garenne, Les Aulnes, Bois Brûlé, Le Taillis, Bois Carré, La Chênaie]
    hills: [Mont Pelé, Le Tertre, La Butte, Mont Joie, Le Signal, La Justice, Haut du Moulin]
    rivers: [Orbelle, Aurette, Sauldine, Vironne, Drouance, Laizette]
  netherlands:
    stems: [Ooster, Wester, Berk, Elz, Molen, Hoog, Zand, Veld, Steen, Riet, Lin, Over]
    endings: [hoven, donk, beek, hout, wijk, rode, laar]
    woods: [Het Broek, Zwarte Bos, De Dennen, Kloosterbos, Het Hout, Vossenbos, De Elzen]
    hills: [Galgenberg, Molenberg, De Bult, Hoge Heide, Kruisberg, Zandberg]
    rivers: [Reusel, Beerze, Leij, Astense Aa, Tongelreep]
  germany:
    stems: [Eller, Wendel, Eschen, Hohen, Linden, Alten, Rothen, Stein, Weiden, Birken, Mühl, Falken, Erlen]
    endings: [bach, rode, hausen, dorf, feld, hagen, au, stedt]
    woods: [Nonnenholz, Schwarzer Tann, Erlenbruch, Eichholz, Hainbusch, Herrenwald, Buchenschlag, Fuchsholz]
    hills: [Galgenberg, Wachtkopf, Lange Hardt, Kahler Berg, Mühlberg, Hoher Stein, Kirchberg]
    rivers: [Sülze, Ammer, Wiehe, Lauter, Else, Nesse]
  ukraine:
    stems: [Ivan, Petr, Berez, Sosn, Mykhail, Kalyn, Vilkh, Danyl, Fedor, Lyp, Hryhor, Tern]
    endings: [ivka, ove, ivtsi, yne, ychi]
    woods: [Black Wood, Oak Wood, Long Wood, Beekeeper's Wood, Monks' Wood, Round Wood, Aspen Grove]
    hills: [Hill 217, Hill 184, Hill 203, Cossack's Grave, Windmill Hill, Hill 196, The Kurgan]
    rivers: [Vilshanka, Berezivka, Hrun, Merla, Kolomak]
  poland:
    stems: [Dąbr, Brzoz, Grab, Jawor, Klon, Bor, Janisz, Michał, Sosn, Lip, Wierzb, Kalin]
    endings: [ów, owo, ówka, owice, owiec, iny]
    woods: [Czarny Las, Dębina, Borek, Księży Las, Olszyna, Stary Bór, Brzezina]
    hills: [Łysa Góra, Hill 142, Hill 168, Biała Góra, Hill 131, Wilcza Góra, Hill 155]
    rivers: [Radomka, Czarna, Okrzejka, Wilga, Rządza]
  england:
    stems: [Ash, Marl, Stan, Wood, Bram, Chil, Mil, Har, Nether, Ald, Wil]
    endings: [ton, ford, bury, cote, bourne, field]
    woods: [Great Wood, Fox Covert, Long Copse, The Hanger, Priory Wood, Nine Acres, Crow Clump]
    hills: [Beacon Hill, Windmill Down, Barrow Hill, Gallows Down, White Hill, Knap Hill]
    rivers: [Bourne, Till, Wylye, Ebble, Nadder]
