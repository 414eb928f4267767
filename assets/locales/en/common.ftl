### Words that several screens share.

thousands-separator = ,
player-count =
    { $count ->
        [one] { $count } player
       *[other] { $count } players
    }
