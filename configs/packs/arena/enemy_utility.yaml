# Scores every action on every decision. The weights say what matters most, and the curves say when.
characters:
  utility: {layers: {Behaviour: fight by scores}}

deciders:
  fight by scores:
    utility:
      options:
        heal:
          when: CanHeal(SELF)
          do: Heal
          weight: 1.8
          consider:
            hurt: {input: Health(SELF), points: {30: 1, 40: 0.5, 60: 0.3, 65: 0}}
            not under fire: {input: Foe(SELF) = $foe and InCover($foe), floor: 0.4}
        throw:
          when: Foe(SELF) = $foe and CanThrow($foe)
          do: Throw
          target: $foe
          weight: 0.9
          consider:
            foe in cover: InCover($foe)
        shoot:
          when: Foe(SELF) = $foe and CanShoot($foe)
          do: Shoot
          target: $foe
          consider:
            likely to hit: {input: HitChance($foe), from: 0.1, to: 0.8}
        approach:
          when: Foe(SELF) = $foe and CanApproach($foe)
          do: Approach
          target: $foe
          consider:
            far away: {input: Distance($foe), from: 4, to: 12}
        halt:
          do: Halt
          weight: 0.6
          inertia: 1  # a reload that is broken off is wasted
          consider:
            low on ammo: {input: Ammo(SELF), from: 6, to: 0, floor: 0.05}
