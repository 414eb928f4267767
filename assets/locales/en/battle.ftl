### Siege and Warren in play.

## The scoreboard and the window's title

battle-kills = Kills
battle-choosing = Choosing
battle-fighting = Fighting
# Follows the mode's name in the window's title.
battle-summary = wave { $wave }, score { $score }
