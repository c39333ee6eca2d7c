# What it does. `Asked(who, order)` holds until something that `answers` it has been said, or has succeeded.
define:
  Unanswered($who): Asked($who, *) and OrderNumber($who) != Default(Answered($who), 0)
  Agreed($who): Master(SELF) = $who and Asked($who, *) and not Unanswered($who)

  Span($who): Default(OrderDetail($who, minutes) * 60, OrderDetail($who, seconds))
  HasLimit($who): Span($who) > 0 or OrderDetail($who, until) = $time
  HoursUntil($time): Mod(If($time = morning, 6, If($time = evening, 18, 20)) - World(Hour), 24)
  TimeIsUp($who): >-
    AskedAgo($who) >= Span($who)
    or OrderDetail($who, until) = $time and HoursUntil($time) > 23 and AskedAgo($who) > 60
  Recipient($who): Default(OrderDetail($who, recipient), $who)

  # "Some" is ten, but a whole field, and all that the time allows.
  IsVague($count): $count = some or $count = all
  Quota($who, $count, $item): >-
    If(not IsVague($count), $count, If(HasLimit($who) or IsCropWord($item), 999, If($count = all, 99, 10)))
  Wants($who, $count, $item): Asked($who, Gather($count, $item)) or Asked($who, Fetch($count, $item))
  PartsWith($who, $item): Asked($who, Give(*, $item)) or Asked($who, Drop(*, $item)) or Asked($who, Store(*, $item))
  HasHaul($who): HaulOf($who) = OrderNumber($who)
  KeepsHaul($who): >-
    OrderWaiting($who, 1) = $next and (HasLiteral(Store, $next) or HasLiteral(Drop, $next) or HasLiteral(Give, $next))
  HasFailed($who): OrderFailures($who) > 0 or FailedAt($who) = OrderNumber($who)
  Share($count): If(IsVague($count), all, $count)

  # It fights what comes near it, its master or its post, and is not lured further.
  Threat($foe): >-
    InSight($foe) and IsHostile($foe)
    and (Master(SELF) = $master and InSight($master) and Distance($foe, $master) < 8
         or Stance(SELF) = posted and Distance($foe, post) < 10 or Distance($foe) < 3)
  Prey($word, $foe): InSight($foe) and IsHostile($foe) and ($word = any or $word = monster or Entity($foe) = $word)

  Ahead($way): >-
    If($way = north, 1, If($way = south, -1, If($way = northeast or $way = northwest, 0.7,
    If($way = southeast or $way = southwest, -0.7, 0))))
  Aside($way): >-
    If($way = east, 1, If($way = west, -1, If($way = northeast or $way = southeast, 0.7,
    If($way = northwest or $way = southwest, -0.7, 0))))
  IsHeading($way): Ahead($way) != 0 or Aside($way) != 0
  Stride($who): Clamp(Default(OrderDetail($who, paces), 20), 1, 300)

deciders:
  serve:
    rules:
      - name: home is where it was first set down
        when: Exists(PosX(SELF)) and not Exists(PosX(home))
        remember: {PosX(home): PosX(SELF), PosY(home): PosY(SELF), PosZ(home): PosZ(SELF)}
      - {name: defend, when: Threat($foe), least: Distance($foe), do: Attack, target: $foe, backoff: 15, priority: 3}
      - {name: obey, when: Agreed($who) and not HasFailed($who), use: carry out, with: [$who], priority: 2}
      # For the moment between two orders.
      - {name: listen, when: "Master(SELF) = $who and Unanswered($who)", do: Await, target: $who, priority: 1}
      - {name: keep up, when: Stance(SELF) = following and Master(SELF) = $who, do: Follow, target: $who, timeout: 0}
      - name: go back to its post
        when: Stance(SELF) = posted and Distance(post) > 2.5
        do: WalkTo(PosX(post), PosY(post), PosZ(post))
        timeout: 300
      - {name: rest, do: Idle, timeout: 0, priority: -1}

  carry out:
    rules:
      - {name: come, when: "Asked($who, Come)", do: WalkTo, target: $who, answers: $who, timeout: 600, backoff: 0}
      - name: go to someone
        when: Asked($who, Go($other)) and IsPerson($other) and InSight($other)
        do: WalkTo
        target: $other
        answers: $who
        backoff: 0
        priority: 1
      - name: go there
        when: (Asked($who, Go($word)) or Asked($who, GoHome) and $word = home) and Nearest($word, $place)
        do: WalkTo(PosX($place), PosY($place), PosZ($place))
        answers: $who
        timeout: 600
        backoff: 0
      - name: go that way
        when: Asked($who, Go($way)) and IsHeading($way) or Asked($who, Leave)
        do: WalkTo(BoundX($who), BoundZ($who))
        answers: $who
        timeout: 300
        backoff: 0
      - name: attack
        when: Asked($who, Attack($word)) and Prey($word, $foe)
        least: Distance($foe)
        do: Attack
        target: $foe
        answers: $who
        backoff: 0
      - name: obtain
        when: Wants($who, $count, $item) and not HasHaul($who) and not TimeIsUp($who)
        use: obtain
        with: [$who, $count, $item]
      - name: keep it for the next order
        when: Wants($who, $count, $item) and (HasHaul($who) or TimeIsUp($who)) and KeepsHaul($who)
        do: Idle
        data: {seconds: 0}
        answers: $who
        priority: 1
      - name: bring it
        when: Wants($who, $count, $item) and (HasHaul($who) or TimeIsUp($who)) and $taker = Recipient($who)
        do: Give($item, Share($count))
        target: $taker
        answers: $who
        timeout: 600
        backoff: 0
        remember: &given {Done($who): {value: given, at: success}, DoneWith($who): $item}
      - name: give
        when: Asked($who, Give($count, $item)) and $taker = Recipient($who)
        do: Give($item, Share($count))
        target: $taker
        answers: $who
        timeout: 600
        backoff: 0
        remember: *given
      - name: store
        when: Asked($who, Store($count, $item))
        do: Store($item, Share($count))
        answers: $who
        timeout: 600
        backoff: 0
        remember: {Done($who): {value: stored, at: success}, DoneWith($who): $item}
      - {name: drop, when: "Asked($who, Drop($count, $item))", do: "Drop($item, Share($count))", answers: $who, backoff: 0}
      - name: accept
        when: Asked($who, Accept)
        do: Accept
        target: $who
        answers: $who
        backoff: 0
        remember: {Done($who): {value: accepted, at: success}, DoneWith($who): this}
      - name: pick up
        when: Asked($who, PickUp($item))
        do: PickUp($item)
        answers: $who
        timeout: 120
        backoff: 0
        remember: {Done($who): {value: picked, at: success}, DoneWith($who): $item}

  # Gather's counts are of what the bag is to hold, so that an errand that was interrupted goes on where it stopped.
  obtain:
    tree:
      selector:
        - name: gather
          when: Asked($who, Gather(*, *)) and IsWild($item) and $most = Had($who, $item) + Quota($who, $count, $item)
          do: Gather($item, $most, If(IsVague($count), Had($who, $item) + 1, $most))
          timeout: 0
          backoff: 0
          remember: &hauled {HaulOf($who): {value: OrderNumber($who), at: success}}
        - name: fetch
          when: Asked($who, Fetch(*, *)) or not IsWild($item)
          do: Fetch($item, If($count = some and $item != everything, 10, Share($count)))
          timeout: 600
          backoff: 0
          remember: *hauled
        - {name: note the failure, do: Idle, data: {seconds: 0}, remember: {FailedAt($who): OrderNumber($who)}}
