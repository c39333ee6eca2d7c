# Nobody is told what they know already. While two greet each other, each posts how many of each person's deeds it knows of.
define:
  DeedsKnown($deed, $who): sum(1 where RumouredAct($deed, $who, $act, $victim, *) > 0)

deciders:
  speak and listen:
    rules:
      - name: show what it knows
        when:
          - Doing(Behaviour) = Converse and Rumour($deed, $who)
          - $count = DeedsKnown($deed, $who) and not Posted(Knows(SELF, $deed, $who)) = $count
        post: {note: "Knows(SELF, $deed, $who)", value: $count, expires: 60}
      - use: speak

dialogue:
  # It then counts as told, so that any further news comes up next time.
  old news:
    meaning: News($deed, $who)
    when: Posted(Knows($target, $deed, $who)) >= DeedsKnown($deed, $who)
    priority: 1
    say: "[[Words($target, Chat)]]"
