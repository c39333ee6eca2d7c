# What players call things, and the orders that common/errands lacks.
define:
  Possesses($what, $many): InInventory($item) and Entity($item) = $what and Quantity($item) = $many
  Stored($what, $many): InChest($item) and Entity($item) = $what and Quantity($item) = $many
  Covers($word, $item): >-
    Entity($item) = $word or $word = everything or $word = food and IsFood($item) or $word = crops and IsCrop($item)
    or $word = tools and IsTool($item)
  Carried($word): sum(Quantity($item) where InInventory($item) and Covers($word, $item))
  IsWordFor($wide, $narrow): IsItem($item) and Entity($item) = $narrow and $wide != $narrow and Covers($wide, $item)
  IsWordFor(wood, tree): true
  IsCropWord($word): >-
    $word = crops or $word = wheat or $word = cotton or $word = carrots or $word = potatoes or $word = beetroot
  IsWild($word): $word = wood or $word = stone or IsCropWord($word)

slots:
  items of the game:
    extends: item
    values:
      planks: [plank, board]
      crops: [crop, harvest, field, vegetable]
      wheat: [grain, corn]
      cotton: []
      potatoes: [potato]
      beetroot: [beet]
      seeds: [seed]
      coal: [coal ore, coal lump]
      iron: [iron ore]
      copper: [copper ore]
      tin: [tin ore]
      diamond: [diamond ore]
      mese: [mese ore]
      wool: []
      bread: [loaf]
      apple: []
      dirt: [soil, earth]
      sand: []
      gravel: []
      clay: []
      sword: []
      shovel: [spade]
      hoe: []
      tools: [tool]
  items at hand:
    extends: item
    known: IsItem($item) and Entity($item) = $it and ($word = $it or WordForMany($item) = $word)
  landmarks:
    extends: place
    values:
      water: [lake, river, sea, pond, ocean]
      lava: []
      bed: []
      furnace: [oven]
  creatures:
    extends: foe
    values: {zombie: [], skeleton: [], sheep: [], cow: [], chicken: []}
    known: IsHostile($creature) = $hostile and Entity($creature) = $it

intents:
  Fetch:
    meaning: Fetch($count, $load)
    negated: Dont
    priority: 2
    examples:
      - (get|fetch|take|grab|bring|give) [me|us] {count} {load} (from|out of) [my|our|that|this] <container>
  empty the chest:
    meaning: Fetch(all, everything)
    examples: ["empty [my|our|that|this] <container>"]
  give it all:
    meaning: Give(all, everything)
    examples: ["(give me|hand over) (everything|all you have|what you have|your stuff)"]
  unload:
    meaning: Store(all, everything)
    match: clause
    examples: [unload, "empty your (bag|pack)"]
  Accept:
    priority: 3
    match: clause
    examples: ["[here] (take|have|carry|hold) (this|these)", this is for you, here you go]
  PickUp:
    meaning: PickUp($load)
    priority: 2
    examples: ["pick up [dropped] {load} [(from|off|on) (ground|floor)]"]
  pick it all up:
    meaning: PickUp(everything)
    priority: 3
    examples:
      - pick (it|that|this|them|those|these|everything|it all|{item}) up
      - pick up (everything|that|those|items|drops|stuff|loot)
  reap:
    meaning: Gather(all, crops)
    match: clause
    examples: [harvest, do some (farming|harvesting)]
  stand guard:
    meaning: Stay
    match: clause
    examples: ["guard [my|our|this] [house|farm|door|chest|village]"]
  MakeHome:
    chat: true
    priority: 2
    examples: ["this is [our|your|my] [new] (home|base|camp)", "(set|make this) [our|your] (home|base)", we live here]
  WhatIsStored:
    chat: true
    priority: 2
    examples: ["what (is|do we have|have we got) in [my|our|that|this] <container>"]

names:
  home: (/our) home
  tree: (a) tree | trees
  chest: (a) chest | chests
  bed: (a) bed | beds
  furnace: (a) furnace | furnaces
  axe: (an) axe | axes
  pickaxe: (a) pickaxe | pickaxes
  sword: (a) sword | swords
  shovel: (a) shovel | shovels
  hoe: (a) hoe | hoes
  torch: (a) torch | torches
  twigs: (a) stick | sticks
  planks: (a) plank | planks
  carrots: (a) carrot | carrots
  potatoes: (a) potato | potatoes
  apple: (an) apple | apples
  sapling: (a) sapling | saplings
  seeds: (a) seed | seeds
  crops: (a) crop | crops
  tools: (a) tool | tools
  everything: (a) thing | things
  this: (a) thing | things
