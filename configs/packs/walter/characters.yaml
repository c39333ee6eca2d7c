characters:
  walter:
    extends: survivor
    description: Careful, willing, and afraid of the dark.
    layers: {Behaviour: live}

# What comes first. Each rule leaves its reason in Why(SELF), so that he can tell a player who asks.
deciders:
  live:
    rules:
      - name: never be in the dark
        use: hold_light
        priority: 10
        remember: {Why(SELF): dark}
      - name: fight or flee
        use: meet_danger
        priority: 9
        remember: {Why(SELF): danger}
      - name: eat
        use: eat
        priority: 8
        remember: {Why(SELF): hunger}
      - name: warm up
        use: warm_up
        priority: 7
        remember: {Why(SELF): cold}
      - name: spend the night by a fire
        use: spend_the_night
        priority: 6
        remember: {Why(SELF): night}
      - name: keep his kit in order
        use: keep_kit
        priority: 2
      - name: work
        use: work
        priority: 1
