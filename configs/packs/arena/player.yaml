# The opponent, who is the same for every enemy: empties a rifle, ducks to reload, and comes up again.
characters:
  player: {layers: {Behaviour: hold the line}}

deciders:
  hold the line:
    rules:
      - {name: fire, when: Ammo(SELF) > 0 and Foe(SELF) = $foe, do: Fire, target: $foe}
      - {name: duck, when: Ammo(SELF) = 0 and not InCover(SELF), do: Duck}
      - {name: reload, when: Ammo(SELF) = 0 and InCover(SELF), do: Reload}

actions:
  fire:
    do: Fire
    target: $foe
    when: Foe(SELF) = $foe and Ammo(SELF) > 0
    effects: [Ammo(SELF) -= 1]
    outcomes:
      - {name: hit, odds: 0.8 - Distance($foe) / 100, effects: [Health($foe) -= 15]}
      - {name: miss}
  duck:
    do: Duck
    effects: [InCover(SELF)]
  reload:
    do: Reload
    duration: Random(3, 7)
    effects: [Ammo(SELF) = 5, not InCover(SELF)]
