# `fires` is the class of W16. A scenario may give any unit its own strength and morale.
units:
  British Line:           {fires: 8, strength: 6, morale: 9, ranks: 2, steady: true, aliases: [British Guards, Highlanders]}
  British Light:          {fires: 8, strength: 4, morale: 9, ranks: 2, steady: true, light: true, aliases: [Rifles]}
  KGL Line:               {fires: 8, strength: 5, morale: 8, ranks: 2, steady: true}
  KGL Light:              {fires: 8, strength: 4, morale: 9, ranks: 2, steady: true, light: true}
  Allied Line:            {fires: 5, strength: 6, morale: 7, aliases: [Hanoverian Line, Dutch Line, Nassau Line, Brunswick Line]}
  Allied Light:           {fires: 5, strength: 6, morale: 7, light: true, aliases: [Jägers]}
  Militia:                {fires: 3, strength: 6, morale: 6, aliases: [Garrison Troops, Opolchenie]}
  Prussian Line:          {fires: 5, strength: 7, morale: 8, aliases: [Musketeers]}
  Prussian Fusiliers:     {fires: 6, strength: 7, morale: 8, light: true}
  Prussian Guard:         {fires: 7, strength: 7, morale: 9}
  Landwehr:               {fires: 3, strength: 6, morale: 6}
  French Line:            {fires: 6, skirmish-fires: 7, strength: 5, morale: 8, mixte: true}
  French Light:           {fires: 7, strength: 5, morale: 8, mixte: true, light: true, aliases: [Voltigeurs]}
  Young Guard:            {fires: 7, strength: 5, morale: 9, mixte: true, light: true}
  Middle Guard:           {fires: 8, skirmish-fires: 7, strength: 5, morale: 9, mixte: true}
  Old Guard:              {fires: 8, skirmish-fires: 7, strength: 5, morale: 10, mixte: true, old-guard: true}
  National Guard:         {fires: 4, skirmish-fires: 7, strength: 5, morale: 6, mixte: true}
  Dismounted Dragoons:    {fires: 6, skirmish-fires: 7, strength: 4, morale: 8}
  Russian Line:           {fires: 4, strength: 6, morale: 8}
  Russian Guard:          {fires: 7, strength: 6, morale: 9}
  Austrian Line:          {fires: 5, strength: 8, morale: 7}
  Grenadiers:             {fires: 6, strength: 6, morale: 9, aliases: [Russian Grenadiers, Austrian Grenadiers]}
  Turkish Line:           {fires: 3, strength: 6, morale: 6}
  Turkish Militia:        {fires: 1, strength: 6, morale: 5}
  Light Cavalry:          {arm: cavalry, strength: 3, morale: 8, aliases: [Hussars, Chasseurs, Lancers, Uhlans]}
  Heavy Cavalry:          {arm: cavalry, strength: 4, morale: 9, aliases: [Cuirassiers, Dragoons, Carabiniers]}
  British Cavalry:        {arm: cavalry, strength: 4, morale: 9, steady: true, impetuous: true}
  KGL Cavalry:            {arm: cavalry, strength: 4, morale: 9, steady: true}
  Foot Battery:           {arm: artillery, strength: 8, morale: 8, aliases: [Battery, Foot Artillery]}
  Horse Battery:          {arm: artillery, strength: 6, morale: 8, horse: true, aliases: [Horse Artillery]}
  British Foot Battery:   {arm: artillery, strength: 6, morale: 8, steady: true}
  British Horse Battery:  {arm: artillery, strength: 6, morale: 8, steady: true, horse: true}
