tests:
  prices follow what it thinks of the customer:
    character: Mara
    given: World(Trading)
    hear: what do you sell?
    expect: {do: "Trade(baker, 1)", target: player}
    then:
      - {result: succeeded, given: Closeness(player) = 5, hear: trade, expect: [{words: friend's price}, {do: "Trade(baker, 0.85)"}]}
      - {result: succeeded, given: Closeness(player) = -5, hear: trade, expect: [{words: cost more}, {do: "Trade(baker, 1.3)"}]}
      - result: succeeded
        events: Event(Action-End, player, Attack, SELF)
        hear: trade
        expect: {words: no dealings}

  no trade in a game that has none:
    character: Mara
    hear: what do you sell?
    expect: {not: "Trade(*, *)"}
