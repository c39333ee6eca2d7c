# For a character that takes no orders, and says so: `include: [common/declining]`.
# A pack's own line for an order has a higher priority, and so is said instead.
format: 1
include: [common/errands]

dialogue:
  declines an order:
    meaning: Reply($order)
    when: Asked($target, $order)
    priority: -30
    say:
      en: ["I am afraid I cannot do that for you.", "Sorry, I have my own things to see to."]
      pt: [Receio não poder fazer isso por ti., "Desculpa, tenho as minhas coisas para tratar."]
  declines a further order:
    meaning: Queued($order)
    priority: -30
    say: {en: The same goes for the rest., pt: O mesmo vale para o resto.}
  was not going to:
    meaning: Reply(Dont($order))
    priority: -30
    say: {en: As you wish., pt: Como queiras.}
  declines a doubtful order:
    meaning: Confirm($order, $words)
    priority: -10
    say:
      en: ["I must leave that to you, I am afraid.", "I cannot help you there, I am afraid."]
      pt: "Receio ter de deixar isso para ti."
  declines an order about anything:
    meaning: UnknownValue($order, $word)
    when: IsErrand($order)
    priority: -10
    say: {en: I am afraid I cannot do that for you., pt: Receio não poder fazer isso por ti.}
  declines half an order:
    meaning: MissingValue($order)
    when: IsErrand($order)
    priority: -10
    say: {en: I am afraid I cannot do that for you., pt: Receio não poder fazer isso por ti.}

define:
  IsErrand($order): >-
    HasLiteral(Gather, $order) or HasLiteral(Give, $order) or HasLiteral(Build, $order) or HasLiteral(Attack, $order)
    or HasLiteral(Eat, $order) or HasLiteral(Store, $order) or HasLiteral(Drop, $order) or HasLiteral(Cook, $order)
    or HasLiteral(Go, $order)
