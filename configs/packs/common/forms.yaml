# The last resort: a line of which only the form is known, such as a question of where or a request. It is answered from
# what the line names, and otherwise with what fits any line of that form. common/talk includes this.
format: 1
include: [common/questions]

slots:
  it_cue:
    words: [it, they, them, that, those, these]
  asking_cue:
    words: [how, what, why, when, is, are, was, does, do, did, can, could, will, would, should]

intents:
  "form: what":
    <<: &form {chat: true, match: opening}
    meaning: AskWhat
    priority: 20
    examples: [what, which, any, anything, how]
  "form: whether":
    <<: *form
    meaning: AskWhether
    priority: 20
    examples: [is, are, was, does, did, has, am i, do (i|we|they), (will|would|could|can) (it|that|they|this|there|he|she)]
  "form: of it":
    <<: *form
    meaning: AskOfIt
    priority: 36
    examples: ["(what|how|is|are|does|do|will) <it_cue>", "(what|how) <text> (it|them)", what (is|are|does|do) (it|they)]
  "form: how many":
    <<: *form
    meaning: AskHowMany
    priority: 22
    examples: [how many, how much]
  "form: of the character":
    <<: *form
    meaning: AskOfSelf
    priority: 21
    examples: [do you, are you, would not you, do not you, are not you]
  "form: of what it knows":
    <<: *form
    meaning: AskIfKnows
    priority: 22
    examples: [do you know, know any, (have you|you) heard of, heard of]
  "form: of its doings":
    <<: *form
    meaning: AskExperience
    priority: 21
    examples: [did you, were you, have you, did not you, were not you, tried, been to, thought (of|about)]
  "form: where":
    <<: *form
    meaning: AskWhere
    priority: 24
    examples: [where, which house, whereabouts]
  "form: the way":
    <<: *form
    meaning: AskWay
    priority: 62
    examples: [(which|what) (way|direction), how far, (is it|is that|are they) (far|close|near), far, how do i get there,
      coords, coordinates]
  "form: who":
    <<: *form
    meaning: AskWho
    priority: 24
    examples: [who, whose, (can|could|does|did|has|would|is there) (anyone|anybody|someone)]
  "form: when":
    <<: *form
    meaning: AskWhen
    priority: 38
    examples: [when (is|does|will|did|do|are|was|can), how long, how often, how soon, since when, what hours]
  "form: a favour":
    <<: *form
    meaning: AskFavour
    priority: 21
    examples: [can you, you can, mind doing, i need you to, i want you to, help me, do me a favour, do me a favor,
      are you able to]
  "form: a command":
    <<: *form
    meaning: AskFavour
    priority: 12
    examples: [put, use, equip, wear, plant, replant, dig, feed, heal, open, close, shut, carry, throw, burn, light, fish,
      ride, climb, swim, push, pull, hold, catch, sort, clean, fill, refuel, check, explore, scout, harvest, pick,
      take, bring, keep, show, lure, shave, tame, set, turn, jump, sleep, call, add, chase, wake, send, lead, hand, give,
      ring, book, introduce, distract, hammer, switch, attack, kill, make, build, get, find, leave, stand, teach, fix]
  "form: a ban":
    <<: *form
    meaning: AskNotTo
    priority: 15
    examples: [do not, try not to, make sure not to]
  "form: an offer":
    <<: *form
    meaning: Offer
    priority: 58
    examples: ["[do you] want me to", shall i, i (could|can) (help|fix|bring|get|supply|make|build|give)]

