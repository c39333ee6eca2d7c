include: [common/talk, common/orders]
game: {beliefs: ["Health(SELF)"]}
characters:
  troll: {layers: {Behaviour: live}}
deciders:
  live:
    rules:
      - {when: Health(SELF) < 5, do: Heal, priority: 1}
      - {when: "Asked($who, Follow)", do: Follow, target: $who, timeout: 0}
dialogue:
  agree: {meaning: Reply(Follow), say: Grok come.}
