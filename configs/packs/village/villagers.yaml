# The twenty. Each expects its name as its id, since that is how its friends know it.
# Traits that are left out are rolled, and so is the closeness to everyone who is not named.

characters:
  Brom:
    description: The smith. Few words, and Tilda's father.
    extends: resident
    traits: {extroversion: 3, conscientiousness: 9}
    beliefs:
      Home(SELF): smith-house
      Job(SELF): smith
      Workplace(SELF): smithy
      Closeness(Tilda): 9
      Closeness(Hob): 6

  Tilda:
    description: His apprentice, who would rather see the world.
    extends: resident
    traits: {openness: 9, extroversion: 7}
    beliefs:
      Home(SELF): smith-house
      Job(SELF): apprentice
      Workplace(SELF): smithy
      Closeness(Brom): 9
      Closeness(Pip): 7

  Mara:
    description: The baker. Up before dawn, and knows everyone's business.
    extends: resident
    traits: {extroversion: 9, agreeableness: 5}
    beliefs:
      Home(SELF): bake-house
      Job(SELF): baker
      Workplace(SELF): bakery
      ShiftStart(SELF): 5
      ShiftEnd(SELF): 14
      Bedtime(SELF): 21
      WakeTime(SELF): 4
      Closeness(Greta): 9
      Closeness(Pip): 6
      Closeness(Hob): -2

  Pip:
    description: Her nephew, who minds the counter.
    extends: resident
    traits: {extroversion: 8, conscientiousness: 2}
    beliefs:
      Home(SELF): bake-house
      Job(SELF): assistant
      Workplace(SELF): bakery
      ShiftStart(SELF): 10
      ShiftEnd(SELF): 17
      Closeness(Mara): 6
      Closeness(Tilda): 7

  Odo:
    description: The innkeeper, whose shift runs past midnight.
    extends: resident
    traits: {extroversion: 10, agreeableness: 8}
    beliefs:
      Home(SELF): inn-rooms
      Job(SELF): innkeeper
      Workplace(SELF): inn
      ShiftStart(SELF): 17
      ShiftEnd(SELF): 1
      Bedtime(SELF): 2
      WakeTime(SELF): 9
      Closeness(Greta): 10
      Closeness(Tam): 6

  Greta:
    description: The cook at the inn, and his wife.
    extends: resident
    traits: {extroversion: 6, neuroticism: 7}
    beliefs:
      Home(SELF): inn-rooms
      Job(SELF): cook
      Workplace(SELF): inn
      ShiftStart(SELF): 9
      ShiftEnd(SELF): 16
      Closeness(Odo): 10
      Closeness(Mara): 9

  Hob:
    description: The miller, who has quarrelled with Mara over the price of flour.
    extends: resident
    traits: {agreeableness: 2, extroversion: 5}
    beliefs:
      Home(SELF): mill-house
      Job(SELF): miller
      Workplace(SELF): mill
      Closeness(Brom): 6
      Closeness(Mara): -2

  Alden:
    description: The farmer.
    extends: resident
    traits: {openness: 2, neuroticism: 8}
    beliefs:
      Home(SELF): farm-house
      Job(SELF): farmer
      Workplace(SELF): farm
      ShiftStart(SELF): 7
      ShiftEnd(SELF): 16
      Closeness(Nell): 10
      Closeness(Wren): 8

  Nell:
    description: His wife, who runs the dairy.
    extends: resident
    traits: {agreeableness: 9}
    beliefs:
      Home(SELF): farm-house
      Job(SELF): dairymaid
      Workplace(SELF): farm
      ShiftStart(SELF): 7
      ShiftEnd(SELF): 16
      Closeness(Alden): 10
      Closeness(Wren): 9
      Closeness(Isa): 6

  Wren:
    description: Their daughter, happiest among sheep.
    extends: resident
    traits: {extroversion: 1, openness: 8}
    beliefs:
      Home(SELF): farm-house
      Job(SELF): shepherd
      Workplace(SELF): farm
      ShiftStart(SELF): 7
      ShiftEnd(SELF): 16
      Closeness(Alden): 8
      Closeness(Nell): 9
      Closeness(Yara): 5

  Joss:
    description: The carpenter.
    extends: resident
    traits: {neuroticism: 2}
    beliefs:
      Home(SELF): weaver-house
      Job(SELF): carpenter
      Workplace(SELF): workshop
      Closeness(Isa): 10
      Closeness(Lark): 9

  Isa:
    description: The weaver, and his wife.
    extends: resident
    traits: {openness: 8}
    beliefs:
      Home(SELF): weaver-house
      Job(SELF): weaver
      Workplace(SELF): weavery
      Closeness(Joss): 10
      Closeness(Lark): 10
      Closeness(Nell): 6

  Lark:
    description: Their child, who is everywhere at once.
    extends: resident
    traits: {extroversion: 9, neuroticism: 1}
    beliefs:
      Home(SELF): weaver-house
      Bedtime(SELF): 21
      Closeness(Joss): 9
      Closeness(Isa): 10
      Closeness(Tam): 7

  Ansel:
    description: The priest.
    extends: resident
    traits: {agreeableness: 10, conscientiousness: 8}
    beliefs:
      Home(SELF): parsonage
      Job(SELF): priest
      Workplace(SELF): chapel
      ShiftStart(SELF): 7
      ShiftEnd(SELF): 13
      Closeness(Edith): 6

  Yara:
    description: The herbalist.
    extends: resident
    traits: {openness: 10, extroversion: 4}
    beliefs:
      Home(SELF): herb-cottage
      Job(SELF): herbalist
      Workplace(SELF): herb-garden
      ShiftStart(SELF): 9
      ShiftEnd(SELF): 16
      Closeness(Wren): 5
      Closeness(Tam): 6

  Tam:
    description: Her grandfather, long retired.
    extends: resident
    traits: {extroversion: 6, neuroticism: 3}
    beliefs:
      Home(SELF): herb-cottage
      Closeness(Yara): 6
      Closeness(Lark): 7
      Closeness(Odo): 6

  Kesh:
    description: The day watch.
    extends: resident
    traits: {conscientiousness: 10, agreeableness: 3}
    beliefs:
      Home(SELF): guard-house
      Job(SELF): watchman
      Workplace(SELF): watch
      Closeness(Dunstan): 7

  Dunstan:
    description: The night watch, who sleeps all morning.
    extends: resident
    traits: {extroversion: 4, neuroticism: 6}
    beliefs:
      Home(SELF): guard-house
      Job(SELF): watchman
      Workplace(SELF): watch
      ShiftStart(SELF): 22
      ShiftEnd(SELF): 5
      Bedtime(SELF): 6
      WakeTime(SELF): 13
      Closeness(Kesh): 7

  Edith:
    description: The lady of the manor, whose garden is not for the villagers.
    extends: resident
    traits: {openness: 9, agreeableness: 4}
    beliefs:
      Home(SELF): manor-house
      Zone(SELF): manor
      WakeTime(SELF): 8
      Closeness(Ansel): 6
      Closeness(Fenn): 4

  Fenn:
    description: Her gardener.
    extends: resident
    traits: {extroversion: 2, agreeableness: 7}
    beliefs:
      Home(SELF): manor-house
      Job(SELF): gardener
      Workplace(SELF): manor-garden
      Zone(SELF): manor
      Closeness(Edith): 4
