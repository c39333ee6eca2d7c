# Tries its branches from the top. An action runs to its end, unless its `while` lapses or there is an emergency.
characters:
  tree: {layers: {Behaviour: fight by branches}}

deciders:
  fight by branches:
    tree:
      reactive_selector:
        - {name: patch up, when: CanHeal(SELF) and Health(SELF) <= 30, do: Heal}
        - name: engage
          when: Foe(SELF) = $foe
          selector:
            - {name: close in, when: CanApproach($foe), do: Approach, target: $foe}
            - name: use the lull
              when: InCover($foe)
              selector:
                - {name: recover, when: CanHeal(SELF) and Health(SELF) <= 60, do: Heal}
                - {name: bombard, while: InCover($foe) and CanThrow($foe), do: Throw, target: $foe}
                - {name: top up, while: InCover($foe) or Ammo(SELF) = 0, do: Halt}
            - {name: attack, when: CanShoot($foe), do: Shoot, target: $foe}
            - {name: reload, do: Halt}
