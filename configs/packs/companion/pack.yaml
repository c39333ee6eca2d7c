format: 1
description: A companion for Luanti, who follows, guards, gathers and fetches for one player.
include: [common/talk, common/errands, common/personality, common/senses]

# docs/companion.md says what each means.
game:
  beliefs: [
    "Master(SELF)", "Trouble(SELF)", "Moved(SELF)", "IsStuck(SELF)", "FacingX(SELF)", "FacingZ(SELF)", "PosY(*)",
    "InInventory(*)", "InChest(*)", "Quantity(*)", "IsItem(*)", "IsFood(*)", "IsCrop(*)", "IsTool(*)", "WordForMany(*)"]

characters:
  companion:
    extends: person
    traits: {agreeableness: [6, 10], extroversion: [4, 9]}
    senses: {sight: 24}
    keep: Entity($it) = chest
    # Between orders it follows, holds its post, or rests.
    beliefs: {Stance(SELF): following}
    layers: {Behaviour: serve, Dialogue: report, Gesture: body language}