dialogue:
  # From what the line names
  "named: lore, to a question":
    meaning: Reply($question)
    when: IsOpenQuestion($question) and Names($target, $topic) and $words = Words($target, Lore($topic))
    priority: -12
    say: &words {en: "[[$words]]", pt: "[[$words]]"}
  "named: lore, to a question that was not understood":
    meaning: NotUnderstood
    style: question
    when: Names($target, $topic) and $words = Words($target, Lore($topic))
    priority: 5
    say: *words
  "named: lore, to what was not understood":
    meaning: NotUnderstood
    style: statement
    when: Names($target, $topic) and IsRemarkable($topic) and $words = Words($target, Lore($topic))
    priority: 5
    say: *words
  "named: lore, to a word or two":
    meaning: NotUnderstood
    style: unknown
    when: Names($target, $topic) and IsRemarkable($topic) and $words = Words($target, Lore($topic))
    priority: 5
    say: *words
  "named: where it is, to a word or two":
    meaning: NotUnderstood
    style: unknown
    when: Names($target, $word) and Nearest($word, $thing) and not KeepsThingsFrom($target)
    priority: 4
    say: {en: "[[Words($target, Reply(WhereIs($word)))]]", pt: "[[Words($target, Reply(WhereIs($word)))]]"}
  "named: someone, in a remark that was not understood":
    meaning: NotUnderstood
    style: statement
    when: Names($target, $who) and KnowsPerson($who) and Distrusts($who)
    priority: 4
    say: {en: "[[Words($target, Reply(ShareNews))]]", pt: "[[Words($target, Reply(ShareNews))]]"}
  "named: lore, to a question with a word that is not known":
    meaning: UnknownValue($question, $word)
    when: IsAboutSomething($question) and Names($target, $topic) and $words = Words($target, Lore($topic))
    priority: -8
    say: *words
  "named: lore, to what if":
    meaning: Reply(AskWhatIf)
    when: Names($target, $topic) and IsRemarkable($topic) and $words = Words($target, Lore($topic))
    priority: -12
    say: *words
  "named: lore, of it":
    meaning: Reply(AskOfIt)
    when: Concerns($target, $topic) and Referent($target, $topic) <= 1 and $words = Words($target, Lore($topic))
    priority: -12
    say: *words
  "named: someone, to a question":
    meaning: Reply($question)
    when: IsOpenQuestion($question) and Names($target, $who) and KnowsPerson($who)
    priority: -11
    say:
      en: ["I could not say. You would have to ask [[Words($target, Whom($who))]].", "That is one for [[Words($target, Whom($who))]] to answer."]
      pt: "Não sei. Tens de perguntar a [[Words($target, Whom($who))]]."
  "named: someone who has a sketch":
    meaning: Reply($question)
    when: >-
      ($question = AskWhat or $question = AskWhether) and Names($target, $who) and not KeepsThingsFrom($target)
      and $words = Words($target, Sketch($who))
    priority: -10
    say: *words
  "named: a rogue, in a remark":
    meaning: Reply($remark)
    when: ($remark = ShareNews or $remark = ShareView or $remark = ShareUnease) and Names($target, $who) and Distrusts($who)
    priority: -12
    say:
      en: "That may be. I have my own doubts about [[Words($target, Whom($who))]]."
      pt: "Talvez. Eu também desconfio de [[Words($target, Whom($who))]]."
  "named: a workplace, to who":
    meaning: Reply(AskWho)
    when: Names($target, $place) and WorksAt($one, $place) and not KeepsThingsFrom($target)
    priority: -10
    say: {en: "[[Words($target, Reply(WhoWorksAt($place)))]]", pt: "[[Words($target, Reply(WhoWorksAt($place)))]]"}
  "named: a place or a person, to where":
    meaning: Reply(AskWhere)
    when: Names($target, $thing) and not KeepsThingsFrom($target)
    priority: -10
    say: &way {en: "[[Words($target, Reply(WhereIs($thing)))]]", pt: "[[Words($target, Reply(WhereIs($thing)))]]"}
  "named: the way to what was spoken of":
    meaning: Reply(AskWay)
    when: Concerns($target, $thing) and not KeepsThingsFrom($target)
    priority: -10
    say: *way
  "named: how many it has":
    meaning: Reply(AskHowMany)
    when: Names($target, $word) and IsWordFor($word, $kind) and Possesses($kind, $count) and not KeepsThingsFrom($target)
    priority: -10
    say: {en: "[[Words($target, Reply(DoYouHave($word)))]]", pt: "[[Words($target, Reply(DoYouHave($word)))]]"}

  # From the form alone
  "form: what":
    meaning: Reply($question)
    when: $question = AskWhat or $question = AskOfIt
    priority: -20
    say:
      en: ["I could not tell you, I am afraid.", "That I do not know.", "Good question. I wish I knew."]
      pt: [Não te sei dizer., Isso não sei.]
  "form: whether":
    meaning: Reply(AskWhether)
    priority: -20
    say:
      en: ["I could not say, one way or the other.", "It may be. I do not know for sure."]
      pt: ["Não sei se sim ou se não."]
  "form: how many":
    meaning: Reply(AskHowMany)
    priority: -20
    say: {en: I could not put a number on it., pt: Não te sei dar um número.}
  "form: of the character":
    meaning: Reply(AskOfSelf)
    priority: -20
    say: {en: [I have never given that much thought., I could not rightly say.], pt: Nunca pensei muito nisso.}
  "form: of what it knows":
    meaning: Reply(AskIfKnows)
    priority: -20
    say: {en: "No, I know nothing of that.", pt: "Não, disso não sei nada."}
  "form: of its doings":
    meaning: Reply(AskExperience)
    priority: -20
    say: {en: Not that I can recall., pt: "Que me lembre, não."}
  "form: where":
    meaning: Reply(AskWhere)
    priority: -20
    say: {en: "I could not tell you where, I am afraid.", pt: Receio não saber onde.}
  "form: the way":
    meaning: Reply(AskWay)
    priority: -20
    say: {en: "Tell me what you are looking for, and I will say if I know the way.", pt: "Diz o que procuras, e eu vejo se sei o caminho."}
  "form: who":
    meaning: Reply(AskWho)
    priority: -20
    say: {en: "I could not tell you who, I am afraid.", pt: Não te sei dizer quem.}
  "form: when":
    meaning: Reply(AskWhen)
    priority: -20
    say: {en: "I could not put a time on it.", pt: "Não sei dizer quando, nem por quanto tempo."}
  "form: a favour":
    meaning: Reply(AskFavour)
    priority: -20
    say: {en: "I do not know how to do that for you, I am afraid.", pt: Receio não saber fazer isso por ti.}
  "form: a ban":
    meaning: Reply(AskNotTo)
    priority: -20
    say: {en: [I will try not to., All right. I will bear that in mind.], pt: Vou tentar.}
  "form: an offer":
    meaning: Reply(Offer)
    priority: -20
    say: {en: That is good of you to offer. I leave it to you., pt: É bondade tua. Tu é que sabes.}

define:
  # What the player's line names, and what either of them named just before it.
  Names($speaker, $thing): Referent($speaker, $thing) = 0 and $thing != here and $thing != SELF and $thing != $speaker
  Concerns($speaker, $thing): Referent($speaker, $thing) <= 2 and $thing != here and $thing != SELF and $thing != $speaker
  # Whether its lore is worth saying to one who only mentions it.
  IsRemarkable($nothing): false
  IsOpenQuestion($intent): >-
    $intent = AskWhat or $intent = AskWhether or $intent = AskOfIt or $intent = AskHow or $intent = AskWhen or $intent = AskWho
    or $intent = AskCause or $intent = AskAdvice or $intent = AskMeaning or $intent = AskHowMany
    or $intent = AskOpinion or $intent = AskIfKnows or $intent = AskOfOthers
  IsAboutSomething($intent): >-
    HasLiteral(TellAbout, $intent) or HasLiteral(OpinionOf, $intent) or HasLiteral(HowToMake, $intent)
