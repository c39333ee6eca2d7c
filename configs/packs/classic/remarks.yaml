# The mod asks every ten seconds, and says about two in five of the answers.
deciders:
  remark:
    rules:
      - {name: dark, when: World(Phase) = night and not InLight(SELF), say: Dark, priority: 5}
      - {name: cold, when: Temperature(SELF) < 5, say: Cold, priority: 4}
      - {name: starving, when: Hunger(SELF) < 40 and Larder(SELF) = 0, say: Starving, priority: 4}
      - {name: hurt, when: Health(SELF) < 60, say: Hurt, priority: 3}
      - {name: jumpy, when: Sanity(SELF) < 70, say: Jumpy, priority: 3}
      - name: no torch
        when: World(Phase) = dusk and not Has(torch) and not CanMake(torch)
        say: NoTorch
        priority: 3
      - name: small talk
        when: not JustTried(talk)
        use: small talk
        remember: {Tried(talk): Tick(SELF)}

  small talk:
    rules:
      - {name: morning, when: World(CurrentSegment) = 0, say: Morning, priority: 1}
      - {name: rain, when: World(IsRaining), say: Rain}
      - {name: dusk, when: World(Phase) = dusk, say: Dusk}
      - name: torchlight
        when: InUse(*, torch)
        say: Torchlight
      - {name: winter is coming, when: World(Season) = autumn and ColdIsNear(SELF), say: WinterIsComing}
      - {name: well stocked, when: FoodLack(SELF) < 0.2, say: WellStocked}
      - {name: short of food, when: FoodLack(SELF) > 0.9, say: ShortOfFood}
      - name: a sight
        when: Sees(*, $kind) and ValidDialogue(-, -, Sight($kind), -)
        say: Sight($kind)

dialogue:
  dark:
    meaning: Dark
    say: [I can't see my own hands!, Something is breathing out there., Light. I need light!]
  cold:
    meaning: Cold
    say: [I can't feel my toes., "My teeth are chattering, and I haven't said a word.", A fire. Any fire.]
  starving:
    meaning: Starving
    say: [I could eat this stick., "One carrot, that's all I ask.", My belt has run out of holes.]
  hurt:
    meaning: Hurt
    say: [That is going to leave a mark., I've been in better repair.]
  jumpy:
    meaning: Jumpy
    say: ["Did that shadow just move?", I could do with a few flowers., I'm fine. We're both fine.]
  no torch:
    meaning: NoTorch
    say: ["Grass and twigs, and quickly.", The sun is going and I've nothing to burn.]
  morning:
    meaning: Morning
    say: ["Day [[World(Cycle)]], and still in one piece.", "Morning! That makes [[World(Cycle)]]."]
  rain:
    meaning: Rain
    say: [There's a pond in each of my boots., At least the berries like it.]
  dusk:
    meaning: Dusk
    say: [The shadows are getting long., Time to count my twigs.]
  torchlight:
    meaning: Torchlight
    say: ["Stay with me, little flame.", The world is seven paces wide tonight.]
  winter is coming:
    meaning: WinterIsComing
    say: [There's frost in the air. I'll want logs., The rabbits know something I don't.]
  well stocked:
    meaning: WellStocked
    say: [That's enough for me. Someone else can have the rest., Full pockets and a full stomach.]
  short of food:
    meaning: ShortOfFood
    say: [Nothing in the bag. Better keep walking., There must be berries somewhere.]
  beefalo:
    meaning: Sight(beefalo)
    say: [You smelled better from further off., "Don't mind me, just passing."]
  rabbit:
    meaning: Sight(rabbit)
    say: [Race you to the next carrot., Too quick for me.]
  pig house:
    meaning: Sight(pighouse)
    say: [A roof and a door. Some pigs have all the luck., I wonder if they take lodgers.]
  grave:
    meaning: Sight(gravestone)
    say: [He should have packed a second torch., Nobody I know. Good.]
  beehive:
    meaning: Sight(beehive)
    say: ["Keep your honey, and I'll keep my skin.", Busy lot.]
