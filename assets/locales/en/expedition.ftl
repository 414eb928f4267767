### Expedition: its map, its ending and its results.

mode-expedition = Expedition
pitch-expedition = From the castle to the Goblin King, in one run
footnote-expedition = Each stage has the controls of its own mode. In the warren you keep every weapon
progress-stage = Stage
    .numbered = Stage { $number }

# For the window's title. $doing is a few words on the stage being played, or one of the attributes.
expedition-summary = stage { $number }, { $doing }
    .map = the map
    .retry = the banner
    .ending = the ending
    .results = score { $score }
expedition-stage-of = Stage { $number }/{ $count }
expedition-beyond = Beyond the King
battle-wave-of = WAVE { $wave }/{ $count }
battle-stage-cleared = STAGE CLEARED

## The map

map-heading = Which way?
    .one-way = Onward!
    .retry = Raise the banner!
map-retry-note = Your banner is spent. Lose another stage, and the run is over.
map-act-castle = The castle
map-act-flight = The flight
map-act-mountain = The mountain
map-act-warren = The warren
map-flight-goal = Give chase, and bring down their airship
map-boss-goal = Spend your gold at the camp, and then face the boss
map-omen = Omen: { $omen }
map-no-omen = No omen
map-prize = Prize: { $prize }
prize-hearts = all hearts back
prize-card = an upgrade
prize-relic = a relic
map-vote = Vote
    .alone = Go
map-waiting = Waiting for the others
map-seconds = Setting out in { $seconds }

## The ending

ending-heading = The King has fallen!
ending-story = The crown rolls across the floor, and the last goblins run for their holes. Tonight, the castle can sleep.
ending-stop = Stop as winners
ending-go-on = Go on without end

## The results

expedition-won = The Goblin King is beaten, on { $difficulty }
    .stopped = You came home with his crown.
    .went-on = Beat the King, and reached wave { $wave }
expedition-lost = Fell in stage { $number } of { $count }, on { $difficulty }

## How to Play

lesson-expedition-route = Choose your way
    .text = Ten stages lead to the King. At each fork the party votes. A way with an omen is harder, and pays an upgrade or a relic.
lesson-expedition-hero = One hero
    .text = Your cards, gold, hearts and score go with you. You get two hearts back between stages, and can buy more at the camp before each boss.
lesson-expedition-banner = One banner
    .text = The first time that you all fall, the banner lets you try that stage again.
lesson-expedition-flight = The flight
    .text = Your plane fires by itself. A crash spills some coins, and ends nothing.
lesson-expedition-warren = The warren
    .text = The last act is seen from above. You keep all four weapons, and your jump keys do your move.
lesson-expedition-king = The Goblin King
    .text = He fights in three ways, and each has its answer. Beat him, and then stop as winners or go on.
lesson-expedition-threat = Threat and the daily
    .text = Each win opens the next of eight steps of Threat, and each adds a rule. The daily is the same run for everyone.
