characters:
  walter:
    extends: companion
    description: Careful, willing, and afraid of the dark.
    layers: {Behaviour: live, Dialogue: talk, Gesture: gesture}
    # obliging: a stranger's social importance. forgiving: he takes an apology after fewer blows than this.
    # lazy: the half minutes that he lies in after dawn.
    traits: {obliging: 20, forgiving: 3, chatty: 5, lazy: 0}
    goals: {SeeTheDawn: {significance: 9, likelihood: 0.9}}
  wilma:
    extends: walter
    description: Does nothing for a stranger, forgives no blow, rises late, and does not mind the dark.
    traits: {obliging: 2, forgiving: 1, chatty: 2, lazy: 2}
    goals: {SeeTheDawn: {significance: 1, likelihood: 0.9}}

# What comes first. Each rule leaves its reason in Why(SELF), so that he can tell a player who asks.
deciders:
  live:
    rules:
      - name: never be in the dark
        use: hold_light
        priority: 10
        remember: {Why(SELF): dark}
      - name: fight for a player
        when: IsHuman(*) and Health(SELF) > 60 and Toll(SELF) < Health(SELF) / 2
        use: take_sides
        priority: 9.5
      - name: fight or flee
        use: meet_danger
        priority: 9
        remember: {Why(SELF): danger}
      - name: get his backpack
        use: shoulder_pack
        priority: 8.5
        remember: {Why(SELF): gear}
      - name: eat
        when: not Shaken(SELF) or Hunger(SELF) < 20
        use: eat
        priority: 8
        remember: {Why(SELF): hunger}
      - name: warm up
        use: warm_up
        priority: 7
        remember: {Why(SELF): cold}
      - name: cool down
        use: cool_down
        priority: 7.1
        remember: {Why(SELF): heat}
      - name: look after the others
        use: look_after
        priority: 6.8
      - name: keep company in the dark
        when: Dark(SELF)
        use: brave_the_dark
        priority: 6.5
      - name: spend the night by a fire
        use: spend_the_night
        priority: 6
        remember: {Why(SELF): night}
      - name: act on his feelings
        use: act_on_feelings
        priority: 5
      - name: do as he is asked
        use: obey
        priority: 4
      - name: brace for a fight
        when: Braced(SELF) and not BadPlaceToStop(SELF)
        use: brace
        priority: 3.5
        remember: {Why(SELF): bracing}
      - name: lie in
        when: World(CurrentSegment) < Trait(lazy) and World(Day) > 1 and Hardship(SELF) = none
        do: Wait
        priority: 3
        remember: {Why(SELF): lazy}
      - name: keep his kit in order
        when: not Shaken(SELF)
        use: keep_kit
        priority: 2
      - name: work as the camp's builder
        when: Project($recipe) and ($recipe = firepit or Plot($recipe) >= 0) and $recipe != coldfire
        use: work
        claim: {thing: Role(builder), keep: true, expires: 480}
        priority: 1.5
      - name: work
        use: work
        priority: 1
