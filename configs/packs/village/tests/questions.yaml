tests:
  a native knows who is who, and the way:
    character: Mara
    given: [PosX(SELF) = 0, PosZ(SELF) = 0, StationOf(anvil) = smithy, PosX(anvil) = -20, PosZ(anvil) = 0]
    hear: who is the blacksmith
    expect: {words: Brom is the smith}
    then:
      - {hear: where is he, expect: {words: Try the smithy}}
      - {hear: where is that, expect: {words: The smithy is about 20 paces to the west}}
      - {hear: what do you think of Hob, expect: {words: I do not care for Hob}}
      - {hear: and Greta, expect: {words: very fond of Greta}}
      - {hear: what do you do, expect: {words: I am the baker}}
      - {hear: give me some wood, expect: {words: none to give}}

  a newcomer knows none of the twenty:
    hear: who is the blacksmith
    expect: {words: about the blacksmith, intent: nothing}

  only those of the manor know its garden:
    minds: {Fenn: Fenn, Hob: Hob}
    hear: tell me about the manor
    expect: {words: rose arbour}
    then: {mind: Hob, hear: tell me about the manor, expect: {words: not for the likes of us}}

  a tale of one whom it saw steal is not taken for the only word of it:
    character: Mara
    events: Event(Action-End, Brom, Steal(pie), Pip)
    hear: Brom stole my axe
    expect: {words: fits with what I know}

  a tale is believed as far as its teller, and counts once:
    character: Mara
    hear: [Brom stole my axe, Brom stole my hat, Brom is a thief]
    expect: {words: only your word, holds: [Reputation(Brom) = -1.75, "Rumour(theft, Brom, player, player)"]}
    then:
      - given: Closeness(pal) = 9
        hear: {from: pal, text: Hob hit me}
        expect: {words: I believe you, holds: "Rumour(assault, Hob) = 0.8"}
      - hear: [who attacked someone, who told you that]
        expect: {words: I had it from pal}
      - hear: you stole my axe
        expect: {words: no such thing, holds: "not Rumour(*, SELF)"}
      - hear: I helped Pip
        expect: {holds: Reputation(player) = 0}
      - events: Event(Action-End, rob, Steal(pie), Pip)
        hear: {from: rob, text: Greta stole my purse}
        expect: {holds: "not Rumour(*, Greta)"}

  answers chatter from what it knows:
    character: Mara
    hear: so what time does your shift end, roughly?
    expect: {words: "from 5:00 until 14:00"}
    then:
      - {hear: are Odo and Greta man and wife, expect: {words: Odo is Greta's husband}}
      - {hear: are Odo and Isa man and wife, expect: {words: could not say}}
      - {hear: is Pip your son, expect: {words: Pip is my nephew}}
      - {hear: is Hob your brother, expect: {words: no kin of mine}}
      - {hear: is Joss always hammering, expect: {words: Joss is the carpenter}}
