# What players ask after a piece of gossip, and about what they said themselves. common/talk includes this.
format: 1
include: [common/questions]

define:
  # The deed that the mind has just spoken of to that player.
  Recounted($asker, $deed, $who): Cited($asker) = $who and Referent($asker, $who) <= 3 and Rumour($deed, $who)
  IsDoubt($intent): $intent = Marvel or $intent = AskIfSure or $intent = No

intents:
  AskWitnesses:
    <<: &cue {chat: true, match: anywhere}
    priority: 82
    examples: [witnesses, a witness, "(anyone|anybody|who) else (see|saw|know|knows|there)"]
  AskRecord:
    <<: *cue
    priority: 82
    examples: ["(stolen|stole|done (it|that|this)) before", (stolen|steal|stole) (anything|from you), always like that, (do|does) that (often|a lot), happen often,
      his first time, what else (did|has) <person>]
  AskParticulars:
    <<: *cue
    priority: 82
    examples: [with what, (what|how) did <person> help, helped with, how did (it|that) happen]
  Condemn:
    <<: *cue
    priority: 79
    examples: [arrest, arrested, jail, prison, punish, punished, shameful, criminal, do (something|anything) about, do about (it|that|him|her), a lesson,
      not (anyone|anybody|you|they) (arrest|arrested|stop|stopped|ban|punish|do anything),
      confront, have a word with, (beat|rough) <person> up, (ban|banish|report|stop|catch) <person>, kick <person> out,
      report a (crime|theft), happens to thieves, get away with]

dialogue:
  "follow-up: it saw it":
    meaning: Reply($doubt)
    when: IsDoubt($doubt) and Recounted($target, $deed, $who) and Rumour($deed, $who, SELF, *)
    priority: -10
    say: {en: [It is true. I saw it with my own eyes.], pt: É verdade. Vi com os meus olhos.}
  "follow-up: it was told":
    meaning: Reply($doubt)
    when: IsDoubt($doubt) and Recounted($target, $deed, $who)
    priority: -11
    say: {en: So I was told. I did not see it myself., pt: Foi o que me disseram. Eu não vi.}
  "follow-up: when":
    meaning: Reply(AskWhen)
    when: Recounted($target, $deed, $who) and Referent($target, $who) <= 1
    priority: -10
    say: {en: I did not mark the hour. I only know that it happened., pt: Não sei a hora. Só sei que aconteceu.}
  "follow-up: whom it has told":
    meaning: Reply(HaveYouTold)
    priority: -20
    say: {en: I keep no count of whom I tell. News gets round., pt: Não me lembro a quem contei. As notícias correm.}
  "follow-up: who else knows":
    meaning: Reply(AskWitnesses)
    priority: -20
    say: {en: I can only answer for my own eyes and ears. Ask around., pt: Só respondo por mim. Pergunta por aí.}
  "follow-up: more than once":
    meaning: Reply(AskRecord)
    when: Recounted($target, $deed, $who) and count($act where RumouredAct($deed, $who, $act, $victim, $teller)) > 1
    priority: -10
    say: {en: I know of more than one such time., pt: Sei de mais de uma vez.}
  "follow-up: only once":
    meaning: Reply(AskRecord)
    when: Recounted($target, $deed, $who)
    priority: -11
    say: {en: What I told you is the only time I know of., pt: Só sei dessa vez.}
  "follow-up: no record":
    meaning: Reply(AskRecord)
    priority: -20
    say: {en: Not that I know of., pt: "Que eu saiba, não."}
  "follow-up: the particulars":
    meaning: Reply(AskParticulars)
    priority: -20
    say: {en: "I paid no heed to the particulars. You would have to ask them.", pt: Não reparei nos pormenores.}
  "follow-up: its joke fell flat":
    meaning: Reply($verdict)
    when: ($verdict = Sympathise or $verdict = Grumble) and Referent($target, joke) <= 1
    priority: -10
    say: {en: I never said it was a good one., pt: Nunca disse que era boa.}
  "follow-up: it has pleased":
    meaning: Reply($verdict)
    when: >-
      ($verdict = Jest or $verdict = ShareDelight or $verdict = ShareUnease)
      and (Referent($target, joke) <= 1 or Referent($target, story) <= 1 or Referent($target, riddle) <= 1)
    priority: -10
    say: {en: I thought you might like that one., pt: Logo vi que ias gostar.}
  "follow-up: what should be done":
    meaning: Reply(Condemn)
    priority: -20
    say:
      en: I am no judge. I keep my eyes open, and I tell people what I know.
      pt: Não sou juiz. Fico de olho, e conto o que sei.
  "follow-up: why it did nothing":
    meaning: Reply(WhyNot)
    priority: -20
    say: {en: [Perhaps I should. I have no good answer to that.], pt: Talvez devesse. Não tenho boa resposta.}
  "follow-up: more lore":
    meaning: Reply(AskMore)
    when: Names($target, $topic) and $words = Words($target, Lore($topic))
    priority: -10
    say: {en: "[[$words]]", pt: "[[$words]]"}

  # It keeps the player's last words about each thing, and about themselves.
  "told: of a find":
    meaning: Reply(ShareFind)
    when: Names($target, $thing)
    priority: -12
    say: &noted {en: [That is good to know. I will remember it., "Oh? Good to know."], pt: É bom saber. Não me esqueço.}
    remember: {"ToldOf($target, $thing)": Typed($target), LastTold($target): Typed($target)}
  "told: of something":
    meaning: Reply(ShareFind)
    priority: -20
    say: *noted
    remember: {LastTold($target): Typed($target)}
  "told: of their life":
    meaning: Reply(ShareLife)
    priority: -20
    say:
      en: ["Is that so? Thank you for telling me.", I see. It is good to know you a little better.]
      pt: "Ai sim? Ainda bem que me contas."
    remember: {LastTold($target): Typed($target)}
  "recalled: of that thing":
    meaning: Reply(AskMemory)
    when: Names($target, $thing) and ToldOf($target, $thing) = $words
    priority: -10
    say: {en: 'You said, "[[$words]]".', pt: 'Disseste "[[$words]]".'}
  "recalled: the last that it was told":
    meaning: Reply(AskMemory)
    when: LastTold($target) = $words
    priority: -11
    say: {en: 'The last thing I remember you telling me is "[[$words]]".', pt: 'Lembro-me de dizeres "[[$words]]".'}
  "recalled: nothing":
    meaning: Reply(AskMemory)
    priority: -20
    say: {en: "I cannot call it to mind, I am afraid.", pt: Receio não me lembrar.}
