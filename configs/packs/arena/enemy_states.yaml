# Has a mode for each phase of the fight, and says what leads from one to the next.
characters:
  states: {layers: {Behaviour: fight by modes}}

deciders:
  fight by modes:
    states:
      any:
        go: {to: patch up, when: CanHeal(SELF) and Health(SELF) <= 30}
        failed: engage
      engage:
        when: Foe(SELF) = $foe
        states:
          close in:
            do: Approach
            target: $foe
            go: {to: attack, when: not CanApproach($foe)}
          attack:
            do: Shoot
            target: $foe
            go:
              - {to: close in, when: CanApproach($foe)}
              - {to: lull, when: InCover($foe)}
              - {to: reload, when: Ammo(SELF) = 0}
          reload: {do: Halt, done: attack}
          # A group starts in the first of its states that holds. This one starts again after each action.
          lull:
            go:
              - {to: attack, when: not InCover($foe)}
              - {to: patch up, when: CanHeal(SELF) and Health(SELF) <= 60}
            done: lull
            states:
              bombard: {when: CanThrow($foe), do: Throw, target: $foe}
              top up: {do: Halt}
      patch up: {do: Heal, done: engage}
