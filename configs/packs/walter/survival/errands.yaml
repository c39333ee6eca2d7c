# How he gets a thing that he has settled on: he claims it, walks to where he saw it, and does what it calls for.
define:
  Available($thing): not IsUnreachable($thing) and not IsThorny($thing) and not Risky($thing) and not Spared($thing)
  # He leaves what players have planted, built or put down, unless he is sent to fetch. A camp keeps its trees.
  Spared($thing): >
    IsOwned($thing) and not (Asked($who, Gather(*, *)) and not IsChoppable($thing) and not Trap($thing))
    or IsChoppable($thing) and InCamp($thing)

deciders:
  # The checks are here and not in the options of `work`, so that they are made for the winner and not for hundreds.
  collect:
    rules:
      - name: go for it unless another has
        when: Available($thing)
        use: handle
        with: [$thing]
        claim: $thing
        remember: {Errand(SELF): $thing}

  handle:
    rules:
      - {name: get there, when: $place = $thing, use: approach, with: [$place], priority: 3}
      - name: empty the trap and set it again
        when: InSight($thing) and NeedsAHand($thing)
        do: CheckTrap
        target: $thing
        priority: 2
      - {name: pick, when: InSight($thing) and IsCollectable($thing), do: Pick, target: $thing}
      - name: pick up
        when: InSight($thing) and IsPickable($thing) and not Trap($thing)
        do: PickUp
        target: $thing
      - name: chop
        when: InSight($thing) and IsChoppable($thing) and not IsBurning($thing)
        do: Chop
        target: $thing
        remember: {Felled(SELF): "Min(Default(Felled(SELF), 0) + 1, 3)"}
      - {name: mine, when: InSight($thing) and IsMineable($thing), do: Mine, target: $thing}
      - name: weave a trap
        when: InSight($thing) and RabbitHole($thing) and Carried(trap) = 0
        do: Build(trap)
      - name: set the trap
        when: InSight($thing) and RabbitHole($thing) and Carried(trap) > 0
        do: Drop(trap)
        target: $thing

  # If it is no longer there, he forgets it. If it is there and he walks off again, he is in no hurry to come back.
  approach:
    rules:
      - {name: arrive, when: InSight($place) and Bound(SELF) = $place, remember: {Reached($place): Time(SELF)}}
      - name: go and look
        when: not InSight($place) and not Time(SELF) - Reached($place) < 90 and not Daunted($place)
        do: GoTo(PosX($place), PosZ($place))
        timeout: 150
        backoff: 480
        remember: {Bound(SELF): $place, Errand(SELF): $place}

  step_up:
    rules:
      - {name: get there, use: approach, with: [$place], priority: 1}
      - name: go right up
        when: InSight($place) and Distance($place) > 3 and not Time(SELF) - StoodAt($place) < 60
        do: GoTo(1.5)
        target: $place
        remember: {StoodAt($place): {value: Time(SELF), at: success}}
