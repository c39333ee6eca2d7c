# The camp: where it is, and the chores that he does whenever he is there. projects.yaml has what stands in it.
define:
  HasCamp(SELF): FirePit($pit)
  HasMachine(SELF): Machine($machine)
  InCamp($thing): FirePit($pit) and Distance($thing, $pit) < 16
  # Another companion has built something since he was last there.
  CampNews(SELF): PostedBy(Camp(x)) != SELF and PostedAgo(Camp(x)) < Time(SELF) - Default(Visited(SELF), -1e6)

  # Near many rabbits but not among them, since one in a hundred that come out beside him is their king in disguise.
  # He holds out for a good warren until day 6.
  HolesWithin($range): count($hole where RabbitHole($hole) and Distance($hole) < $range)
  GoodSite(SELF): >
    HolesWithin(35) = 0 and HolesWithin(120) >= If(World(Day) < 6, 8, If(World(Day) < 8, 2, 0))
    and not BadPlaceToStop(SELF)

  # He puts his meal into any pot that is free, and takes out only his own.
  Pot($pot): IsStewer($pot) and InSight($pot) and Standing($pot, cookpot) and not Menaced($pot)
  FreePot($pot): >
    Pot($pot) and not IsCooking($pot) and not IsHarvestable($pot) and (FreeSlots($pot) = 4 or HasMyMeal($pot))
  OwnRack($rack): IsRack($rack) and InSight($rack) and not IsOwned($rack) and not IsBurnt($rack) and not Menaced($rack)
  OwnChest($chest): InSight($chest) and Chest($chest) and not IsOwned($chest) and not Menaced($chest)

deciders:
  keep_house:
    rules:
      - name: put out a wildfire
        when: IsSmouldering($thing) and InSight($thing) and InCamp($thing) and Health(SELF) > 40 and not Menaced($thing)
        do: Smother
        target: $thing
        priority: 9
        remember: {Why(SELF): camp}
      - name: take his meal from the pot
        when: Pot($pot) and HasMyMeal($pot) and IsHarvestable($pot)
        do: Harvest
        target: $pot
        priority: 4
        remember: {Why(SELF): cooking, HasMyMeal($pot): {value: "-", at: success}}
      - {name: fill the pot, when: FreePot($pot), use: stew, with: [$pot], claim: $pot, priority: 3}
      - name: take down jerky
        when: OwnRack($rack) and Dried($rack) = $kind
        do: Take($kind)
        target: $rack
        priority: 2
        remember: {Why(SELF): cooking}
      - name: hang up meat
        when: OwnRack($rack) and FreeSlots($rack) > 0 and not Hungry(SELF) and Dries($kind) and Carried($kind) > 0
        do: Store($kind)
        target: $rack
        priority: 2
        remember: {Why(SELF): cooking}
      - name: put away what he does not need yet
        when:
          - OwnChest($chest) and Packed($item) and Entity($item) = $kind
          - Keeps($kind) and Goal($kind) = 0 and Quantity($item) = $count
        do: Store($item)
        target: $chest
        backoff: 480
        priority: 1
        remember: {Why(SELF): room, "Stored($chest, $kind)": {add: $count, at: success}}
      # No more than he put in, since players may use his chest too.
      - name: take out what he needs
        when: OwnChest($chest) and Stored($chest, $kind) = $count and $count > 0 and Carried($kind) < Goal($kind)
        do: Take($kind, $count)
        target: $chest
        backoff: 2400
        priority: 1
        remember: {Why(SELF): camp, "Stored($chest, $kind)": {value: "-", at: success}}
      # A pit that has been filled right up leaves charcoal when it goes out. On a warm day it would scorch him.
      - name: bank the fire for charcoal
        when:
          - Short(charcoal) and World(Temperature) < 24 and Spare(log) > 0
          - FirePit($fire) and InSight($fire) and not IsOwned($fire) and not Banked($fire) and not Menaced($fire)
        do: AddFuel(log)
        target: $fire
        priority: 0.5
        remember: {Why(SELF): camp}
      - {name: note a full pit, when: FirePit($fire) and Flames($fire) = 4, remember: {Banked($fire): true}}
      - {name: note a cold pit, when: FirePit($fire) and Flames($fire) = 0, remember: {Banked($fire): "-"}}
      - name: watch the pot
        when: Pot($pot) and HasMyMeal($pot) and IsCooking($pot)
        do: Wait(3)
        data: {why: his meal is in the pot}
        remember: {Why(SELF): cooking}

  # A tree tests its `when` only at the start, so he goes on as the food leaves his pockets.
  stew:
    tree:
      selector:
        - name: make meatballs
          when: Stews($meat) = $rank and Carried($meat) > 0 and Filler($filler) and Carried($filler) >= 3
          most: $rank
          do: Stew($meat, $filler, $filler, $filler)
          target: $pot
          remember: &cooking {Why(SELF): cooking, HasMyMeal($pot): true}
        # It feeds less than the berries, but keeps for 15 days.
        - name: make jam
          when: Carried(berries) >= 16
          do: Stew(berries, berries, berries, berries)
          target: $pot
          remember: *cooking

  visit_camp:
    rules:
      - name: see what another has built
        when: CampNews(SELF) and Posted(Camp(x)) = $x and Posted(Camp(z)) = $z
        do: GoTo($x, $z)
        timeout: 150
        remember: {Visited(SELF): {value: Time(SELF), at: success}}

  rest_at_camp:
    rules:
      - name: go home
        when: FirePit($place) and not Risky($place)
        use: approach
        with: [$place]
        least: Distance($place)
        priority: 1
      - {name: put his feet up, do: Wait, backoff: 0, data: {why: he has all that he needs}}
