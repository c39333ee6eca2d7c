# Fights that he picks for a player's sake. They come before survival/danger.yaml, which would have him back away.
define:
  Beatable($foe): InSight($foe) and Default(Damage($foe), 0) * Health($foe) / BestDamage(SELF) / 5 < Health(SELF) / 3
  Prey($word, $foe): >
    Beatable($foe)
    and (($word = any or $word = monster) and IsHostile($foe) or Entity($foe) = $kind and Covers($word, $kind))
  SetOn($who, $foe): >
    Asked($who, Attack($word)) and Prey($word, $foe) or Asked($who, Help) and Attacking($foe) = $who and Beatable($foe)
  Menace($foe): Attacking($foe) = $who and $who != SELF and GratefulTo($who) and Beatable($foe)

deciders:
  take_sides:
    rules:
      - name: arm himself
        when:
          - (Menace($foe) or SetOn($who, $foe)) and not Dark(SELF)
          - Weapon($weapon) and Damage($weapon) = BestDamage(SELF) and not Armed(SELF)
        do: Equip($weapon)
        priority: 3
      - name: attack when asked
        when: SetOn($who, $foe)
        do: Fight
        target: $foe
        answers: $who
        least: Distance($foe)
        priority: 2
        remember: {Why(SELF): orders}
      - name: defend a benefactor
        when: Menace($foe)
        do: Fight
        target: $foe
        least: Distance($foe)
        priority: 1
        remember: {Why(SELF): gratitude}
