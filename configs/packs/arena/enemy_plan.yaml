# Says what it wants, and leaves the steps to the planner. A plan takes cover to be for ever, so the goals tell the two
# situations apart.
characters:
  plan: {layers: {Behaviour: fight by goals}}

deciders:
  fight by goals:
    plan:
      actions: [shoot, throw, approach, heal, halt]
      goals:
        - name: survive
          when: CanHeal(SELF) and Health(SELF) <= 30
          want: Health(SELF) > 30
        - name: recover
          when: CanHeal(SELF) and Foe(SELF) = $foe and (InCover($foe) or Doing(Behaviour) = Heal)
          want: Health(SELF) > 60
        - name: hurt the foe in cover
          when: Foe(SELF) = $foe and InCover($foe) and Grenades(SELF) > 0 and Health($foe) = $health
          want: Health($foe) < $health
        - name: be ready
          when: Foe(SELF) = $foe and InCover($foe)
          want: Ammo(SELF) = 6 and not CanApproach($foe)
        - name: win
          when: Foe(SELF) = $foe and not InCover($foe)
          want: Health($foe) <= 0
