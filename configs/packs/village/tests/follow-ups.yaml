tests:
  stands by its gossip, and keeps track of who is he and who is she:
    character: Odo
    events: Event(Action-End, Brom, Steal(pie), Mara)
    hear: any gossip
    expect: {words: "Brom stole Mara's pie"}
    then:
      - {hear: no way, expect: {words: with my own eyes}}
      - {hear: "he stole a pie?? when was that", expect: {intent: AskWhen, holds: "not Rumour(theft, Brom, player, *)"}}
      - {hear: has he stolen before, expect: {words: the only time}}
      - {hear: does Mara know, expect: {words: Mara}}
      - {hear: do you trust him, expect: {intent: OpinionOf(Brom)}}
      - {hear: do you like her, expect: {intent: OpinionOf(Mara)}}

  a pronoun reaches back four lines:
    character: Odo
    hear: who is Pip
    expect: {words: nephew}
    then:
      - {hear: what time is it, expect: {intent: WhatTime}}
      - {hear: thanks, expect: {intent: Thanks}}
      - {hear: how are you, expect: {intent: HowAreYou}}
      - {hear: hello, expect: {intent: Greet}}
      - {hear: do you trust him, expect: {words: Who or what}}

  knows its kin, and says which it has none of:
    character: Odo
    hear: are you married
    expect: {words: Greta is my wife}
    then:
      - {hear: do you have kids, expect: {words: I have no children}}
      - {hear: who is Tam, expect: {words: "Yara's grandfather"}}
      - {hear: who runs the bakery, expect: {words: Mara and Pip}}
      - {hear: where can I get a sword, expect: {words: see Brom at the smithy}}

  a name and a loss end with their clause:
    character: Odo
    hear: my name is Marek, I am new here
    expect: {intent: Introduce(Marek)}
    then: {hear: "Brom stole my axe, can you believe it?", expect: {intent: "Allege(Brom, Steal(axe), player)"}}

  a harsh word about something else is no insult:
    character: Odo
    hear: what is the best thing about this village
    then: {hear: and the worst, expect: {holds: "not Dislikes(player)"}}

  says back what it was told:
    character: Odo
    hear: my hut is by the river
    expect: {intent: ShareFind}
    then: {hear: do you remember where I live, expect: {words: my hut is by the river}}
