# What players ask of him. `Asked(who, order)` holds until something that `answers` it has been said, or has succeeded.
include: [common/orders]

define:
  # The social importance that each order takes, and the seconds for which it stands.
  Burden($who): >
    If(Asked($who, Come) or Asked($who, Eat(*)), 1,
    If(Asked($who, Follow) or Asked($who, Stay) or Asked($who, GoHome), 5,
    If(Asked($who, Give(*, *)) or Asked($who, Attack(*)), 15, 10)))
  Patience($who): If(Asked($who, Follow), 1440, If(Asked($who, Stay), 480, 300))

  # For someone this dear he goes hungry, and out into the night.
  Dear($who): SI($who) >= 35
  # At night he does what needs no walk. For more he needs a torch, and either no fear or a dear friend.
  DoableByNight($who): >
    (Carried(torch) > 0 or CanBuild(torch)) and (not Afraid(SELF) or Dear($who))
    or InSight($who) and Distance($who) < 8
    and (not AsksForTime($who) or Asked($who, Build($thing)) and Means($thing, $recipe) and CanBuild($recipe))
  Hardship(SELF): >
    If(DaysOfFood(SELF) < 0.5, hunger,
    If(Temperature(SELF) < 5, cold,
    If(World(Phase) = dusk and LightLeft(SELF) < 90 and not HasLight(SELF), light, none)))
  HasLight(SELF): Carried(torch) > 0 or CanBuild(torch) or CanBuild(campfire) or ByFire(SELF)
  # These take him from his own work. A gift or a meal is over in a moment.
  AsksForTime($who): Asked($who, *) and not (Asked($who, Give(*, *)) or Asked($who, Eat(*)) or Asked($who, Leave))

  Covers($item, $kind): Means($item, $kind) or $item = food and Feeds($kind) > 0
  InPockets($item): sum(Quantity($it) where InInventory($it) and Entity($it) = $kind and Covers($item, $kind))
  Amount($count): If($count = some, 5, If($count = all, 40, Clamp($count, 1, 40)))
  Vital($item): >
    Covers($item, $kind) and (Feeds($kind) > 0 and DaysOfFood(SELF) < 1.5 or $kind = torch and LightLeft(SELF) < 90)
  Closeness($thing): 12 / (12 + Distance($thing))

  Impossible($who): >
    Asked($who, Build($thing)) and not (Means($thing, $recipe) and (CanBuild($recipe) or Takes($recipe, *) > 0))
    or Asked($who, Gather(*, $item)) and not (Covers($item, $kind) and Wild($kind))
    or Asked($who, Attack($word)) and not Prey($word, $foe)
    or Asked($who, GoHome) and not HasCamp(SELF)
  Wild($kind): Reserve($kind) > 0 or Tool($kind) != none or Means(berries, $kind) or $kind = carrot

