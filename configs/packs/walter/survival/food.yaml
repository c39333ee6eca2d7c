# Eating and cooking. He burns 75 hunger a day, which is six carrots or six rabbits.
define:
  DaysOfFood(SELF): >
    (Hunger(SELF) + sum(Quantity($item) * Feeds($kind) where InInventory($item) and Entity($item) = $kind)) / 75
  Hungry(SELF): DaysOfFood(SELF) < 2.5
  # More than this would spoil before he ate it.
  DaysToLayIn(SELF): If(WinterNear(SELF), 8, 5)
  # How much he wants more: from 6 with nothing at all, down to 0.
  Appetite(SELF): >
    If(DaysOfFood(SELF) < 2, 6 - 2 * DaysOfFood(SELF), Max(2 - 2 * DaysOfFood(SELF) / DaysToLayIn(SELF), 0))

  Wholesome($food): >
    InInventory($food) and HungerValue($food) > 0 and HealthValue($food) >= 0 and SanityValue($food) >= 0
  RoomFor($food): Hunger(SELF) + HungerValue($food) <= MaxHunger(SELF)
  Uncooked($food): InInventory($food) and Entity($food) = $kind and NeedsCooking($kind)
  Mends($food): >
    Health(SELF) < MaxHealth(SELF) - 20 and InInventory($food) and Entity($food) = carrot
    and Carried(carrot_cooked) = 0 and RoomFor($food)
  Grill($fire): >
    IsFireplace($fire) and InSight($fire) and FuelLeft($fire) > 0 and not IsCold($fire)
    and not Menaced($fire) and not Daunted($fire)
  # From 0 to 1: what spoils first is eaten first.
  Urgency($food): 1 / (1 + Default(DaysLeft($food), 99))

deciders:
  eat:
    rules:
      # He makes a meal of it, and does not stop his work for each seed.
      - name: eat when hungry
        when: Hunger(SELF) < If(Time(SELF) - Ate(SELF) < 5, 70, 50) and Wholesome($food)
        remember: {Ate(SELF): Time(SELF)}
        do: Eat($food)
        priority: 1 + Urgency($food)
      - name: eat what would go to waste
        when:
          - Wholesome($food) and DaysLeft($food) <= 2.5 and RoomFor($food)
          - not (ByFire(SELF) and IsCookable($food))
        do: Eat($food)
        priority: 1 + Urgency($food)
      - name: eat to heal
        when:
          - InInventory($food) and HealthValue($food) >= 5
          - SanityValue($food) >= 0 and Health(SELF) < MaxHealth(SELF) - 20
        do: Eat($food)
      # A ghost needs the gland more.
      - name: dress his wounds
        when: Carried(spidergland) > 0 and Health(SELF) < MaxHealth(SELF) - 20 and not Fallen(*) and not Beset(SELF)
        do: Heal(spidergland)
      - name: eat to mend when badly hurt
        when: Health(SELF) < 100 and Wholesome($food) and HealthValue($food) >= 3 and RoomFor($food)
        do: Eat($food)
      - name: eat to calm down
        when:
          - InInventory($food) and SanityValue($food) >= 5
          - HealthValue($food) > -5 and Sanity(SELF) < MaxSanity(SELF) - 30
        do: Eat($food)
      - name: cook when only raw food is left
        when:
          - Uncooked($food) and Entity($food) != green_cap
          # In the heat his night's fire is no good for cooking.
          - Hunger(SELF) < 25 or WantsCold(SELF) and Temperature(SELF) < 58 and (Hunger(SELF) < 50 or Grill($fire))
        use: roast
        priority: 0.5
      - name: eat anything when starving
        when:
          - Hunger(SELF) < 3 and InInventory($food) and HungerValue($food) > 0
          - HealthValue($food) > -5 and SanityValue($food) >= -15
        do: Eat($food)

  roast:
    rules:
      - name: at a fire
        when: Grill($fire) and Uncooked($food)
        do: Cook($food)
        target: $fire
        least: Distance($fire)
        priority: 1
        remember: {Errand(SELF): $fire}
      - name: make one
        when: CanBuild(campfire) and not Grill($fire) and not Menaced(SELF) and not Beset(SELF)
        do: Build(campfire)
        backoff: 2

  sup:
    rules:
      - name: roast what needs it
        when: Grill($fire) and (Uncooked($food) or Mends($food))
        do: Cook($food)
        target: $fire
        priority: 3
      - name: fill up
        when: Wholesome($food) and RoomFor($food) and Entity($food) != berries and DaysLeft($food) < 12
        do: Eat($food)
        priority: 1 + Urgency($food)
      # Roast berries feed a third more, but keep half as long, so he roasts each as he eats it.
      - name: roast berries
        when: Grill($fire) and InInventory($food) and Entity($food) = berries and Hunger(SELF) + 13 <= MaxHunger(SELF)
        do: Cook($food)
        target: $fire
        priority: 1 + Urgency($food)
