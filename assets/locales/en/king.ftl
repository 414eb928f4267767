## The Goblin King, who ends an expedition.

goblin-warren-king = The Goblin King
    .advice = Knock the crown off him, and the war is over

## What to do in each third of his life. Each stays on the screen, on one line.

hint-king-1 = Use your move to pass his shockwaves
hint-king-2 = Hide from his fire behind a pillar
hint-king-3 = When the roof falls, stand close to him
