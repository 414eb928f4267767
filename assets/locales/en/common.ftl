### Words that several screens share.

thousands-separator = ,
player-count =
    { $count ->
        [one] { $count } player
       *[other] { $count } players
    }

mode-siege = Siege
mode-skyway = Skyway
mode-warren = Warren
difficulty-easy = Easy
difficulty-normal = Normal
difficulty-hard = Hard
