# What each of the twenty would tell a stranger of the others. Nobody says it of their own kin, whom common/talk describes.
define:
  MaySketch($neighbour): IsNative(SELF) and not IsKin(SELF, $tie, $neighbour)

dialogue:
  a sketch of Brom:
    meaning: Sketch(Brom)
    when: MaySketch(Brom)
    say: "Brom is the smith, and Tilda's father. He is a man of few words, and his work is sound."
  a sketch of Tilda:
    meaning: Sketch(Tilda)
    when: MaySketch(Tilda)
    say: "Tilda is Brom's daughter and his apprentice, though she would rather see the world."
  a sketch of Mara:
    meaning: Sketch(Mara)
    when: MaySketch(Mara)
    say: "Mara is the baker. She is up before dawn, bakes a fine rye loaf, and knows everyone's business."
  a sketch of Pip:
    meaning: Sketch(Pip)
    when: MaySketch(Pip)
    say: "Pip is Mara's nephew, a young lad who minds her counter when he is not chattering."
  a sketch of Odo:
    meaning: Sketch(Odo)
    when: MaySketch(Odo)
    say: "Odo keeps the inn with his wife Greta, and would talk all night."
  a sketch of Greta:
    meaning: Sketch(Greta)
    when: IsNative(SELF)
    say: "Greta is the cook at the inn, and [[Words($target, Kinship(Greta))]]. Her mutton stew is the best thing in the village."
  a sketch of Hob:
    meaning: Sketch(Hob)
    when: MaySketch(Hob)
    say: "Hob is the miller. He and Mara have quarrelled over the price of flour."
  a sketch of Alden:
    meaning: Sketch(Alden)
    when: MaySketch(Alden)
    say: "Alden is the farmer, and Nell's husband. He worries about everything."
  a sketch of Nell:
    meaning: Sketch(Nell)
    when: MaySketch(Nell)
    say: "Nell runs the dairy at the farm, with her husband Alden."
  a sketch of Wren:
    meaning: Sketch(Wren)
    when: MaySketch(Wren)
    say: "Wren is the shepherd, Alden and Nell's daughter. She is happiest among sheep."
  a sketch of Joss:
    meaning: Sketch(Joss)
    when: MaySketch(Joss)
    say: "Joss is the carpenter. He is married to Isa the weaver, and Lark is their child."
  a sketch of Isa:
    meaning: Sketch(Isa)
    when: MaySketch(Isa)
    say: "Isa is the weaver, and Joss's wife."
  a sketch of Lark:
    meaning: Sketch(Lark)
    when: MaySketch(Lark)
    say: "Lark is Joss and Isa's child, and is everywhere at once."
  a sketch of Ansel:
    meaning: Sketch(Ansel)
    when: MaySketch(Ansel)
    say: "Ansel is the priest. You will find him at the chapel."
  a sketch of Yara:
    meaning: Sketch(Yara)
    when: MaySketch(Yara)
    say: "Yara is the herbalist, and looks after her grandfather Tam."
  a sketch of Tam:
    meaning: Sketch(Tam)
    when: MaySketch(Tam)
    say: "Tam is Yara's grandfather, an old man who has long since stopped working."
  a sketch of Kesh:
    meaning: Sketch(Kesh)
    when: MaySketch(Kesh)
    say: "Kesh keeps the watch at the gate by day."
  a sketch of Dunstan:
    meaning: Sketch(Dunstan)
    when: MaySketch(Dunstan)
    say: "Dunstan keeps the watch by night, and sleeps all morning."
  a sketch of Edith:
    meaning: Sketch(Edith)
    when: MaySketch(Edith)
    say: "Edith is the lady of the manor."
  a sketch of Fenn:
    meaning: Sketch(Fenn)
    when: MaySketch(Fenn)
    say: "Fenn is Edith's gardener."
