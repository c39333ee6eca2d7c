# What players ask of him. `Asked(who, order)` holds until something that `answers` it has been said, or has succeeded.
include: [common/errands]

define:
  # The social importance that each order takes, and the seconds for which it stands.
  Burden($who): >
    If(Asked($who, Come) or Asked($who, Eat(*)), 1,
    If(Asked($who, Follow) or Asked($who, Stay) or Asked($who, GoHome) or Asked($who, Go(*)), 5,
    If(PartsWith($who, $item) or Asked($who, Attack(*)), 15, 10)))
  Patience($who): If(Asked($who, Follow) or HasLimit($who), 1440, If(Asked($who, Stay), 480, 300))
  # An order that has waited its turn is weighed like a new one, before he sets about it.
  Unanswered($who): Asked($who, *) and OrderNumber($who) != Default(Answered($who), 0)
  Agreed($who): Asked($who, *) and not Unanswered($who)

  # The last blow or the last bite is perceived before its result comes.
  AtIt(SELF): Why(SELF) = orders and Doing(Behaviour) = $action

  # What may follow an order: for whom, and for how long.
  Recipient($who): Default(OrderDetail($who, recipient), $who)
  Span($who): Default(OrderDetail($who, minutes) * 60, OrderDetail($who, seconds))
  HasLimit($who): Span($who) > 0 or OrderDetail($who, until) = $time
  TimeIsUp($who): >
    AskedAgo($who) >= Span($who)
    or OrderDetail($who, until) = morning and World(Day) > AgreedOnDay($who)
    or OrderDetail($who, until) = evening and World(Phase) != day
    or OrderDetail($who, until) = night and World(Phase) = night

  # For someone this dear he goes hungry, and out into the night.
  Dear($who): SI($who) >= 35
  # At night he does what needs no walk. For more he needs a torch, and either no fear or a dear friend.
  DoableByNight($who): >
    (Carried(torch) > 0 or CanBuild(torch)) and (not Afraid(SELF) or Dear($who))
    or InSight($who) and Distance($who) < 8
    and (not AsksForTime($who) or Asked($who, TendFire) or Asked($who, Build($thing)) and Covers($thing, $recipe) and CanBuild($recipe))
  Hardship(SELF): >
    If(DaysOfFood(SELF) < 0.5, hunger,
    If(Temperature(SELF) < 5, cold,
    If(World(Phase) = dusk and LightLeft(SELF) < 90 and not HasLight(SELF), light, none)))
  HasLight(SELF): Carried(torch) > 0 or CanBuild(torch) or CanBuild(campfire) or ByFire(SELF)
  # These take him from his own work. A gift or a meal is over in a moment.
  AsksForTime($who): Asked($who, *) and not (PartsWith($who, $item) or Asked($who, Eat(*)) or Asked($who, Cook(*)) or Asked($who, Leave))

  PartsWith($who, $item): Asked($who, Give(*, $item)) or Asked($who, Drop(*, $item)) or Asked($who, Store(*, $item))
  # What he has gathered stays with him if the next order may need it.
  KeepsHaul($who): >
    OrderWaiting($who, 1) = $next
    and (HasLiteral(Store, $next) or HasLiteral(Drop, $next) or HasLiteral(Give, $next) or HasLiteral(Cook, $next)
         or HasLiteral(Build, $next) or HasLiteral(Eat, $next))
  DoneGathering($who, $item): >
    InPockets($item) >= Default(Quota($who, $item), 0) or TimeIsUp($who) or AskedAgo($who) > 200 and not HasLimit($who)

  Covers($item, $kind): >
    Means($item, $kind) or $kind = $item or $item = food and Feeds($kind) > 0
    or $item = everything and Packed($it) and Entity($it) = $kind
  InPocket($item, $it): InInventory($it) and Entity($it) = $kind and Covers($item, $kind)
  InPockets($item): sum(Default(Quantity($it), 1) where InPocket($item, $it))
  Amount($count): If($count = some, 5, If($count = all, 40, Clamp($count, 1, 40)))
  Vital($item): >
    Covers($item, $kind) and (Feeds($kind) > 0 and DaysOfFood(SELF) < 1.5 or $kind = torch and LightLeft(SELF) < 90)

  Impossible($who): >
    Asked($who, Build($thing)) and not (Covers($thing, $recipe) and (CanBuild($recipe) or Takes($recipe, *) > 0))
    or Asked($who, Gather(*, $item)) and not (Covers($item, $kind) and Wild($kind))
    or Asked($who, Attack($word)) and not Prey($word, $foe)
    or Asked($who, GoHome) and not HasCamp(SELF)
    or Asked($who, Go($where)) and not (IsHeading($where) or Nearest($where, $place))
    or Asked($who, Store(*, *)) and not Chest($chest)
    or Asked($who, Cook(*)) and not Grill($fire)
  Wild($kind): >
    Reserve($kind) > 0 or Tool($kind) != none or Means(berries, $kind) or $kind = carrot or Gives($source) = $kind
  ChestInSight($chest): Chest($chest) and InSight($chest) and Nearest(chest, $chest)
  MoreStacks($count, $item): not $count > 0 and count($it where InPocket($item, $it)) > 1
  HasNone($who): >
    (PartsWith($who, $item) or Asked($who, Eat($item))) and InPockets($item) = 0
    or Asked($who, Cook($food)) and not (InPocket($food, $it) and IsCookable($it))

  # A step toward each point of the compass.
  Ahead($way): >
    If($way = north, 1, If($way = south, -1, If($way = northeast or $way = northwest, 0.7,
    If($way = southeast or $way = southwest, -0.7, 0))))
  Aside($way): >
    If($way = east, 1, If($way = west, -1, If($way = northeast or $way = southeast, 0.7,
    If($way = northwest or $way = southwest, -0.7, 0))))
  IsHeading($way): Ahead($way) != 0 or Aside($way) != 0
  Stride($who): Clamp(Default(OrderDetail($who, paces), 20), 1, 300)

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
        when: HasNone($who) and $reason = lack
        use: refuse
        with: [$who, $reason]
        priority: 5
      - name: he needs it himself
        when: PartsWith($who, $item) and Vital($item) and not Dear($who) and $reason = need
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
      - name: take it up again
        when: OrderResumed($who) and Asked($who, $order)
        say: Return($order)
        target: $who
        priority: 1.5
      - name: agree to go that way
        when: Asked($who, Go($way)) and IsHeading($way)
        say: Agree(Go($way))
        target: $who
        priority: 1
        remember:
          BoundX($who): RoundMethod(PosX(SELF) + Stride($who) * (Ahead($way) * NorthX(SELF) + Aside($way) * NorthZ(SELF)), 0)
          BoundZ($who): RoundMethod(PosZ(SELF) + Stride($who) * (Ahead($way) * NorthZ(SELF) - Aside($way) * NorthX(SELF)), 0)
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
        remember: {"Quota($who, $item)": "InPockets($item) + If(HasLimit($who) and $count = some, 40, Amount($count))"}
      - {name: agree, when: "Asked($who, $order)", say: Agree($order), target: $who}

  # On the Dialogue layer, while an order stands.
  drop_order:
    rules:
      - name: the time is up
        when: TimeIsUp($who) and not (Asked($who, Gather(*, $item)) and InPockets($item) > 0)
        say: TimeUp
        target: $who
        answers: $who
        priority: 4
      - name: he has tried and failed
        when: OrderFailures($who) >= 2 and $reason = failed
        use: refuse
        with: [$who, $reason]
        priority: 3
      - name: it can no longer be done
        when: not AtIt(SELF) and Impossible($who) and $reason = impossible
        use: refuse
        with: [$who, $reason]
        priority: 3
      - name: he no longer has it
        when: not AtIt(SELF) and HasNone($who) and $reason = lack
        use: refuse
        with: [$who, $reason]
        priority: 3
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
        when: Asked($who, $order)
        do: Speak(*, *, Refuse($reason), $order)
        target: $who
        answers: $who
        remember: {Refused($who): $reason, RefusedOrder($who): $order, RefusedAt($who): Time(SELF)}

  # On the Behaviour layer. Of several players, he serves the one who matters most, and then the latest.
  obey:
    rules:
      - name: do as asked
        when: Agreed($who) and not InCaves($who)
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
        when: Asked($who, GoHome) and FirePit($pit)
        do: GoTo(PosX($pit), PosZ($pit))
        least: Distance($pit)
        answers: $who
        timeout: 150
      - name: go that way
        when: Asked($who, Go($way)) and IsHeading($way)
        do: GoTo(BoundX($who), BoundZ($who))
        answers: $who
        timeout: 150
        backoff: 2
      - name: go there
        when: Asked($who, Go($where)) and Nearest($where, $place)
        do: GoTo(PosX($place), PosZ($place))
        answers: $who
        timeout: 150
        backoff: 2
      - name: cook
        when: Asked($who, Cook($item)) and InPocket($item, $food) and IsCookable($food) and Grill($fire)
        do: Cook($food)
        target: $fire
        answers: $who
        backoff: 2
      - name: go to the chest
        when: Asked($who, Store(*, *)) and Nearest(chest, $place) and Chest($place)
        use: approach
        with: [$place]
      # A stack at a time. The last ends the order.
      - name: store a stack
        when: Asked($who, Store($count, $item)) and MoreStacks($count, $item) and InPocket($item, $it) and ChestInSight($chest)
        do: Store($it)
        target: $chest
        priority: 2
      - name: store the last stack
        when: Asked($who, Store(*, $item)) and InPocket($item, $it) and ChestInSight($chest)
        do: Store($it)
        target: $chest
        answers: $who
        backoff: 2
        priority: 1
      - name: drop a stack
        when: Asked($who, Drop($count, $item)) and MoreStacks($count, $item) and InPocket($item, $it)
        do: Drop($it)
        priority: 1
      - name: drop the last stack
        when: Asked($who, Drop(*, $item)) and InPocket($item, $it)
        do: Drop($it)
        answers: $who
        backoff: 2
      - name: eat
        when:
          - Asked($who, Eat($item)) and InPocket($item, $food) and IsEdible($food)
        do: Eat($food)
        answers: $who
      - {name: give, when: "Asked($who, Give($count, $item))", use: hand_over, with: [$who, $count, $item]}
      - name: gather
        when: Asked($who, Gather(*, $item)) and InPockets($item) < Quota($who, $item) and Covers($item, $kind) and Wild($kind)
        use: obtain
        with: [$kind]
        priority: If(Offers($thing, $kind), 1, 0)
      # With the quota at 0, he does not go back for more as his pockets empty.
      - name: bring what he has gathered
        when: Asked($who, Gather($count, $item)) and DoneGathering($who, $item)
        use: hand_over
        with: [$who, $count, $item]
        priority: 2
        remember: {"Quota($who, $item)": 0}
      - name: keep it for the next order
        when: Asked($who, Gather(*, $item)) and DoneGathering($who, $item) and InPockets($item) > 0 and KeepsHaul($who)
        do: Wait(1)
        answers: $who
        priority: 3
      - {name: see to the fire, when: WantsFire($who), use: get_the_fire_going, with: [$who], priority: 3}
      - name: build
        when: Asked($who, Build($thing)) and Covers($thing, $recipe) and CanBuild($recipe)
        do: Build($recipe)
        answers: $who
        priority: 1
      - name: bring a fire to whoever wants it
        when: Asked($who, Build(fire)) and CanBuild(campfire) and not (InSight($who) and Distance($who) < 6)
        do: GoTo
        target: $who
        priority: 2
      - name: find what it takes
        when: Asked($who, Build($thing)) and Covers($thing, $recipe) and Takes($recipe, $kind) > Carried($kind)
        use: obtain
        with: [$kind]
        priority: If(Offers($source, $kind), 0.5, 0)

  hand_over:
    rules:
      - name: walk over
        when: InPockets($item) > 0 and $taker = Recipient($who) and not InSight($taker)
        do: GoTo
        target: $taker
        backoff: 5
      - name: hand it over
        when:
          - $taker = Recipient($who) and InSight($taker)
          - Covers($item, $kind) and Carried($kind) > 0 and $amount = If(HasLimit($who), 40, Amount($count))
        do: Give($kind, $amount)
        target: $taker
        backoff: 5
        answers: $who
        priority: Carried($kind)

  obtain:
    rules:
      - name: pick it
        when: (FreeSlots(SELF) > 0 or Carried($kind) > 0) and Offers($thing, $kind)
        use: collect
        with: [$thing]
        priority: 2 + 2 * Nearness($thing)
      - name: chop or mine it
        when:
          - Tool($kind) = $tool and Carried($tool) > 0
          - $kind = log and Timber($source) or Ore($source, $kind)
          - Entity($thing) = $source and (IsChoppable($thing) or IsMineable($thing))
        use: collect
        with: [$thing]
        priority: 2 + Nearness($thing)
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
        priority: 1 + Nearness($thing)
      - {name: look for it, when: FreeSlots(SELF) > 0, do: Explore(marsh), backoff: 1}
