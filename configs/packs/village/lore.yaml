# What the twenty know of each other and of their village. A `resident` knows only what its game sends.
define:
  # Each one's job, workplace and home, as in villagers.yaml. They are definitions, so that no mind has to store them.
  Roll(Brom, smith, smithy, smith-house): true
  Roll(Tilda, apprentice, smithy, smith-house): true
  Roll(Mara, baker, bakery, bake-house): true
  Roll(Pip, assistant, bakery, bake-house): true
  Roll(Odo, innkeeper, inn, inn-rooms): true
  Roll(Greta, cook, inn, inn-rooms): true
  Roll(Hob, miller, mill, mill-house): true
  Roll(Alden, farmer, farm, farm-house): true
  Roll(Nell, dairymaid, farm, farm-house): true
  Roll(Wren, shepherd, farm, farm-house): true
  Roll(Joss, carpenter, workshop, weaver-house): true
  Roll(Isa, weaver, weavery, weaver-house): true
  Roll(Lark, none, none, weaver-house): true
  Roll(Ansel, priest, chapel, parsonage): true
  Roll(Yara, herbalist, herb-garden, herb-cottage): true
  Roll(Tam, none, none, herb-cottage): true
  Roll(Kesh, watchman, watch, guard-house): true
  Roll(Dunstan, watchman, watch, guard-house): true
  Roll(Edith, none, none, manor-house): true
  Roll(Fenn, gardener, manor-garden, manor-house): true

  IsNative(SELF): Roll(SELF, $job, $workplace, $home)
  WorksAs($neighbour, $trade): >-
    IsNative(SELF) and Roll($neighbour, $trade, $workplace, $home) and $trade != none and $neighbour != SELF
    and not Exists(Job($neighbour))
  WorksAt($neighbour, $place): >-
    IsNative(SELF) and Roll($neighbour, $job, $place, $home) and $place != none and $neighbour != SELF
    and not Exists(Workplace($neighbour))
  LivesAt($neighbour, $house): IsNative(SELF) and Roll($neighbour, $job, $workplace, $house) and $neighbour != SELF
  HasGender($villager, female): >-
    IsNative(SELF) and ($villager = Tilda or $villager = Mara or $villager = Greta or $villager = Nell or $villager = Wren
    or $villager = Isa or $villager = Yara or $villager = Edith)
  HasGender($villager, male): >-
    IsNative(SELF) and ($villager = Brom or $villager = Pip or $villager = Odo or $villager = Hob or $villager = Alden
    or $villager = Joss or $villager = Ansel or $villager = Tam or $villager = Dunstan)

  IsKin($villager, $tie, $relative): IsNative(SELF) and Family($villager, $tie, $relative)
  Family(Brom, daughter, Tilda): true
  Family(Tilda, father, Brom): true
  Family(Mara, nephew, Pip): true
  Family(Pip, aunt, Mara): true
  Family(Odo, wife, Greta): true
  Family(Greta, husband, Odo): true
  Family(Alden, wife, Nell): true
  Family(Nell, husband, Alden): true
  Family(Alden, daughter, Wren): true
  Family(Nell, daughter, Wren): true
  Family(Wren, father, Alden): true
  Family(Wren, mother, Nell): true
  Family(Joss, wife, Isa): true
  Family(Isa, husband, Joss): true
  Family(Joss, child, Lark): true
  Family(Isa, child, Lark): true
  Family(Lark, father, Joss): true
  Family(Lark, mother, Isa): true
  Family(Yara, grandfather, Tam): true
  Family(Tam, granddaughter, Yara): true

  # Who to go to for what.
  Supplier(baking, Mara): true
  Supplier(metalwork, Brom): true
  Supplier(woodwork, Joss): true
  Supplier(clothing, Isa): true
  Supplier(remedies, Yara): true
  Supplier(produce, Alden): true
  Supplier(flour, Hob): true
  Supplier(meals, Greta): true
  Supplier(pickaxe, Brom): true
  Supplier(axe, Brom): true
  Supplier(spear, Brom): true
  Supplier(wood, Joss): true
  Supplier(food, Greta): true

  IsWordForJob(blacksmith, smith): true
  IsWordForJob(guard, watchman): true
  IsWordForJob(barkeep, innkeeper): true
  IsWordForJob(bartender, innkeeper): true
  IsWordForJob(healer, herbalist): true
  IsWordForJob(doctor, herbalist): true
  IsWordForJob(parson, priest): true
  IsWordForJob(tailor, weaver): true
  IsWordForJob(builder, carpenter): true
  IsWordForJob(chef, cook): true
  IsWordForJob(police, watchman): true

