# How he gets a thing that he has settled on: he claims it, walks to where he saw it, and does what it calls for.
define:
  Available($thing): not IsUnreachable($thing) and not IsThorny($thing) and not Risky($thing)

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
      - {name: chop, when: InSight($thing) and IsChoppable($thing), do: Chop, target: $thing}
      - {name: mine, when: InSight($thing) and IsMineable($thing), do: Mine, target: $thing}
      - name: weave a trap
        when: InSight($thing) and RabbitHole($thing) and Carried(trap) = 0
        do: Build(trap)
      - name: set the trap
        when: InSight($thing) and RabbitHole($thing) and Carried(trap) > 0
        do: Drop(trap)
        target: $thing

  # If it is no longer there, he forgets it.
  approach:
    rules:
      - name: go and look
        when: not InSight($place) and PosX($place) = $x and PosZ($place) = $z
        do: GoTo($x, $z)
        timeout: 150
        backoff: 480
