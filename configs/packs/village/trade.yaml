# For a game in which residents trade, and can be given a bed and a job. See docs/village.md.
game:
  beliefs: ["World(Trading)"]

define:
  # 1 for a stranger, down to 0.7 for a dear friend, and up to 1.6 for a rogue.
  Markup($who): RoundMethod(Clamp(1 - Regard($who) * If(Regard($who) > 0, 0.03, 0.06), 0.7, 1.6), 2)

conversations:
  trade:
    opens_on: AnyTrade
    when: World(Trading) and Exists(Job(SELF)) and not Asleep(SELF)
    topics:
      wares:
        lines:
          - {when: Regard($target) <= -12, say: I will have no dealings with you., goto: end}
          - do: Trade(Job(SELF), Markup($target))
          - {when: Markup($target) >= 1.1, say: "For you, it will cost more.", goto: end}
          - {when: Markup($target) <= 0.9, say: "For you, a friend's price.", goto: end}
          - say: [See what you like., Have a look.]
  new bed:
    when: World(Trading)
    topics:
      thanks: {say: "A bed of my own? Thank you. I will sleep there from now on."}
  new job:
    when: World(Trading)
    topics:
      thanks: {say: "So I am the [[Job(SELF)]] now. You will find me there in working hours."}

dialogue:
  no trade yet:
    meaning: Reply(AnyTrade)
    when: World(Trading) and not Exists(Job(SELF))
    priority: 1
    say: I have no trade. Give me work, and I will have something to sell.
  by coin:
    meaning: Reply(AskCurrency)
    when: World(Trading)
    priority: 1
    say: We deal in coins. Sell us something, and you will have some.