deciders:
  # On the Dialogue layer, when $who has just given an order. The first objection that holds is the one that he gives.
  answer_order:
    rules:
      - {name: stop, when: "Asked($who, Stop)", say: Stopping, target: $who, answers: $who, priority: 9}
      - {name: leave, when: "Asked($who, Leave)", say: Leaving, target: $who, priority: 9}
      - name: he is angry
        when: CrossWith($who) and $reason = anger
        use: refuse
        with: [$who, $reason]
        priority: 8
      - name: it is too much to ask
        when: SI($who) < Burden($who) and $reason = unwilling
        use: refuse
        with: [$who, $reason]
        priority: 7
      - name: it cannot be done
        when: Impossible($who) and $reason = impossible
        use: refuse
        with: [$who, $reason]
        priority: 6
      - name: he has none
        when: (Asked($who, Give(*, $item)) or Asked($who, Eat($item))) and InPockets($item) = 0 and $reason = lack
        use: refuse
        with: [$who, $reason]
        priority: 5
      - name: he needs it himself
        when: Asked($who, Give(*, $item)) and Vital($item) and not Dear($who) and $reason = need
        use: refuse
        with: [$who, $reason]
        priority: 4
      - name: he has troubles of his own
        when: AsksForTime($who) and Hardship(SELF) = $reason and $reason != none and not Dear($who)
        use: refuse
        with: [$who, $reason]
        priority: 3
      - name: not in the dark
        when: Dark(SELF) and not Asked($who, Stay) and not DoableByNight($who) and $reason = dark
        use: refuse
        with: [$who, $reason]
        priority: 2
      - name: agree to stay
        when: Asked($who, Stay)
        say: Agree(Stay)
        target: $who
        priority: 1
        remember: {PostX(SELF): PosX(SELF), PostZ(SELF): PosZ(SELF)}
      - name: agree to gather
        when: Asked($who, Gather($count, $item))
        say: Agree(Gather($count, $item))
        target: $who
        priority: 1
        remember: {Quota($who): InPockets($item) + Amount($count)}
      - {name: agree, when: "Asked($who, $order)", say: Agree($order), target: $who}

  # On the Dialogue layer, while an order stands.
  drop_order:
    rules:
      - name: he is angry
        when: CrossWith($who) and $reason = anger
        use: refuse
        with: [$who, $reason]
        priority: 2
      - name: his troubles have grown
        when: AsksForTime($who) and Hardship(SELF) = $reason and $reason != none and not Dear($who)
        use: refuse
        with: [$who, $reason]
        priority: 1
      - name: it has gone on too long
        when: AskedAgo($who) > Patience($who) and $reason = weary
        use: refuse
        with: [$who, $reason]

  refuse:
    rules:
      - name: say why not
        say: Refuse($reason)
        target: $who
        answers: $who
        remember: {Refused($who): $reason, RefusedAt($who): Time(SELF)}

  # On the Behaviour layer. Of several players, he serves the one who matters most, and then the latest.
  obey:
    rules:
      - name: do as asked
        when: Asked($who, *)
        use: carry_out
        with: [$who]
        priority: SI($who) - AskedAgo($who) / 1000
        remember: {Why(SELF): orders}

  carry_out:
    rules:
      - {name: follow, when: "Asked($who, Follow)", do: Follow, target: $who, timeout: 0}
      - {name: come, when: "Asked($who, Come) or Asked($who, Help)", do: GoTo, target: $who, answers: $who, backoff: 5}
      - {name: go away, when: "Asked($who, Leave)", do: Flee, target: $who, answers: $who}
      - {name: stay, when: "Asked($who, Stay)", do: Wait(60), timeout: 0}
      - name: go back to his post
        when: Asked($who, Stay) and PostX(SELF) = $x and PostZ(SELF) = $z and Abs(PosX(SELF) - $x) + Abs(PosZ(SELF) - $z) > 6
        do: GoTo($x, $z)
        priority: 1
      - name: go home
        when: Asked($who, GoHome) and FirePit($pit) and PosX($pit) = $x and PosZ($pit) = $z
        do: GoTo($x, $z)
        answers: $who
        timeout: 150
      - name: eat
        when:
          - Asked($who, Eat($item))
          - InInventory($food) and IsEdible($food) and Entity($food) = $kind and Covers($item, $kind)
        do: Eat($food)
        answers: $who
      - {name: give, when: "Asked($who, Give($count, $item))", use: hand_over, with: [$who, $count, $item]}
      - name: gather
        when: Asked($who, Gather(*, $item)) and InPockets($item) < Quota($who) and Covers($item, $kind) and Wild($kind)
        use: obtain
        with: [$kind]
        priority: If(Offers($thing, $kind), 1, 0)
      # With the quota at 0, he does not go back for more as his pockets empty.
      - name: bring what he has gathered
        when: Asked($who, Gather($count, $item)) and (InPockets($item) >= Quota($who) or AskedAgo($who) > 200)
        use: hand_over
        with: [$who, $count, $item]
        priority: 2
        remember: {Quota($who): 0}
      - name: build
        when: Asked($who, Build($thing)) and Means($thing, $recipe) and CanBuild($recipe)
        do: Build($recipe)
        answers: $who
        priority: 1
      - name: bring a fire to whoever wants it
        when: Asked($who, Build(fire)) and CanBuild(campfire) and not (InSight($who) and Distance($who) < 6)
        do: GoTo
        target: $who
        priority: 2
      - name: find what it takes
        when: Asked($who, Build($thing)) and Means($thing, $recipe) and Takes($recipe, $kind) > Carried($kind)
        use: obtain
        with: [$kind]
        priority: If(Offers($source, $kind), 0.5, 0)

  hand_over:
    rules:
      - {name: walk over, when: InPockets($item) > 0 and not InSight($who), do: GoTo, target: $who, backoff: 5}
      - name: hand it over
        when: InSight($who) and Covers($item, $kind) and Carried($kind) > 0 and Amount($count) = $amount
        do: Give($kind, $amount)
        target: $who
        answers: $who
        priority: Carried($kind)

  obtain:
    rules:
      - name: pick it
        when: (FreeSlots(SELF) > 0 or Carried($kind) > 0) and Offers($thing, $kind)
        use: collect
        with: [$thing]
        priority: 2 + 2 * Closeness($thing)
      - name: chop or mine it
        when:
          - Tool($kind) = $tool and Carried($tool) > 0
          - $kind = log and Timber($source) or Ore($source, $kind)
          - Entity($thing) = $source and (IsChoppable($thing) or IsMineable($thing))
        use: collect
        with: [$thing]
        priority: 2 + Closeness($thing)
      - name: make the tool
        when: Tool($kind) = $tool and Carried($tool) = 0 and CanBuild($tool)
        do: Build($tool)
        priority: 2.5
      - name: find what the tool takes
        when:
          - Tool($kind) = $tool and Carried($tool) = 0 and Takes($tool, $part) > Carried($part)
          - Offers($thing, $part)
        use: collect
        with: [$thing]
        priority: 1 + Closeness($thing)
      - {name: look for it, when: FreeSlots(SELF) > 0, do: Explore(marsh), backoff: 1}
