# What he does for players, and for other companions, without being asked. His words for it are in caring-lines.yaml.
define:
  Friend($who): IsPlayer($who) and not CrossWith($who) and not InCaves($who)
  Company($who): InSight($who) and Friend($who) and not IsCompanion($who)
  # At night he does what needs no walk.
  WithinReach($who): not Dark(SELF) or InSight($who) and Distance($who) < 8

  Famished($who): IsStarving($who) and Friend($who) and SeenAt($who) + 0.25 > Today(SELF) and Hunger(SELF) > 50
  # A fire that a player sits by, and needs.
  PlayersFire($fire): >
    InSight($fire) and IsFireplace($fire) and InSight($who) and IsPlayer($who) and not IsCompanion($who)
    and not IsGhost($who) and Distance($who, $fire) < 8
    and (WillNotLast($fire) or FuelLeft($fire) <= 40 and If(IsCold($fire), Heatwave(SELF), Frost(SELF)))

  # A telltale heart takes a spider gland, three grass and 40 of his own health.
  Mourned($who): Fallen($who) and not CrossWith($who)
  CanSpareBlood(SELF): Health(SELF) > 70

deciders:
  look_after:
    rules:
      - {name: note who has gone below, when: InCaves($who), remember: {Missed($who): true}}
      - name: revive a ghost
        when: Mourned($who) and WithinReach($who)
        use: revive
        with: [$who]
        claim: Reviving($who)
        priority: 4
        remember: {Why(SELF): reviving}
      - name: keep the players' fire going
        when: PlayersFire($fire)
        use: stoke
        with: [$fire]
        priority: 3
        remember: {Why(SELF): stoking}
      - name: feed the starving
        when: Famished($who) and WithinReach($who) and not Time(SELF) - Fed($who) < 90
        use: bring_food
        with: [$who]
        claim: Feeding($who)
        priority: 2
        remember: {Why(SELF): feeding}
      - name: meet whoever is back from the caves
        when: Missed($who) and not InCaves($who) and not CrossWith($who) and not Dark(SELF) and not Asked($other, Stay)
        do: GoTo
        target: $who
        timeout: 150
        backoff: 480
        remember: {Why(SELF): meeting, Missed($who): {value: "-", at: success}}

  revive:
    rules:
      - name: give the heart
        when: Carried(reviver) > 0 and InSight($who)
        do: Give(reviver)
        target: $who
        backoff: 5
        priority: 5
      - {name: find the ghost, when: Carried(reviver) > 0, do: GoTo, target: $who, timeout: 150, priority: 4}
      - name: make a heart
        when: Carried(reviver) = 0 and CanBuild(reviver) and CanSpareBlood(SELF)
        do: Build(reviver)
        priority: 3
      - name: pick up what it takes
        when:
          - Carried(reviver) = 0 and ($kind = spidergland and Carried($kind) = 0 or $kind = cutgrass and Carried($kind) < 3)
          - Gives($thing) = $kind and not Risky($thing) and not IsUnreachable($thing)
        use: handle
        with: [$thing]
        least: Distance($thing)
        priority: 2
      - name: kill a spider for its gland
        when:
          - Carried(reviver) + Carried(spidergland) = 0 and Health(SELF) > 110 and not Outnumbered(SELF)
          - Entity($spider) = spider and Beatable($spider)
        do: Fight
        target: $spider
        least: Distance($spider)
        priority: 1

  bring_food:
    rules:
      - name: hand it over
        when: InSight($who) and Wholesome($food)
        do: Give($food, Clamp(Floor(40 / HungerValue($food)), 1, 4))
        target: $who
        most: HungerValue($food)
        priority: 2
        remember: {Fed($who): {value: Time(SELF), at: success}}
      - {name: carry it there, when: not InSight($who) and Wholesome($food), do: GoTo, target: $who, priority: 1}
      - name: find some
        when: not Dark(SELF) and not Wholesome($food) and Filler($kind) and Gives($thing) = $kind and Distance($thing) < 80
        use: collect
        with: [$thing]
        least: Distance($thing)

  # On the Dialogue layer.
  speak_for_their_good:
    rules:
      - name: say what a ghost can hope for
        when:
          - Mourned($who)
          - $hope = If(Carried(reviver) > 0, coming, If(Carried(spidergland) = 0, gland, If(CanSpareBlood(SELF), coming, hurt)))
        say: Console($hope)
        target: $who
        cooldown: {seconds: 480, per: $hope}
        priority: 3
      - name: offer food
        when: Time(SELF) - Fed($who) < 10 and not Offered($who) = Fed($who)
        say: OfferFood
        target: $who
        priority: 2
        remember: {Offered($who): Fed($who)}
      - name: welcome back
        when: Missed($who) and not InCaves($who) and not CrossWith($who)
        say: WelcomeBack
        target: $who
        cooldown: {seconds: 960, per: $who}
        priority: 2
      - name: warn of the night
        when: Company($who) and World(Phase) = dusk and LightLeft(SELF) <= 45
        say: Forewarn(night)
        cooldown: 240
        priority: 1
      - name: warn of the coming season
        when: Company($who) and World(RemainingDaysInSeason) <= 3 and World(Season) = $season
        say: Forewarn(After($season))
        cooldown: 960
