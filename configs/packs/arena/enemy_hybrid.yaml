# A tree makes the plain moves cheaply, and hands the hard ones to the search: what to do with a lull, and whether to
# heal or to go for the kill.
characters:
  hybrid: {layers: {Behaviour: fight by both}}

deciders:
  fight by both:
    tree:
      when: Foe(SELF) = $foe
      selector:
        - {name: close in, when: CanApproach($foe), do: Approach, target: $foe}
        - name: think
          while: InCover($foe) or Health(SELF) <= 45 or Ammo(SELF) = 0 or Doing(Behaviour) = Heal
          use: think ahead
          with: [$foe]
        - {name: attack, when: CanShoot($foe), do: Shoot, target: $foe}