slots:
  village places:
    extends: place
    values:
      inn: [tavern, pub, bar, alehouse, hotel, kitchen]
      smithy: [forge, smith s shop]
      bakery: [bakehouse]
      chapel: [church, temple]
      mill: []
      farm: [field, pasture, dairy]
      watch: [gate, guard house, guardhouse]
      herb-garden: []
      manor-garden: [manor, manor house, mansion]
      well: [village square, town square, village green]
      millpond: [pond]
  village topics:
    extends: topic
    values:
      baking: [bread, loaves, cake, pie, pastry]
      metalwork: [sword, tools, weapon, armour, armor, gear, iron, blade]
      woodwork: [planks, furniture, carpentry, building materials]
      clothing: [clothes, wool, cloth]
      remedies: [herb, potion, medicine, healing, bandage, heal]
      produce: [crops, wheat, barley, milk, eggs, sheep, seeds, vegetables, farming]
      flour: []
      meals: [stew, soup, supper, dinner, lunch, breakfast, ale, beer]
      outskirts: [hills, mountains, woods, forest, river, next village, next town, other villages, cave, mineshaft,
                  dungeon, ruins, diamond, treasure, map]
      nightfall: [monster, zombie, skeleton, creeper, mobs, raiders, bandits, night, golem, iron golem]

names:
  inn: inn
  smithy: smithy
  bakery: bakery
  chapel: chapel
  mill: mill
  farm: farm
  workshop: workshop
  weavery: weaver's shop
  watch: gate
  herb-garden: herb garden
  manor-garden: manor garden
  well: well
  millpond: millpond
  hilltop: hilltop
  rose-arbour: rose arbour
  home: (/my) home
  smith-house: smith's house
  bake-house: baker's house
  inn-rooms: rooms at the inn
  mill-house: miller's house
  farm-house: farmhouse
  weaver-house: weaver's house
  parsonage: parsonage
  herb-cottage: herbalist's cottage
  guard-house: guardhouse
  manor-house: manor house

dialogue:
  of the village:
    meaning: Lore(here)
    when: IsNative(SELF)
    say: "This is our village: twenty of us, with an inn, a smithy, a bakery, a mill, a farm and a chapel."
  of any village:
    meaning: Lore(here)
    priority: -1
    say: This is the village where I live.
  where it is to be had:
    meaning: Source($topic)
    when: $words = Words($target, Lore($topic))
    say: "[[$words]]"
  who supplies it:
    meaning: Lore($good)
    when: IsNative(SELF) and Supplier($good, $who) and $who != SELF and WorksAt($who, $place)
    say: "For that, see [[Called($who)]] at [[The($place)]][[Default(Words($target, Directions($place)), \"\")]]."
  the way there:
    meaning: Directions($place)
    when: Nearest($place, $spot) and $way = Words($target, WayTo($spot))
    say: ", [[$way]]"
  it supplies it:
    meaning: Lore($good)
    when: IsNative(SELF) and Supplier($good, SELF)
    say: That is my line of work.
  of the country round:
    meaning: Lore(outskirts)
    say: I keep to the village, and know little of what lies beyond it. You would have to go and look.
  of what walks at night:
    meaning: Lore(nightfall)
    when: IsNative(SELF)
    say: "I know of no monsters here. Kesh keeps the watch by day and Dunstan by night, while we sleep."
  of the inn:
    meaning: Lore(inn)
    when: IsNative(SELF) and Workplace(SELF) != inn
    say: Odo keeps the inn and Greta cooks. The whole village takes its meals there.
  of its own inn:
    meaning: Lore(inn)
    when: IsNative(SELF) and Workplace(SELF) = inn
    say: It is a plain village inn. Everyone takes their meals with us, and stays to talk.
  of the manor:
    meaning: Lore(manor-garden)
    when: IsNative(SELF) and not BelongsTo(manor)
    say: The manor is Edith's. Its garden is not for the likes of us.
  of the manor, from within:
    meaning: Lore(manor-garden)
    when: BelongsTo(manor)
    say: The garden is private. There is a rose arbour in it that the village never sees.
  who is in charge:
    meaning: Reply(WhoIsInCharge)
    when: IsNative(SELF)
    say: We have no mayor. Edith has the manor, and Kesh and Dunstan keep the watch.
  who deals with rogues:
    meaning: Reply(Condemn)
    when: IsNative(SELF) and Workplace(SELF) != watch
    say: That is a matter for the watch, Kesh and Dunstan. I want no fighting. We have long memories here, and that is enough.
