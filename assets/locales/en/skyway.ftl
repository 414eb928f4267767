### Skyway in play.

## The scoreboard and the window's title

skyway-coins = Coins
skyway-flying = Flying
# Follows the mode's name in the window's title.
skyway-summary = level { $level }, score { $score }
